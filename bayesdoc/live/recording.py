"""Values that record their arithmetic, so that a browser can replay it for other inputs."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from numbers import Number, Rational
from typing import Any, NoReturn, TypeVar, cast

MAX_EXACT_BITS = 200_000
"""The largest power, binomial coefficient or `Distribution`, which are always exact."""
Node = tuple[Any, ...]
_Kept = TypeVar("_Kept", bound="Live")


def _whole(value: Fraction, role: str) -> int:
    if value.denominator != 1:
        raise ValueError(f"{role} must be a whole number, not {value}")
    return value.numerator


def _pow(base: Fraction, exponent: Fraction) -> Fraction:
    times = _whole(exponent, "an exponent")
    size = max(abs(base.numerator), base.denominator)
    if size > 1 and abs(times) > MAX_EXACT_BITS / math.log2(size):
        raise ValueError(f"this exact power would pass the limit of {MAX_EXACT_BITS:,} bits")
    return base**times


def _choose(items: Fraction, chosen: Fraction) -> Fraction:
    n, k = _whole(items, "the number of items"), _whole(chosen, "the number chosen")
    if not 0 <= k <= n:
        return Fraction(0)
    k = min(k, n - k)
    if k and k > MAX_EXACT_BITS / math.log2(3 * n // k):  # C(n, k) < (3n / k) ** k
        raise ValueError(f"this exact count would pass the limit of {MAX_EXACT_BITS:,} bits")
    return Fraction(math.comb(n, k))


def _look_up(index: Fraction, entries: Sequence[str | None]) -> Fraction:
    position = _whole(index, "a table's index")
    entry = entries[position] if 0 <= position < len(entries) else None
    if entry is None:
        raise ValueError(f"the table has no entry at position {position}")
    return Fraction(entry)


OPERATIONS: dict[str, Callable[..., Fraction]] = {
    "add": operator.add,
    "sub": operator.sub,
    "mul": operator.mul,
    "div": operator.truediv,
    "pow": _pow,
    "choose": _choose,
    "less": lambda a, b: Fraction(a < b),
    "floor": lambda a: Fraction(math.floor(a)),
}
_RIGHT_IDENTITY = {"add": 0, "sub": 0, "mul": 1, "div": 1, "pow": 1}
_COMMUTATIVE = ("add", "mul")
EXACT_UFUNCS: dict[str, Callable[[Any, Any], Any]] = {
    "add": operator.add, "subtract": operator.sub, "multiply": operator.mul, "power": operator.pow,
    "divide": operator.truediv, "floor_divide": operator.floordiv, "remainder": operator.mod,
}  # fmt: skip
"""What an operator turns into when one of NumPy's integers stands on its left."""


