"""The floating-point primitives, as NumPy computes them. The script floats.js has the same ones.

A node is a tilde and the primitive's name, the nodes that it uses, and perhaps a tuple of options.
"""

from collections.abc import Callable, MutableSequence, Sequence
from fractions import Fraction
from math import floor, isfinite, prod
from typing import Any

import numpy as np

from bayesdoc.live.recording import Node, uses

MAX_ELEMENTS = 250_000
MAX_LOOP_STEPS = 5000
KEPT_DIGITS = 14
"""The digits of a float that lie beyond these are noise."""
NEARLY_ONE = 1 - 2**-48
"""Stands for a chance too near to certainty for a float, and so is never rounded to one."""
Array = np.ndarray[Any, np.dtype[np.float64]]


class TooLarge(Exception):
    """Not a `ValueError`, which would only make a value undefined."""


def _within_limit(shape: Sequence[int]) -> None:
    if prod(shape) > MAX_ELEMENTS:
        raise TooLarge(f"a live array holds at most {MAX_ELEMENTS:,} numbers, not {prod(shape):,}")


def _whole(numbers: Array) -> Any:
    if not np.all(np.isfinite(numbers) & (numbers == np.floor(numbers))):
        raise ValueError("a position or a length must be a whole number")
    return numbers.astype(np.int64)


def _range(length: Array) -> Any:
    if length < 0:
        raise ValueError(f"a length cannot be negative, as {length:g} is")
    _within_limit([int(_whole(length))])
    return np.arange(float(length))


def _log_gamma(x: Array) -> Any:
    from scipy.special import gammaln

    return np.where(x < 0, np.nan, gammaln(x))


def _scrambled(bits: Any) -> Any:
    """Chris Wellons's `lowbias32`, which maps the 32-bit numbers one to one."""
    bits = (bits ^ bits >> 16) * 0x7FEB352D & 0xFFFFFFFF
    bits = (bits ^ bits >> 15) * 0x846CA68B & 0xFFFFFFFF
    return bits ^ bits >> 16


def _mix(a: Array, b: Array) -> Any:
    first, second = (_whole(x % 2**32).astype(np.uint64) for x in (a, b))
    return _scrambled(_scrambled(first) + _scrambled(second ^ 0x9E3779B9) & 0xFFFFFFFF)


def _path(points: Array, start: str, onward: str, end: str) -> str:
    """The last two axes are a line's points and their coordinates. A gap starts a new line."""
    pieces = []
    for line in points.reshape(prod(points.shape[:-2]), *points.shape[-2:]).tolist():
        last = None
        for point in [*line, [np.nan]]:
            if all(map(isfinite, point)):
                texts = [f"{floor(x * 100 + 0.5) / 100:.10g}" for x in point]
                pieces.append((onward if last else start).format(*texts))
                last = texts
            elif last:
                pieces.append(end.format(*last))
                last = None
    return "".join(pieces)


ELEMENTWISE: dict[str, Callable[..., Any]] = {
    "add": np.add, "sub": np.subtract, "mul": np.multiply, "div": np.divide, "pow": np.power,
    "less": np.less, "same": np.equal, "max": np.maximum, "min": np.minimum, "floor": np.floor,
    "exp": np.exp, "log": np.log, "expm1": np.expm1, "log1p": np.log1p, "sqrt": np.sqrt,
    "cos": np.cos, "lgamma": _log_gamma, "mix": _mix, "where": np.where,
}  # fmt: skip
_NEUTRAL = {"add": 0, "mul": 1, "max": -np.inf, "min": np.inf}
_UFUNCS: dict[str, Any] = ELEMENTWISE
KERNELS: dict[str, Callable[..., Any]] = ELEMENTWISE | {
    "array": lambda shape, numbers: np.array(numbers, float).reshape(shape),
    "range": _range,
    "length": lambda a, axis: a.shape[axis],
    "reshape": lambda a, *lengths: a.reshape([int(_whole(n)) for n in lengths]),
    "transpose": lambda a, *axes: a.transpose(axes),
    "join": lambda a, b, axis: np.concatenate([a, b], axis),
    "take": lambda a, positions, axis: a.take(_whole(positions), axis),
    "fold": lambda a, axis, name: _UFUNCS[name].reduce(a, axis, initial=_NEUTRAL[name]),
    "scan": lambda a, axis, name: _UFUNCS[name].accumulate(a, axis),
    "sort": np.sort,
    "search": np.searchsorted,
    "path": _path,
    "state": lambda start, _: start,
    "part": lambda states, position: states[position],
}


def compute(name: str, operands: Sequence[Any], options: Sequence[Any] = ()) -> Any:
    """NaN and infinity are ordinary results, so the caller silences NumPy's warnings."""
    result = KERNELS[name](*operands, *options)
    if name == "path":
        return result
    result = np.asarray(result, float)
    _within_limit(result.shape)
    return result


def evaluate(position: int, nodes: Sequence[Node], values: MutableSequence[Any]) -> Any:
    node = nodes[position]
    name, options = node[0][1:], node[-1] if isinstance(node[-1], tuple) else ()
    operands = [values[used] for used in uses(node)]
    if name == "loop":
        return _loop(nodes, list(values), int(_whole(operands[0])), *options)
    return np.asarray(float(*operands)) if name == "real" else compute(name, operands, options)


def _loop(
    nodes: Sequence[Node],
    values: list[Any],
    times: int,
    states: Sequence[int],
    results: Sequence[int],
    body: Sequence[int],
) -> list[Array]:
    if times > MAX_LOOP_STEPS:
        raise TooLarge(f"a live loop takes at most {MAX_LOOP_STEPS:,} steps, not {times:,}")
    history = [[values[state] for state in states]]
    for _ in range(times):
        for position in body:
            values[position] = evaluate(position, nodes, values)
        history.append([values[result] for result in results])
        for state, value in zip(states, history[-1], strict=True):
            values[state] = value
    return [np.stack(column) for column in zip(*history, strict=True)]


def as_fraction(number: Any) -> Fraction | None:
    if number == NEARLY_ONE:
        return Fraction(NEARLY_ONE)
    return Fraction(f"{float(number):.{KEPT_DIGITS}g}") if isfinite(number) else None


def replay_floats(nodes: Sequence[Node], exact: Sequence[Fraction | None]) -> list[Any]:
    """With the floating-point nodes filled in. A single number becomes a fraction."""
    values: list[Any] = list(exact)
    with np.errstate(all="ignore"):
        for position, node in enumerate(nodes):
            if node[0][0] == "~" and all(values[used] is not None for used in uses(node)):
                try:
                    values[position] = evaluate(position, nodes, values)
                except (ValueError, IndexError, OverflowError):
                    values[position] = None
    return [as_fraction(x) if getattr(x, "shape", None) == () else x for x in values]
