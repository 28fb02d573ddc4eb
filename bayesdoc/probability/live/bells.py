"""Each family on a scale `z` where it is one smooth hump, whose log curves downward everywhere.

There, a few dozen points integrate a tail to seven digits or more, at any size of the counts.
All of it is NumPy, so the parameters may be live.
"""

from __future__ import annotations

from functools import cached_property
from typing import Any

import numpy as np

from bayesdoc.live.arrays import lifted, real, recording_of

# The trapezoid rule over 0 to infinity, with points that crowd at zero: u = exp(t - exp(-t)).
_STEP = 1 / 6
_TIMES = np.arange(-18, 27) * _STEP
_FARTHEST = 1e6  # widths, which stand for infinity


class Bell:
    """`d` is a distance from the peak, on the scale `z`."""

    peak: Any
    width: Any
    ends = (-np.inf, np.inf)

    def __init__(self, *parameters: Any) -> None:
        self.parameters = [real(parameter) for parameter in parameters]

    def recorded(self, grid: Any) -> Any:
        """An even grid as a node, so that the page need not list what is computed from it."""
        recording = recording_of(self.parameters)
        return lifted(recording, grid) if recording else grid

    def to_z(self, x: Any) -> Any:
        raise NotImplementedError

    def to_x(self, z: Any) -> Any:
        raise NotImplementedError

    def drop(self, d: Any) -> Any:
        """The log of the height, as a share of the peak's."""
        raise NotImplementedError

    def slope(self, d: Any) -> Any:
        """The derivative of `drop`."""
        raise NotImplementedError

    @property
    def stride(self) -> Any:
        """The unit of a table, which must stop short of where the fastest tail overflows."""
        return np.minimum(2 * self.width, 4)

    def _beyond(self, d: Any, side: Any) -> Any:
        """The area from `d` outward, over the height at `d`."""
        times = self.recorded(_TIMES)
        points = np.exp(times - np.exp(-times))
        reach = 1 / (abs(self.slope(d)) + 2 / self.width)
        onward = np.expand_dims(d, -1) + np.expand_dims(side * reach, -1) * points
        heights = np.exp(np.minimum(self.drop(onward) - np.expand_dims(self.drop(d), -1), 0))
        return reach * np.sum(heights * (points * (1 + np.exp(-times)) * _STEP), axis=-1)

    @cached_property
    def area(self) -> Any:
        return np.sum(self._beyond(np.zeros(2), np.array([-1.0, 1.0])))

    def log_odds(self, d: Any) -> tuple[Any, Any]:
        """The log odds of lying below `d`, and their derivative."""
        d = np.clip(d, -_FARTHEST * self.width, _FARTHEST * self.width)
        side = np.where(d < 0, -1, 1)
        beyond = self._beyond(d, side)
        log_tail = self.drop(d) + np.log(beyond / self.area)
        log_tail = np.where(log_tail > -np.inf, log_tail, -np.inf)
        rest = -np.expm1(log_tail)
        return side * (np.log(rest) - log_tail), 1 / (beyond * rest)


class Poolable(Bell):
    """A family in which the product of two humps is another."""

    mean: Any
    stein: Any
    """Stein's identity: E[(X - mean) h(X)] is this times E[h'(X) dx/dz]."""

    def pooled(self, other: Bell) -> Bell:
        return type(self)(*(a + b for a, b in zip(self.parameters, other.parameters, strict=True)))


class BetaBell(Poolable):
    """`z` is the log odds."""

    ends = (0.0, 1.0)

    def __init__(self, a: Any, b: Any) -> None:
        super().__init__(a, b)
        a, b = self.parameters
        self.peak, self.width = np.log(a / b), np.sqrt(1 / a + 1 / b)
        self.mean, self.stein = a / (a + b), 1 / (a + b)
        # Seen from the end that it is nearer to, no digits cancel.
        self._way, self._fewer, self._total = np.where(a < b, 1, -1), np.minimum(a, b), a + b

    def to_z(self, x: Any) -> Any:
        return np.log(x / (1 - x))

    def to_x(self, z: Any) -> Any:
        return 1 / (1 + np.exp(-z))

    def drop(self, d: Any) -> Any:
        d = self._way * d
        return self._fewer * d - self._total * np.log1p(self._fewer / self._total * np.expm1(d))

    def slope(self, d: Any) -> Any:
        return self.parameters[0] - self._total * self.to_x(self.peak + d)


class _Positive(Bell):
    """`z` is the log."""

    ends = (0.0, np.inf)

    def to_z(self, x: Any) -> Any:
        return np.log(x)

    def to_x(self, z: Any) -> Any:
        return np.exp(z)


class GammaBell(_Positive, Poolable):
    def __init__(self, shape: Any, rate: Any) -> None:
        super().__init__(shape, rate)
        self._shape, rate = self.parameters
        self.mean, self.stein = self._shape / rate, 1 / rate
        self.peak, self.width = np.log(self.mean), 1 / np.sqrt(self._shape)

    def drop(self, d: Any) -> Any:
        return self._shape * (d - np.expm1(d))

    def slope(self, d: Any) -> Any:
        return -self._shape * np.expm1(d)


class NormalBell(Poolable):
    """`z` is the number itself."""

    def __init__(self, mean: Any, sd: Any) -> None:
        super().__init__(mean, sd)
        self.peak, self.width = self.parameters
        self.mean, self.stein = self.peak, self.width**2

    @property
    def stride(self) -> Any:
        return 2 * self.width

    def pooled(self, other: Bell) -> Bell:
        share = self.stein / (self.stein + other.width**2)
        return NormalBell(self.peak + share * (other.peak - self.peak), other.width * share**0.5)

    def to_z(self, x: Any) -> Any:
        return x

    def to_x(self, z: Any) -> Any:
        return z

    def drop(self, d: Any) -> Any:
        return d * d * (-0.5 / self.stein)

    def slope(self, d: Any) -> Any:
        return -d / self.stein


class StudentBell(Bell):
    """`z` grows like a log in the tails, where the height becomes cosh(z) to the power -df."""

    def __init__(self, df: Any, centre: Any, scale: Any) -> None:
        super().__init__(df, centre, scale)
        self._df, self._centre, scale = self.parameters
        self.peak, self.width = 0.0, 1 / np.sqrt(self._df)
        self._unit = scale / self.width

    def to_z(self, x: Any) -> Any:
        return np.arcsinh(np.clip((x - self._centre) / self._unit, -1e150, 1e150))

    def to_x(self, z: Any) -> Any:
        return self._centre + self._unit * np.sinh(z)

    def drop(self, d: Any) -> Any:
        return -self._df * (abs(d) + np.log1p(np.expm1(-2 * abs(d)) / 2))

    def slope(self, d: Any) -> Any:
        return -self._df * np.tanh(d)


class SpreadBell(_Positive):
    """A standard deviation, whose inverse square is a Gamma."""

    def __init__(self, df: Any, estimate: Any) -> None:
        super().__init__(df, estimate)
        self._df, estimate = self.parameters
        self.peak, self.width = np.log(estimate), 1 / np.sqrt(2 * self._df)

    def drop(self, d: Any) -> Any:
        return -self._df * (d + np.expm1(-2 * d) / 2)

    def slope(self, d: Any) -> Any:
        return self._df * np.expm1(-2 * d)
