"""Round numbers and positions for the figures' axes."""

from math import floor, log10


def round_step(least: float) -> float:
    """The first of 1, 2, 5, 10, 20 and so on, or of their tenths, that is at least this."""
    power = 10.0 ** floor(log10(least))
    return next(step * power for step in (1, 2, 5, 10) if step * power >= least)


def percent(share: float) -> str:
    """As text, because a template would give a number a decimal comma."""
    return f"{100 * share:.4g}%" if share > 1e-5 else "0%"
