"""Exact arithmetic that works on plain numbers and on live values alike."""

from __future__ import annotations

import reprlib
from decimal import Decimal, InvalidOperation
from fractions import Fraction
from functools import lru_cache, reduce
from numbers import Rational, Real
from typing import Any, TypeAlias, cast, overload

from bayesdoc.live.recording import OPERATIONS, Live
from bayesdoc.live.settings import Setting
from bayesdoc.probability.limits import MAX_COUNT, MAX_DIGITS, MAX_EXPONENT
from bayesdoc.probability.support.brief import Brief, brief
from bayesdoc.probability.support.extremes import Extreme, warn_of_underflow

Number: TypeAlias = Fraction | Live


def exact(x: object) -> Number:
    """Read a number as a fraction. A float is read as its shortest decimal.

    >>> exact("60%"), exact("3/5"), exact(0.1)
    (Fraction(3, 5), Fraction(3, 5), Fraction(1, 10))
    """
    if type(x) is Fraction or type(x) is Brief or isinstance(x, Live):
        return x
    if type(x) is int:
        return Fraction(x)
    if isinstance(x, str | Decimal):
        return _read(str(x))
    if isinstance(x, Extreme):
        if (number := x.fraction()) is not None:
            return number
        warn_of_underflow()
    if isinstance(x, float):
        return _read(float.__repr__(x))  # NumPy's own text follows its print options
    # NumPy counts a duration as an integer, though it has a unit.
    if isinstance(x, Real) and not isinstance(x, bool) and type(x).__name__ != "timedelta64":
        if isinstance(x, Rational):
            return Fraction(int(x.numerator), int(x.denominator))
        return _read(str(x))
    # An array with no axes holds a number, unless it is masked and holds itself.
    if getattr(x, "shape", None) == () and hasattr(x, "__len__"):
        item = cast(Any, x)[()]
        if item is not x:
            return exact(item)
    raise ValueError(f"{reprlib.repr(x)} is not a number")


@lru_cache(maxsize=256)
def _read(text: str) -> Fraction:
    if len(text) > MAX_DIGITS:
        raise ValueError(f"{text[:20]}... is longer than the limit of {MAX_DIGITS:,} digits")
    number = text.strip()
    above, slash, below = number.removesuffix("%").partition("/")
    try:
        top, bottom = _ratio(Decimal(above))
        if slash:
            divisor, scale = _ratio(Decimal(below))
            top, bottom = top * scale, bottom * divisor
    except InvalidOperation:
        raise ValueError(f'{text!r} is not a number: write "0.6", "3/5" or "60%"') from None
    if not bottom:
        raise ValueError(f"{text!r} divides by zero")
    return Fraction(top, bottom * 100 if number.endswith("%") else bottom)


def _ratio(number: Decimal) -> tuple[int, int]:
    if not number.is_finite():
        raise ValueError(f"{number} is not a finite number")
    if abs(number.adjusted()) > MAX_EXPONENT:
        raise ValueError(f"{number} has an exponent past the limit of {MAX_EXPONENT:,}")
    return number.as_integer_ratio()


def probability(x: object, name: str = "a probability") -> Number:
    """Read a number as `exact` does, and require it to lie between 0 and 1.

    >>> probability("4%")
    Fraction(1, 25)
    """
    p = exact(x)
    if isinstance(p, Live) or not 0 <= p.numerator <= p.denominator:
        shown = p.value if isinstance(p, Live) else x
        require(1 - less(p, 0) - less(1, p), f"{name} must be between 0 and 1, not {shown}")
    return p


def count(x: object, name: str) -> int | Live:
    """Read a whole number that is not negative."""
    if type(x) is int and 0 <= x <= MAX_COUNT:
        return x
    n = exact(x)
    if default(n) > MAX_COUNT:
        raise ValueError(f"{name} is past the limit of {MAX_COUNT:.0e}")
    whole = (1 - less(floor(n), n)) * (1 - less(n, 0))
    require(whole, f"{name} must be a whole number, zero or more, not {default(n)}")
    return n if isinstance(n, Live) else n.numerator


def non_negative(x: object, name: str) -> Number:
    """Read a number that is zero or more."""
    number = exact(x)
    if isinstance(number, Live) or number.numerator < 0:
        require(1 - less(number, 0), f"{name} cannot be negative, as {default(number)} is")
    return number


def as_flag(x: Any, name: str) -> Number:
    """Read one or zero, which may be given as true or false."""
    is_truth = type(x).__name__ == "bool"  # NumPy's too
    flag = exact(int(x) if is_truth else x)
    if default(flag) not in (0, 1):
        raise ValueError(f"{name} must be 0 or 1, not {default(flag)}")
    return flag


