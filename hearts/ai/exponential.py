"""An exponential that gives the same bits on every device, compiled or interpreted."""

from functools import lru_cache

LOG_2 = 0.6931471805599453
# The same in two parts. The first has so few bits that its multiples are exact.
LOG_2_HIGH = 0.6931471803691238
LOG_2_LOW = 1.9082149292705877e-10
SERIES_TERMS = 14


@lru_cache(1024)  # A search meets the same few gaps between totals again and again.
def exp(power: float) -> float:
    """Return e to a power of zero or less, using only arithmetic that IEEE 754 defines exactly."""
    halvings = int(0.5 - power / LOG_2)
    rest = power + halvings * LOG_2_HIGH + halvings * LOG_2_LOW
    result = 1.0
    for term in range(SERIES_TERMS, 0, -1):
        result = 1.0 + result * rest / term
    for _ in range(halvings):
        result *= 0.5
    return result
