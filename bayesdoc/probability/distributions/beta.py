"""Belief about a success rate that could be any number between two bounds."""

from __future__ import annotations

from fractions import Fraction
from functools import cached_property
from typing import Any

from bayesdoc.live.recording import Live
from bayesdoc.probability.arithmetic import (
    Number,
    count,
    default,
    divide,
    exact,
    less,
    maximum,
    minimum,
    probability,
    require,
)
from bayesdoc.probability.distributions.points import Points
from bayesdoc.probability.distributions.quantity import Quantity
from bayesdoc.probability.limits import MAX_COUNT, MAX_POINTS
from bayesdoc.probability.sequences import each
from bayesdoc.probability.support import beta_tails, log_space
from bayesdoc.probability.support.beta_integral import Ratio
from bayesdoc.probability.support.brief import brief
from bayesdoc.probability.support.extremes import near
from bayesdoc.probability.support.lazy import np, stats
from bayesdoc.probability.support.log_space import Log
from bayesdoc.probability.support.models import Curve, Point, evidence, outcomes
from bayesdoc.probability.support.quadrature import LogOddsCurve
from bayesdoc.probability.support.rationals import log
from bayesdoc.probability.support.reals import floats, is_live, log_gamma, sqrt, times_log

_ZERO, _ONE = Fraction(0), Fraction(1)
_FLOAT_RANGE = 10**7  # past this, a log density in floats has fewer than seven good decimals