@overload
def default(x: Number) -> Fraction: ...
@overload
def default(x: Number | int) -> Fraction | int: ...
def default(x: Number | int) -> Fraction | int:
    """A plain number itself, or a live value at the default inputs."""
    return x.value if isinstance(x, Live) else x


def _are_floats(*operands: object) -> bool:
    """Whether any is an array or a live float, for which there is no exact arithmetic."""
    return any(not x.is_exact if isinstance(x, Live) else getattr(x, "ndim", 0) for x in operands)


def _in_floats(name: str, *operands: object) -> Number:
    from bayesdoc.live.arrays import call

    return cast(Number, call(name, *(exact(x) if isinstance(x, str) else x for x in operands)))


def _like(result: Number, *operands: object) -> Number:
    """What comes of a control's plain value or of a float may go on into NumPy, as they can."""
    may = type(result) is Fraction and any(isinstance(x, Setting | float) for x in operands)
    return Setting(cast(Fraction, result)) if may else result


def _operand(x: object) -> Number:
    return cast(Number, x) if _are_floats(x) else _like(exact(x), x)


def _apply(name: str, *operands: object) -> Number:
    if name != "choose" and _are_floats(*operands):
        return _in_floats(name, *operands)
    numbers = [exact(operand) for operand in operands]
    for number in numbers:
        if isinstance(number, Live):
            return number.recording.apply(name, *numbers)
    return _like(OPERATIONS[name](*numbers), *operands)


def choose(n: object, k: object) -> Number:
    """The number of ways to pick `k` things out of `n`; zero if there is none.

    >>> choose(10, 7)
    Fraction(120, 1)
    """
    return _apply("choose", n, k)


def power(base: object, exponent: object) -> Number:
    """`base` to a whole `exponent`. Zero to the power zero is one.

    >>> power("1/2", 10)
    Fraction(1, 1024)
    """
    try:
        return _apply("pow", base, exponent)
    except ZeroDivisionError:
        raise ValueError("zero has no negative power") from None


def less(a: object, b: object) -> Number:
    """One if `a` is below `b`, otherwise zero.

    >>> less("1/3", "1/2")
    Fraction(1, 1)
    """
    return _apply("less", a, b)


def where(flag: object, a: object, b: object) -> Number:
    """`a` if the flag is one, `b` if it is zero. Both must be defined either way.

    >>> where(less(1, 2), 10, 20)
    Fraction(10, 1)
    """
    if _are_floats(flag, a, b):
        return _in_floats("where", flag, a, b)
    otherwise = exact(b)
    return _like(otherwise + as_flag(flag, "a flag") * (exact(a) - otherwise), flag, a, b)


def minimum(first: object, *others: object) -> Number:
    """The smallest of the arguments.

    >>> minimum("1/2", "1/3", 1)
    Fraction(1, 3)
    """
    return reduce(lambda a, b: where(less(b, a), b, a), others, _operand(first))


def maximum(first: object, *others: object) -> Number:
    """The largest of the arguments.

    >>> maximum("1/2", "1/3", 0)
    Fraction(1, 2)
    """
    return reduce(lambda a, b: where(less(a, b), b, a), others, _operand(first))


def floor(x: object) -> Number:
    """The largest whole number that is not above `x`.

    >>> floor("4.8")
    Fraction(4, 1)
    """
    return _apply("floor", x)


def nearest(x: object) -> Number:
    """The nearest whole number; a half goes up.

    >>> nearest("4.8"), nearest("2.5")
    (Fraction(5, 1), Fraction(3, 1))
    """
    return floor(_operand(x) + (0.5 if _are_floats(x) else Fraction(1, 2)))


def require(flag: object, cause: str) -> None:
    """Raise `ValueError(cause)` if the flag is zero. A page re-checks a live flag on each change.

    >>> require(less(11, 10), "too many heads")
    Traceback (most recent call last):
    ValueError: too many heads
    """
    if not (flag.value if isinstance(flag, Live) else flag):
        raise ValueError(cause)
    if isinstance(flag, Live):
        flag.recording.guard(flag)


def divide(a: object, b: object, cause: str) -> Number:
    """`a / b`, or `ValueError(cause)` if `b` is zero. A live quotient is undefined there.

    >>> divide(3, 8, "no bird was caught")
    Fraction(3, 8)
    """
    try:
        return brief(exact(a) / exact(b))
    except ZeroDivisionError:
        raise ValueError(cause) from None
