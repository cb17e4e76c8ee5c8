"""Small line charts, as SVG."""

from collections.abc import Sequence
from typing import NamedTuple

from hearts.ui.markup import Html, h

WIDTH, HEIGHT = 320, 130
LEFT, TOP, BOTTOM = 26, 8, 122
LETTER_WIDTH, LABEL_HEIGHT, LABEL_LENGTH = 6.5, 12, 16


class Series(NamedTuple):
    """One named line of a chart."""

    name: str
    values: Sequence[float]
    hollow: Sequence[bool] = ()  # If given, each value gets a dot.


def _shortened(name: str) -> str:
    return name if len(name) <= LABEL_LENGTH else name[: LABEL_LENGTH - 1] + "…"


def line_chart(label: str, series: Sequence[Series], top: int | None = None) -> Html:
    """Return a chart with a line for each series. `top` fixes the highest value on its axis."""
    values = [value for line in series for value in line.values]
    low, high = min(0, round(min(values) - 0.5)), top or max(1, round(max(values) + 0.5))
    right = WIDTH - TOP - LETTER_WIDTH * max(len(_shortened(line.name)) for line in series)

    def y(value: float) -> float:
        return round(BOTTOM - (value - low) / (high - low) * (BOTTOM - TOP), 1)

    parts = []
    for tick in {low, (low + high) // 2, high}:
        parts.append(h("line", x1=LEFT, x2=right, y1=y(tick), y2=y(tick), class_="axis"))
        parts.append(h("text", str(tick), x=LEFT - 4, y=y(tick) + 3, text_anchor="end"))
    label_y = 0.0
    ranked = sorted(enumerate(series), key=lambda item: -item[1].values[-1])
    for rank, (index, line) in enumerate(ranked):
        step = (right - LEFT) / max(1, len(line.values) - 1)
        points = [(round(LEFT + step * at, 1), y(value)) for at, value in enumerate(line.values)]
        # Names move apart where lines end close together.
        floor = HEIGHT - 2 - LABEL_HEIGHT * (len(series) - 1 - rank)
        label_y = min(floor, max(label_y + LABEL_HEIGHT, points[-1][1] + 3))
        dots = (
            h("circle", cx=x, cy=level, r=2.6, class_="hollow" if hollow else None)
            for (x, level), hollow in zip(points, line.hollow, strict=False)
        )
        path = h("polyline", points=" ".join(f"{x},{level}" for x, level in points))
        name = h("text", _shortened(line.name), x=right + 4, y=label_y)
        parts.append(h("g", path, dots, name, class_=f"series-{index}"))
    frame = {"viewBox": f"0 0 {WIDTH} {HEIGHT}", "role": "img", "aria_label": label}
    return h("svg", parts, class_="chart", **frame)