class Beta(Quantity):
    """A Beta(a, b) distribution, cut off below `lower` and above `upper`.

    Results are fractions where they are rational and cheap, and floats otherwise.
    Such a float keeps its distance from 0 or 1, so `1 - belief.cdf(p)` holds in any tail.

    >>> belief = Beta(1, 1).update(successes=7, trials=10)
    >>> belief.mean, belief.mode
    (Fraction(2, 3), Fraction(7, 10))
    """

    _fields = ("a", "b", "lower", "upper")
    a: Number
    b: Number
    lower: Fraction
    upper: Fraction

    def __init__(self, a: object, b: object, lower: object = _ZERO, upper: object = _ONE) -> None:
        if lower is not _ZERO or upper is not _ONE:
            lower, upper = _plain(lower, "the lower bound"), _plain(upper, "the upper bound")
            if lower >= upper:
                raise ValueError(f"the lower bound, {lower}, must be below the upper, {upper}")
        vars(self).update(a=_parameter(a, "a"), b=_parameter(b, "b"), lower=lower, upper=upper)

    @cached_property
    def _curve(self) -> Curve:
        return Curve(self.a, self.b, self.lower, self.upper)

    def update(self, successes: object, trials: object) -> Beta:
        """The belief after seeing the trials.

        >>> Beta(1, 1, lower="1/2").update(successes=70, trials=100)
        Beta(a=71, b=31, lower='1/2', upper=1)
        """
        won, lost = outcomes(successes, trials)
        return Beta(self.a + won, self.b + lost, self.lower, self.upper)

    def predictive(self, successes: object, trials: object) -> Number | float:
        """The probability of so many successes in future trials.

        >>> Beta(1, 1).predictive(successes=7, trials=10)
        Fraction(1, 11)
        """
        return evidence(self._curve, *outcomes(successes, trials))

    def predict(self, trials: object) -> Points:
        """The whole distribution of the successes in future trials: the beta-binomial.

        >>> Beta(8, 4).predict(trials=100).interval("90%")
        Interval(low=42, high=88)
        """
        n, curve = count(trials, "the number of trials"), self._curve
        if isinstance(n, Live) or curve.is_live():
            raise ValueError("a whole prediction cannot be live: use predictive(successes, trials)")
        if n > (limit := 1000 if curve.is_truncated() else MAX_POINTS):
            raise ValueError(f"{n:,} trials are past this prediction's limit of {limit:,}")
        k = np.arange(n + 1)
        if curve.is_truncated():
            logs = np.array(
                [float(log_space.log_choose(n, i) + curve.log(i, n - i)) for i in range(n + 1)]
            )
        else:  # each probability from the one before
            steps = (n - k[:-1]) * (k[:-1] + float(self.a)) / (k[1:] * (n - k[1:] + float(self.b)))
            logs = np.append(0, np.log(steps).cumsum())
        return Points(k, np.exp(logs - logs.max()))

    @cached_property
    def mean(self) -> Number | float:
        """The expected rate, which is also the probability that the next trial succeeds."""
        if not self._curve.is_truncated():
            return brief(self.a / (self.a + self.b))
        mean = self.predictive(1, 1)
        return beta_tails.within_bounds(self._curve, mean) if isinstance(mean, float) else mean

    @property
    def mode(self) -> Number:
        """The rate at the density's only peak. Without one, as when it is flat, `ValueError`."""
        a, b, lower, upper = curve = self._curve
        cause = "this Beta has no single peak, and so no mode"
        if curve.is_live():
            require((1 - less(a, 1)) * (1 - less(b, 1)), "a live mode needs a and b of 1 or more")
            return minimum(maximum(divide(a - 1, a + b - 2, cause), lower), upper)
        # The density's slope has the sign of this linear function of p.
        first, last = ((a - 1) * (1 - p) - (b - 1) * p for p in (lower, upper))
        if first == last == 0 or first < 0 < last:
            raise ValueError(cause)
        if first > 0 > last:
            return divide(a - 1, a + b - 2, cause)
        return brief(self.upper if first + last > 0 else self.lower)

    @cached_property
    def sd(self) -> Any:
        """The standard deviation."""
        if self._curve.is_truncated() and not self._curve.is_live():
            return LogOddsCurve(*self._curve).sd()
        return sqrt(self.mean * (1 - self.mean) / (self.a + self.b + 1))

    def density(self, p: object) -> Any:
        """The height of the curve at `p`. A list gives a tuple, and an array an array of floats.

        >>> Beta(2, 2).density("1/2")
        Fraction(3, 2)
        """
        is_float = any(is_live(x) and not x.is_exact for x in (p, self.a, self.b))  # type: ignore[attr-defined]
        if _is_array(p) or is_float:
            return super().density(p)
        return each(self._exact_density, p)

    def _exact_density(self, rate: object) -> Any:
        p, curve = probability(rate, "p"), self._curve
        a, b = curve.a, curve.b
        if isinstance(p, Live) or curve.is_live():
            return 1 / curve.live_area() * Point(p).live(a - 1, b - 1)
        if not self.lower <= p <= self.upper:
            return brief(_ZERO)
        if (area := self._exact_area) and (height := Point(p).exact(int(a - 1), int(b - 1))):
            return brief(Fraction(height[0] * area[1], height[1] * area[0]))
        return near(0, log_space.context().exp(self._precise_log_density(p)))

    def _precise_log_density(self, p: Any) -> Log:
        a, b, *_ = self._curve
        return log_space.log_powers(Fraction(p), a - 1, b - 1) - self._log_area

    def _log_density(self, x: Any) -> Any:
        a, b = (n if isinstance(n, Live) else float(n) for n in (self.a, self.b))
        if self._curve.is_live() and self._curve.is_truncated():
            raise ValueError("a live Beta with bounds has a density only at a list of fractions")
        if not self._curve.is_truncated():
            log_area = log_gamma(a) + log_gamma(b) - log_gamma(a + b)
        else:
            log_area = log(Fraction(*area)) if (area := self._exact_area) else float(self._log_area)
        return times_log(a - 1, x) + times_log(b - 1, 1 - x) - log_area

    def log_density(self, x: object) -> Any:
        """The natural log of `density`, which does not underflow."""
        rough = super().log_density(x)
        if is_live(rough) or self.a + self.b < _FLOAT_RANGE:
            return rough
        points = np.clip(floats(x, "x"), *self._support)
        precise = np.vectorize(self._precise_log_density, otypes=[float])(points)
        return np.where(np.isfinite(rough), precise, rough)[()]

    def cdf(self, p: object) -> Any:
        """The probability that the rate is below `p`.

        >>> Beta(8, 4).cdf("1/2")
        Fraction(29, 256)
        """
        if _is_array(p) or is_live(p) or self._curve.is_live():
            return super().cdf(p)
        return each(self._exact_cdf, p)

    def upper_tail(self, p: object) -> Any:
        """The probability that the rate is above `p`.

        >>> f"{Beta(30.5, 170.5).upper_tail(0.5):.3g}"
        '1.29e-25'
        """
        if _is_array(p) or is_live(p) or self._curve.is_live():
            return super().upper_tail(p)
        return each(lambda rate: 1 - self._exact_cdf(rate), p)

    def _exact_cdf(self, rate: object) -> Fraction | float:
        return brief(beta_tails.exact_cdf(self._curve, _plain(rate, "the p of a cdf")))

    def _tail(self, x: Any, upper: bool) -> Any:
        return beta_tails.tail(self._curve, x, upper)

    def _cut(self, share: Any, upper: bool) -> Any:
        if np.ndim(share):
            return beta_tails.cuts(self._curve, share, upper)
        return beta_tails.cut(self._curve, share, upper)

    def _equal_tails(self, tail: Fraction) -> tuple[Any, Any]:
        low, high = sorted(beta_tails.cut(self._curve, tail, upper) for upper in (False, True))
        return low, high

    def _draw(self, random: Any, size: int) -> Any:
        if self._curve.is_truncated():
            return LogOddsCurve(*self._curve).draws(random, size).clip(*self._support)
        return random.beta(float(self.a), float(self.b), size)

    def to_scipy(self) -> Any:
        """The same distribution in `scipy.stats`, if it has no bounds."""
        if self._curve.is_truncated():
            return super().to_scipy()
        return stats.beta(float(self.a), float(self.b))

    @cached_property
    def _support(self) -> tuple[float, float]:  # type: ignore[override]
        return float(self.lower), float(self.upper)

    @cached_property
    def _exact_area(self) -> Ratio | None:
        return self._curve.exact_area()

    @cached_property
    def _log_area(self) -> Log:
        return self._curve.log_area()

    def __reduce__(self) -> tuple[object, ...]:
        return Beta, self._values()  # without the cached logs, which cannot be pickled


def _is_array(x: object) -> bool:
    return bool(getattr(x, "ndim", 0))


def _plain(x: object, name: str) -> Fraction:
    p = probability(x, name)
    if isinstance(p, Live):
        raise ValueError(f"{name} cannot be live: precompute a table of the results")
    return p


def _parameter(x: object, name: str) -> Number:
    value = exact(x)
    top, bottom = default(value).as_integer_ratio()
    if isinstance(value, Live) or top <= 0:
        require(less(0, value), f"a Beta's {name} must be above zero, not {default(value)}")
    if top > bottom * MAX_COUNT or bottom > top * MAX_COUNT:
        raise ValueError(f"a Beta's {name} is past the limits, {1 / MAX_COUNT} to {MAX_COUNT:.0e}")
    return brief(value)