class Recording:
    """An expression graph. Each node names an operation and the earlier nodes that it uses."""

    def __init__(self) -> None:
        self.nodes: list[Node] = []
        self.guards: list[int] = []  # nodes that must not be zero
        self.lives: list[Live] = []
        self._known: dict[Node, Live] = {}

    def input(self, name: str, value: Fraction) -> Live:
        """A value that the reader can change, with its default."""
        live = self._record(("input", name), _rational(value))
        if live.value != value:
            raise ValueError(f"the input {name!r} already has the default {live.value}")
        return live

    def constant(self, value: Fraction | int) -> Live:
        """A value that is the same at every setting."""
        value = _rational(value)
        return self._record(("const", str(value)), value)

    def table(self, index: Live, entries: Sequence[Fraction | None]) -> Live:
        """The precomputed entry at a live position, counted from zero."""
        texts = tuple(None if entry is None else str(_rational(entry)) for entry in entries)
        index = self.own(index)
        return self._record(("table", index.node, texts), _look_up(index.value, texts))

    def guard(self, flag: Live) -> None:
        """Mark as invalid the settings at which `flag` is zero."""
        if self.own(flag).node not in self.guards:
            self.guards.append(flag.node)

    def apply(self, name: str, *operands: Live | Fraction | int) -> Live:
        """Record one of the `OPERATIONS`."""
        if not all(map(is_exact, operands)) or (name == "pow" and _is_root(operands[1])):
            return _in_floats(name, operands)
        if name in _COMMUTATIVE and not isinstance(operands[0], Live):
            operands = operands[::-1]
        last = operands[-1]
        if not isinstance(last, Live) and _rational(last) == _RIGHT_IDENTITY.get(name):
            return self.own(operands[0])
        lives = [self.own(operand) for operand in operands]
        value = OPERATIONS[name](*(live.value for live in lives))
        arguments = [live.node for live in lives]
        if name in _COMMUTATIVE:
            arguments.sort()
        return self._record((name, *arguments), value)

    def own(self, operand: Live | Fraction | int) -> Live:
        if not isinstance(operand, Live):
            return self.constant(operand)
        if operand.recording is not self:
            raise TypeError("these live values come from different recordings and cannot be mixed")
        return operand

    def _record(self, node: Node, value: Fraction) -> Live:
        return self.keep(node, lambda position: Live(self, position, value))

    def keep(self, node: Node, make: Callable[[int], _Kept]) -> _Kept:
        """The live value of a node, which is made only if the node is new."""
        if node not in self._known:
            self._known[node] = make(len(self.nodes))
            self.nodes.append(node)
            self.lives.append(self._known[node])
        return cast(_Kept, self._known[node])


def is_exact(number: object) -> bool:
    return number.is_exact if isinstance(number, Live) else isinstance(number, Rational)


def _is_root(exponent: object) -> bool:
    return isinstance(exponent, Rational) and exponent.denominator != 1


def _in_floats(name: str, operands: Sequence[object]) -> Live:
    from bayesdoc.live.arrays import call

    if name == "choose":
        raise TypeError("choose takes exact live values; for floats, use scipy.special.gammaln")
    for operand in operands:
        if not isinstance(operand, Live | Number) and not hasattr(operand, "__array__"):
            _rational(operand)
    return cast(Live, call(name, *operands))


def is_float(node: Node) -> bool:
    return bool(node[0].startswith("~"))


def uses(node: Node) -> list[int]:
    return [part for part in node[1:] if isinstance(part, int)]


def needed_for(nodes: Sequence[Node], results: Iterable[int]) -> set[int]:
    """These nodes, and all that they use."""
    needed = set(results)
    for position in reversed(range(len(nodes))):
        if position in needed:
            needed.update(uses(nodes[position]))
    return needed


def replay(nodes: Sequence[Node], inputs: Mapping[str, Fraction]) -> list[Fraction | None]:
    """The value of every node at these inputs; None where it, or a node it uses, is undefined."""
    values: list[Fraction | None] = []
    for name, *arguments in nodes:
        if name == "const":
            values.append(Fraction(arguments[0]))
        elif name == "input":
            values.append(Fraction(inputs[arguments[0]]))
        elif name.startswith("~"):
            values.append(None)
        elif name == "table":
            values.append(_attempt(_look_up, values[arguments[0]], arguments[1]))
        else:
            values.append(_attempt(OPERATIONS[name], *(values[index] for index in arguments)))
    if any(map(is_float, nodes)):
        from bayesdoc.live.kernels import replay_floats

        return replay_floats(nodes, values)
    return values


def _attempt(operation: Callable[..., Fraction], *operands: object) -> Fraction | None:
    if any(operand is None for operand in operands):
        return None
    try:
        return operation(*operands)
    except (ZeroDivisionError, ValueError):
        return None


def _rational(value: object) -> Fraction:
    if not isinstance(value, Rational):
        raise TypeError(
            f"a live value cannot be combined with the {type(value).__name__} {value!r}: "
            'use a number, an array or exact("0.5")'
        )
    return Fraction(int(value.numerator), int(value.denominator))


def _recorded(name: str) -> Callable[[Live, Any], Live]:
    return lambda self, other: self.recording.apply(name, self, other)


