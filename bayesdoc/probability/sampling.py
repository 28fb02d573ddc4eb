"""Drawing from a posterior by a random walk."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from bayesdoc.probability.distributions.points import Points
from bayesdoc.probability.distributions.quantity import sample_size
from bayesdoc.probability.limits import MAX_POINTS
from bayesdoc.probability.sequences import as_mapping
from bayesdoc.probability.support import display
from bayesdoc.probability.support.lazy import arviz_stats, np, pandas
from bayesdoc.probability.support.reals import column, finite, positive

_BATCH = 25  # steps of warm-up between changes of the step


def metropolis(
    log_density: Callable[..., Any],
    start: Mapping[str, Any],
    draws: object = 2000,
    *,
    chains: object = 4,
    warmup: object = 1000,
    step: Any = None,
    seed: Any = None,
    vectorised: bool = False,
) -> Draws:
    """Walk about a posterior, staying at each place in proportion to its density.

    Args:
        log_density: The log of prior times likelihood, given the unknowns in the order of `start`.
            It is `-inf` where they are impossible.
        start: Each unknown's name and first value: one for all chains, or one for each.
        draws: The steps kept from each chain.
        chains: The number of separate walks.
        warmup: The steps dropped before those.
        step: The sd of a proposed move: one for all unknowns, or one for each. Left out, the
            moves' size and direction are learnt during the warm-up.
        seed: The same seed gives the same draws.
        vectorised: Whether `log_density` takes arrays, with a value for each chain. It is quicker.

    >>> walk = metropolis(lambda x: -((x - 3) ** 2) / 2, {"x": 0}, seed=1)
    >>> walk["x"].shape, round(walk.marginal("x").mean)
    ((4, 2000), 3)
    """
    kept, count, dropped = map(sample_size, (draws, chains, warmup))
    names = list(start := as_mapping(start, "the start"))
    if not (kept and count and names):
        raise ValueError("a walk needs an unknown, a chain and a draw")
    if (kept + dropped) * count * len(names) > MAX_POINTS:
        raise ValueError(f"this walk is past the limit of {MAX_POINTS:,} values")
    places = np.stack(
        [_each(start[name], count, f"the start of {name}", "chain") for name in names], 1
    )
    walk = _Walk(log_density, vectorised, places, np.random.default_rng(seed))
    if step is None:
        stride = walk.tune(dropped)
    else:
        if hasattr(step, "keys"):
            if set(step.keys()) != set(names):
                raise ValueError(f"the step must name the same unknowns as the start: {names}")
            step = [step[name] for name in names]
        stride = np.diag(positive(_each(step, len(names), "the step", "unknown"), "the step"))
        walk.run(dropped, stride)
    path, acceptance = walk.run(kept, stride)
    return Draws(dict(zip(names, path.T, strict=True)), acceptance)


def _each(given: object, size: int, name: str, owner: str) -> Any:
    if len(values := column(given, name)) not in (1, size):
        raise ValueError(f"{name} must be one number, or one for each {owner}")
    return np.broadcast_to(values, size)


class _Walk:
    """All the chains, which move in step so that NumPy does their work together."""

    def __init__(
        self, function: Callable[..., Any], vectorised: bool, places: Any, random: Any
    ) -> None:
        self.function, self.vectorised = function, vectorised
        self.places, self.random = places, random
        self.heights = self._heights(places)
        if not np.isfinite(self.heights).all():
            raise ValueError("the log density is not finite at the start: start somewhere possible")

    def _heights(self, places: Any) -> Any:
        if self.vectorised:
            heights = np.array(self.function(*places.T), float)
        else:
            heights = np.array([self.function(*place) for place in places.tolist()], float)
        if heights.shape != places.shape[:1]:
            raise ValueError(
                "the log density must give one number for each place: add up its terms"
            )
        if not heights.max() < math.inf:
            place = places[heights.argmax()].tolist()
            raise ValueError(
                f"the log density is {heights.max()} at {place}: if that is impossible, give -inf"
            )
        return heights

    def run(self, steps: int, stride: Any) -> tuple[Any, float]:
        """The places visited, by step, chain and unknown, and the share of moves accepted."""
        path = self.random.standard_normal((steps, *self.places.shape)) @ stride.T
        falls = self.random.standard_exponential(path.shape[:2])  # minus the log of a uniform draw
        accepted = np.empty(falls.shape, bool)
        for move, fall, accept in zip(path, falls, accepted, strict=True):
            proposed = self.places + move
            heights = self._heights(proposed)
            np.less(self.heights - heights, fall, out=accept)
            np.copyto(self.places, proposed, where=accept[:, None])
            np.copyto(self.heights, heights, where=accept)
            move[:] = self.places
        return path, float(accepted.mean()) if steps else 0.0

    def tune(self, steps: int) -> Any:
        """Warm up, and return the matrix that turns standard normal draws into good moves."""
        unknowns = self.places.shape[1]
        target = 0.234 + 0.206 / unknowns  # about the best acceptance, from 0.44 down
        ideal, batches = 2.38 / math.sqrt(unknowns), -(-steps // _BATCH)
        shape, size, seen = np.eye(unknowns), ideal, []
        for batch in range(batches):
            path, acceptance = self.run(min(_BATCH, steps - batch * _BATCH), size * shape)
            seen.append(path)
            if 0.02 <= acceptance <= 0.95:
                size *= math.exp(acceptance - target)
            else:
                size *= 10 if acceptance > target else 0.1
            if batch % 4 == 3 and batch < batches - 4:
                recent = np.concatenate(seen[len(seen) // 2 :])
                offsets = (recent - recent.mean(axis=0)).reshape(-1, unknowns)
                spread = offsets.T @ offsets / len(offsets)
                # A walk that has hardly moved says nothing of the posterior's shape.
                moves = np.any(np.diff(recent, axis=0), axis=2).sum()
                if moves > 5 * unknowns and spread.diagonal().all():
                    shape = np.linalg.cholesky(spread + 1e-9 * np.diag(spread.diagonal()))
                    size = ideal
        return size * shape


class Draws(dict[str, Any]):
    """A dict from each unknown to an array with a row for each chain. ArviZ takes it as it is.

    `acceptance` is the share of proposed moves that `metropolis` took.

    >>> Draws({"x": [[1, 2, 3], [2, 3, 4]]}).marginal("x").mean
    2.5
    """

    def __init__(self, chains: Mapping[str, Any], acceptance: float | None = None) -> None:
        arrays = {
            name: np.array(finite(rows, f"the draws of {name}"), ndmin=2)
            for name, rows in as_mapping(chains, "the draws").items()
        }
        if len({array.shape for array in arrays.values()}) != 1 or any(
            a.ndim > 2 or not a.size for a in arrays.values()
        ):
            raise ValueError("each unknown needs an array of the same shape: chains by draws")
        for array in arrays.values():
            array.flags.writeable = False
        super().__init__(arrays)
        self.acceptance = acceptance

    def marginal(self, name: str) -> Points:
        """The belief about one unknown, from all chains."""
        return Points(self[name].ravel())

    def derive(self, function: Callable[..., Any]) -> Points:
        """The belief about a function of the unknowns, which gets them in order, as arrays."""
        return Points(function(*(array.ravel() for array in self.values())))

    @property
    def r_hat(self) -> dict[str, float]:
        """ArviZ's rank-normalised split R-hat. Above 1.01, the chains do not yet agree."""
        return {name: float(arviz_stats.array_stats.rhat(rows)) for name, rows in self.items()}

    @property
    def effective_size(self) -> dict[str, float]:
        """How many independent draws these are worth: ArviZ's bulk effective sample size."""
        return {name: float(arviz_stats.array_stats.ess(rows)) for name, rows in self.items()}

    def summary(self) -> dict[str, dict[str, Any]]:
        """A row for each unknown, with the diagnostics if `arviz-stats` is installed."""
        rows = {name: self.marginal(name).summary() for name in self}
        with suppress(ImportError):
            r_hat, sizes = self.r_hat, self.effective_size
            for name, row in rows.items():
                row.update({"R-hat": r_hat[name], "effective size": sizes[name]})
        return rows

    def to_pandas(self) -> Any:
        """A table with a row for each chain and draw."""
        shape = next(iter(self.values())).shape
        index = pandas.MultiIndex.from_product(map(range, shape), names=["chain", "draw"])
        return pandas.DataFrame({name: rows.ravel() for name, rows in self.items()}, index)

    def plot(self, name: str | None = None, ax: Any = None) -> Any:
        """Draw each chain's path for one unknown, or else the first, and return the axes."""
        ax, name = display.axes(ax), name or next(iter(self))
        ax.plot(self[name].T, linewidth=0.6)
        ax.set(xlabel="draw", ylabel=name)
        return ax

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Draws) or other.keys() != self.keys():
            return False
        return all(np.array_equal(self[name], other[name]) for name in self)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def _title(self) -> str:
        chains, draws = next(iter(self.values())).shape
        return f"{chains} × {draws:,} draws"

    def __repr__(self) -> str:
        return f"<{self._title()}: {display.means(self.marginal, self)}>"

    def _repr_html_(self) -> str:
        return display.summaries(self._title(), self.summary())
