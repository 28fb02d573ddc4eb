"""An exercise's input that can take other values."""

import sys
from collections.abc import Callable
from contextvars import ContextVar
from fractions import Fraction
from typing import Any

from bayesdoc.probability.arithmetic import exact

MOST_CHOICES = 10_000
Chooser = Callable[[int, int], int]
"""Picks a choice, given the line of a `vary` and how many it has. Zero is the page's own."""
current_chooser: ContextVar[Chooser | None] = ContextVar("chooser", default=None)


def vary(value: Any, *others: Any, low: Any = None, high: Any = None, step: Any = 1) -> Any:
    """An exercise's input. The page shows `value`, and "Another one" may give any of the others.

    List the others, or give a range, or both. Whole numbers stay `int`, and the rest become
    exact fractions. Numbers that must change together go in tuples or lists.

    >>> vary("20%", low="10%", high="50%", step="5%"), vary(200, 100, 400)
    (Fraction(1, 5), 200)
    >>> heads, flips = vary((2, 3), (3, 4), (1, 5))
    """
    if (low is None) != (high is None):
        raise ValueError("vary needs both low and high")
    if low is None and not others:
        raise ValueError("vary needs the other values, or low, high and step")
    start, stride, steps = (0, 1, 0) if low is None else _range(*map(_plain, (low, high, step)))
    if len(others) + steps > MOST_CHOICES:
        raise ValueError(f"vary is limited to {MOST_CHOICES:,} values; give fewer")
    listed = [*map(_plain, (value, *others))]
    chooser = current_chooser.get()
    pick = chooser(sys._getframe(1).f_lineno, len(listed) + steps) if chooser else 0
    chosen = listed[pick] if pick < len(listed) else start + stride * (pick - len(listed))
    # A fraction stays one, so that dividing it never gives a float.
    return Fraction(chosen) if isinstance(listed[0], Fraction) else chosen


def _range(low: Any, high: Any, step: Any) -> tuple[Any, Any, int]:
    if step <= 0 or high < low or (high - low) % step:
        raise ValueError(f"steps of {step} do not lead from {low} up to {high}")
    return low, step, (high - low) // step + 1


def _plain(choice: Any) -> Any:
    if type(choice) in (tuple, list):
        return type(choice)(map(_plain, choice))
    number = choice if type(choice) is int else exact(choice)
    if not isinstance(number, int | Fraction):
        raise ValueError("an exercise's input cannot follow a control")
    return number