def _reflected(name: str) -> Callable[[Live, Any], Live]:
    return lambda self, other: self.recording.apply(name, other, self)


def _refused(action: str, advice: str) -> Callable[..., NoReturn]:
    def refuse(*_: object, **__: object) -> NoReturn:
        raise TypeError(f"a live value cannot be {action}, as the reader can change it: {advice}")

    return refuse


def _compared(name: str) -> Callable[[Live, Any], Any]:
    refuse = _refused("compared", "use less(a, b), minimum(...) or maximum(...)")

    def compare(self: Live, other: Any) -> Any:
        if not (getattr(other, "ndim", 0) or (isinstance(other, Live) and not other.is_exact)):
            refuse()
        from bayesdoc.live.ufuncs import apply_ufunc

        return apply_ufunc(name, self, other)

    return compare


class Live:
    """A number that depends on a reader's controls. Whatever would freeze it raises TypeError."""

    __slots__ = ("node", "recording", "value")
    is_exact = True

    def __init__(self, recording: Recording, node: int, value: Fraction) -> None:
        self.recording = recording
        self.node = node
        self.value = value  # at the default inputs

    __add__, __radd__ = _recorded("add"), _reflected("add")
    __sub__, __rsub__ = _recorded("sub"), _reflected("sub")
    __mul__, __rmul__ = _recorded("mul"), _reflected("mul")
    __truediv__, __rtruediv__ = _recorded("div"), _reflected("div")
    __pow__, __rpow__ = _recorded("pow"), _reflected("pow")

    def __floordiv__(self, other: Live | Fraction | int) -> Live:
        return self.recording.apply("floor", self / other)

    def __rfloordiv__(self, other: Fraction | int) -> Live:
        return self.recording.apply("floor", other / self)

    def __mod__(self, other: Live | Fraction | int) -> Live:
        return self - self // other * other

    def __rmod__(self, other: Fraction | int) -> Live:
        return other - other // self * self

    def __neg__(self) -> Live:
        return 0 - self

    def __pos__(self) -> Live:
        return self

    def __abs__(self) -> Live:
        return self * (1 - 2 * self.recording.apply("less", self, 0))

    def __array_ufunc__(self, ufunc: Any, method: str, *inputs: Any, **options: Any) -> Any:
        from bayesdoc.live.ufuncs import apply_ufunc

        if method != "__call__" or options:
            raise TypeError(f"with a live value, write x = np.{ufunc.__name__}(...), not in place")
        if ufunc.__name__ in EXACT_UFUNCS and all(map(is_exact, inputs)):
            return EXACT_UFUNCS[ufunc.__name__](
                *(x if isinstance(x, Live) else int(x) if x % 1 == 0 else x for x in inputs)
            )
        return apply_ufunc(ufunc.__name__, *inputs)

    def __array_function__(self, function: Any, _: Any, arguments: Any, options: Any) -> Any:
        from bayesdoc.live.functions import apply_function

        return apply_function(function.__name__, arguments, options)

    def __repr__(self) -> str:
        return f"<live value, {self.value} by default>"

    __lt__, __le__ = _compared("less"), _compared("less_equal")
    __gt__, __ge__ = _compared("greater"), _compared("greater_equal")
    __eq__, __ne__ = _compared("equal"), _compared("not_equal")
    __bool__ = _refused("true or false", "use where(flag, a, b) in place of if")
    __int__ = __index__ = __trunc__ = __floor__ = __ceil__ = __round__ = _refused(
        "turned into an int or rounded",
        "use floor(x) or nearest(x); to index a fixed array, pick(values, i) or first(values, n)",
    )
    __float__ = __complex__ = __array__ = _refused(
        "turned into a float or a fixed array",
        "use real(x), NumPy's functions in place of math's, and pick(values, i) to index",
    )
    __hash__ = _refused("a key or a hypothesis", "use a name as the key")
    __str__ = __format__ = _refused("turned into text", "show it with a {{ placeholder }}")
