"""Beliefs over a finite set of hypotheses, and Bayes' rule."""

from __future__ import annotations

import reprlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from decimal import Decimal
from functools import cached_property
from operator import attrgetter, mul
from typing import Any, TypeAlias

from bayesdoc.live.recording import MAX_EXACT_BITS, Live
from bayesdoc.probability.arithmetic import (
    Number,
    default,
    exact,
    less,
    non_negative,
    probability,
    where,
)
from bayesdoc.probability.distributions.points import Points
from bayesdoc.probability.distributions.quantity import Quantity
from bayesdoc.probability.limits import MAX_CHEAP_BITS
from bayesdoc.probability.sequences import as_key, as_list, as_mapping, distinct
from bayesdoc.probability.support import display, rounded
from bayesdoc.probability.support.brief import brief
from bayesdoc.probability.support.extremes import Extreme, is_underflow
from bayesdoc.probability.support.frozen import as_typed
from bayesdoc.probability.support.lazy import pandas
from bayesdoc.probability.support.rationals import total

Likelihoods: TypeAlias = Mapping[Any, object] | Callable[[Any], object] | Iterable[object]
_SHORT_BITS = 256


class Distribution(Mapping[Any, Number], Quantity):
    """A read-only mapping from hypotheses to probabilities. The weights given are normalised.

    Likelihoods are the probability of the data under each hypothesis. Give them as a mapping,
    as a function of the hypothesis, or as a sequence in the order of the hypotheses.
    Where the hypotheses are numbers, it answers the questions of a `Quantity` too.

    >>> bags = Distribution({"first": 1, "second": 1})
    >>> bags["first"]
    Fraction(1, 2)
    """

    # A long chain of updates goes on in decimals, as its fractions would grow without end.
    _rounded: dict[Any, Decimal] | None = None
    _bits = 0
    _is_discrete = True

    def __init__(self, weights: Mapping[Any, object]) -> None:
        if not hasattr(weights, "keys"):
            raise ValueError(
                "a Distribution needs a mapping from hypotheses to weights; "
                "for equal weights, use Distribution.uniform(hypotheses)"
            )
        checked = {
            as_key(name, "a hypothesis"): _weight(weight)
            for name, weight in as_mapping(weights, "the weights").items()
        }
        self._keep(checked, "a Distribution needs a hypothesis whose weight is above zero")

    def _keep(self, weights: dict[Any, Number], cause: str) -> Distribution:
        plain = list(map(default, weights.values()))
        if not any(plain):
            raise ValueError(cause)
        vars(self)["_weights"] = weights
        # Reducing a long sum is slow, so a chain of updates leaves it until a belief is read.
        vars(self)["_bits"] = longest = max(map(attrgetter("denominator"), plain)).bit_length()
        if not _SHORT_BITS < longest <= MAX_EXACT_BITS:
            vars(self)["_total"] = total(weights.values())
        return self

    @cached_property
    def _weights(self) -> dict[Any, Number]:
        """Dividing on look-up keeps an update to one multiplication for each hypothesis."""
        return rounded.as_fractions(self._rounded or {})

    @cached_property
    def _total(self) -> Number:
        return total(self._weights.values())

    @classmethod
    def uniform(cls, hypotheses: Iterable[Any]) -> Distribution:
        """Equal belief in each hypothesis.

        >>> Distribution.uniform(["car", "bus"])
        Distribution({'car': '1/2', 'bus': '1/2'})
        """
        names = list(hypotheses) if isinstance(hypotheses, Mapping | Set) else hypotheses
        names = distinct(as_list(names, "the hypotheses"), "a hypothesis")
        return cls(dict.fromkeys(names, exact(1)))

    def update(self, likelihoods: Likelihoods) -> Distribution:
        """The beliefs after seeing the data.

        Where a chain's fractions would run to thousands of digits, it goes on with 70.

        >>> Distribution({"first": 1, "second": 1}).update({"first": "3/5", "second": "1/2"})
        Distribution({'first': '6/11', 'second': '5/11'})
        """
        cause = "the evidence is impossible under every hypothesis that is still believed"
        after, factors = object.__new__(Distribution), self._factors(likelihoods)
        weights: dict[Any, Any] = self._rounded or self._weights
        is_long = self._rounded or self._bits > MAX_CHEAP_BITS
        if is_long and not any(isinstance(x, Live) for x in (*factors, *weights.values())):
            if not self._rounded and (shorter := rounded.shortened(weights)):
                return after._keep(_products(shorter, factors), cause)
            vars(after)["_rounded"] = products = rounded.products(weights, factors)
            if not any(products.values()):
                raise ValueError(cause)
            return after
        return after._keep(_products(self._weights, factors), cause)

    def joint(self, likelihoods: Likelihoods) -> dict[Any, Number]:
        """For each hypothesis, the probability that it is true and that the data are seen.

        >>> Distribution({"first": 1, "second": 1}).joint({"first": "3/5", "second": "1/2"})
        {'first': Fraction(3, 10), 'second': Fraction(1, 4)}
        """
        return {
            name: brief(weight / self._total) for name, weight in self._weigh(likelihoods).items()
        }

    def evidence(self, likelihoods: Likelihoods) -> Number:
        """The probability of the data: the likelihoods' average, weighted by belief.

        >>> Distribution({"first": 1, "second": 1}).evidence({"first": "3/5", "second": "1/2"})
        Fraction(11, 20)
        """
        return brief(total(self._weigh(likelihoods).values()) / self._total)

    @cached_property
    def mean(self) -> Number:
        """The expected value, where the hypotheses are numbers.

        >>> Distribution.uniform(range(1, 7)).mean
        Fraction(7, 2)
        """
        try:
            values = list(map(exact, self._weights))
        except ValueError as error:
            raise ValueError(f"a mean needs hypotheses that are numbers: {error}") from None
        return brief(total(map(mul, values, self._weights.values())) / self._total)

    @cached_property
    def mode(self) -> Any:
        """The most probable hypothesis; the first of them in a tie.

        With live weights the hypotheses must be numbers, and the mode is live too.

        >>> Distribution({"car": 40, "bus": 15, "bicycle": 36}).mode
        'car'
        """
        if not isinstance(self._total, Live):
            return max(self._weights, key=lambda name: default(self._weights[name]))
        (best, most), *others = self._weights.items()
        for name, weight in others:
            wins = less(most, weight)
            best, most = where(wins, name, best), where(wins, weight, most)
        return best

    @property
    def sd(self) -> Any:
        """The standard deviation."""
        return self._points.sd

    @cached_property
    def _points(self) -> Points:
        if isinstance(self._total, Live):
            raise ValueError("a live Distribution gives only probabilities, a mean and a mode")
        return Points(list(self), list(self.values()))

    def _solver(self, question: str, *asked: Any) -> Quantity:
        return self._points._solver(question, *asked)

    def log_density(self, x: object) -> Any:
        """The natural log of the probability of `x`."""
        return self._points.log_density(x)

    def to_scipy(self) -> Any:
        """The same distribution in `scipy.stats`."""
        return self._points.to_scipy()

    def to_pandas(self) -> Any:
        """The probabilities as a Series of floats, labelled by the hypotheses."""
        return pandas.Series(list(map(float, self.values())), list(self), name="probability")

    def plot(self, ax: Any = None, mass: object = "95%", **style: Any) -> Any:
        """Draw the probabilities with matplotlib, and return the axes."""
        if display.answers(self, ["_points"]):
            return self._points.plot(ax, mass, **style)
        ax = display.axes(ax)
        ax.bar(list(map(str, self)), list(map(float, self.values())), **style)
        ax.set_ylabel("probability")
        return ax

    def _weigh(self, likelihoods: Likelihoods) -> dict[Any, Number]:
        return _products(self._weights, self._factors(likelihoods))

    def _factors(self, likelihoods: Likelihoods) -> list[Number]:
        weights = self._rounded or self._weights
        given: Iterable[object]
        if type(likelihoods) is not dict and hasattr(likelihoods, "keys"):
            # A pandas Series is matched by its labels, never by its order.
            likelihoods = as_mapping(likelihoods, "the likelihoods")
        if isinstance(likelihoods, dict | Mapping):
            if likelihoods.keys() != weights.keys():
                missing = reprlib.repr([name for name in weights if name not in likelihoods])
                unknown = reprlib.repr([name for name in likelihoods if name not in weights])
                raise ValueError(
                    f"the likelihoods do not match the hypotheses: {missing} missing, "
                    f"{unknown} unknown; to match them by order, give a list"
                )
            given = map(likelihoods.__getitem__, weights)
        elif callable(likelihoods):
            given = map(likelihoods, weights)
        else:
            given = as_list(likelihoods, "likelihoods that are not a mapping or a function")
            if len(given) != len(weights):
                raise ValueError(f"{len(given)} likelihoods for {len(weights)} hypotheses")
        return [probability(likelihood, "a likelihood") for likelihood in given]

    def __getitem__(self, hypothesis: Any) -> Number:
        return brief(self._weights[hypothesis] / self._total)

    def __contains__(self, hypothesis: object) -> bool:
        return hypothesis in self._weights

    def __iter__(self) -> Iterator[Any]:
        return iter(self._weights)

    def __len__(self) -> int:
        return len(self._weights)

    def __hash__(self) -> int:
        return hash(frozenset(self.items()))

    def __repr__(self) -> str:
        if len(self) > 10:
            peak = "" if isinstance(self._total, Live) else f", with mode {as_typed(self.mode)}"
            return f"<Distribution over {len(self):,} hypotheses{peak}>"
        beliefs = ", ".join(f"{name!r}: {as_typed(belief)}" for name, belief in self.items())
        return f"Distribution({{{beliefs}}})"

    def _repr_html_(self) -> str | None:
        if len(self) > display.MOST_ROWS and display.answers(self, ["_points"]):
            return super()._repr_html_()
        return display.table("Distribution", self.items(), ["hypothesis", "probability"])


def _products(weights: dict[Any, Number], factors: list[Number]) -> dict[Any, Number]:
    return dict(zip(weights, map(mul, weights.values(), factors), strict=True))


def _weight(given: object) -> Number:
    # The far tails of a density on a grid are too small for fractions, and add nothing to the sum.
    is_lost = isinstance(given, Extreme) and is_underflow(given) and given.fraction() is None
    return non_negative(0 if is_lost else given, "a weight")
