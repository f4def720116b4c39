"""Round numbers at which to work an answer out again."""

from math import floor, log10

_STEPS = 20


def round_steps(low: float, high: float, least: float = 0.0) -> list[float]:
    """About twenty that cover a range, at least `least` apart."""
    rough = max((high - low) / _STEPS, least, 1e-15)
    unit = 10.0 ** floor(log10(rough))
    step = unit * next(size for size in (1, 2, 5, 10) if size * unit >= rough * 0.75)
    steps = range(floor(low / step), -floor(-high / step) + 1)
    return [float(f"{i * step:.12g}") for i in steps]
