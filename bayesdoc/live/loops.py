"""A step that is recorded once and run many times."""

from collections.abc import Callable
from typing import Any

import numpy as np

from bayesdoc.live import kernels
from bayesdoc.live.arrays import Real, at_default, call, lifted, real, record, recording_of
from bayesdoc.live.indexing import pick
from bayesdoc.live.recording import Recording, needed_for, uses


def iterate(step: Callable[..., Any], start: Any, *inputs: Any) -> Any:
    """Run `state = step(state, *row)` for each row of the inputs, and keep every state.

    The result has one row more than the inputs: the start comes first. A state is a number, an
    array or a tuple of them, and a tuple gives a tuple of results. Any of it may be live.

    >>> iterate(lambda total, gain: total + gain, 10, [1, 2, 3])
    array([10., 11., 13., 16.])
    """
    rows = [real(one) for one in inputs]
    if len({at_default(one).shape[:1] for one in rows}) != 1 or not rows[0].ndim:
        raise ValueError("iterate needs one or more arrays of the same length: a row for each step")
    is_tuple = isinstance(start, tuple)

    def advance(states: list[Any], position: Any) -> list[Any]:
        row = [one[position] if isinstance(position, int) else pick(one, position) for one in rows]
        result = step(tuple(states) if is_tuple else states[0], *row)
        results = [real(part) for part in (result if is_tuple else [result])]
        before, after = ([at_default(x).shape for x in parts] for parts in (states, results))
        if before != after:
            raise ValueError(f"a step must keep its state's shape, but turns {before} into {after}")
        return results

    history = [[real(part) for part in (start if is_tuple else [start])]]
    # A live value may also come from outside the step, and so show only in its result.
    while not (recording := recording_of(*history[-1], *rows)) and len(history) <= len(rows[0]):
        history.append(advance(history[-1], len(history) - 1))
    if recording:
        columns = _recorded(recording, advance, history[0], rows[0].shape[0])
    else:
        columns = [np.stack(column) for column in zip(*history, strict=True)]
    return tuple(columns) if is_tuple else columns[0]


def _recorded(
    recording: Recording, advance: Callable[..., list[Any]], starts: list[Any], times: Any
) -> list[Any]:
    nodes = recording.nodes
    states = [call("state", lifted(recording, x), options=(len(nodes),)) for x in [*starts, 0]]
    results = [lifted(recording, x) for x in [*advance(states[:-1], states[-1]), states[-1] + 1]]
    own, ends = tuple(x.node for x in states), tuple(x.node for x in results)
    needed = needed_for(nodes, ends)
    moving = set(own)
    for position in range(own[0], len(nodes)):
        if position in needed and moving.intersection(uses(nodes[position])):
            moving.add(position)
    body = tuple(sorted(moving.difference(own)))
    node = ("~loop", lifted(recording, times).node, *own, *ends, (own, ends, body))
    values = [x.array if isinstance(x, Real) else x.value for x in recording.lives]
    with np.errstate(all="ignore"):
        columns = kernels.evaluate(len(nodes), [*nodes, node], values)
    loop = record(recording, node, columns).node
    parts = [record(recording, ("~part", loop, (i,)), x) for i, x in enumerate(columns[:-1])]
    for part, state in zip(parts, states, strict=False):
        part.has_live_length = isinstance(times, Real) or state.has_live_length
    return parts
