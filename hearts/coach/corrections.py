"""The calibration of the coach's chances against each level of opponent.

Playouts use the policy network in every seat, and each level departs from it in its own way.
Each level and kind of chance has a slope and a shift for the log of the odds.
Written by: python -m training.calibrate --write
"""

CORRECTIONS: dict[str, dict[str, tuple[float, float]]] = {
    "beginner": {
        "early_high": (0.65, 0.74),
        "likely_loser": (1.15, 0.19),
        "own_moon": (0.76, 0.58),
        "rival_moon": (1.04, 0.18),
        "win": (0.71, 1.0),
    },
    "casual": {
        "early_high": (0.82, 0.23),
        "likely_loser": (1.19, -0.21),
        "own_moon": (0.71, -0.51),
        "rival_moon": (0.88, -0.84),
        "win": (0.59, 0.49),
    },
    "strong": {
        "early_high": (0.73, 0.06),
        "likely_loser": (1.17, -0.32),
        "own_moon": (0.85, -0.23),
        "rival_moon": (0.79, 0.15),
        "win": (0.7, 0.42),
    },
    "master": {
        "early_high": (0.89, -0.06),
        "likely_loser": (0.9, 0.18),
        "own_moon": (0.87, -0.42),
        "rival_moon": (0.77, 0.48),
        "win": (0.52, -0.43),
    },
}
