"""What the diagrams share: reading numbers, naming them, colours and legends."""

import re
from collections.abc import Collection, Iterable, Mapping
from fractions import Fraction

from bayesdoc.live.recording import Live
from bayesdoc.present.canvas import Canvas
from bayesdoc.present.numbers import parse_format
from bayesdoc.present.values import Value
from bayesdoc.probability.arithmetic import Number, default, exact

COLOURS = ("blue", "orange", "green", "purple", "grey")


def measure(thing: object) -> Number:
    """A number to do geometry with."""
    if isinstance(thing, str | Live):
        return exact(thing)
    return measure(thing.value) if hasattr(thing, "value") else Value.of(thing).number


def checked_format(format: str | None) -> str | None:
    if format is not None:
        parse_format(format)
    return format


def one_of(choice: str, choices: Collection[str], role: str) -> str:
    if choice not in choices:
        raise ValueError(f"{choice!r} is not {role}; choose from {', '.join(choices)}")
    return choice


def text_of(label: object) -> str:
    if not isinstance(label, str):
        raise ValueError(f"a label must be a string, not {label!r}")
    return label


def is_nested(groups: Mapping[object, object]) -> bool:
    """Whether each value is a mapping of its own."""
    kinds = {isinstance(value, Mapping) for value in groups.values()}
    if len(kinds) > 1:
        raise ValueError("give a number for every label, or a dict for every label, not a mixture")
    return True in kinds


def read_flag(flag: object) -> Number:
    """A highlight: true or false, or a live value that is 0 or 1."""
    number = Fraction(flag) if isinstance(flag, bool) else measure(flag)
    if default(number) not in (0, 1):
        raise ValueError(f"a highlight must be True, False, 0 or 1, not {flag!r}")
    return number


def read_flags(chosen: Iterable[object]) -> dict[object, Number]:
    """Highlights given as a list of keys, or as a dict from key to flag."""
    flags = chosen if isinstance(chosen, Mapping) else dict.fromkeys(chosen, True)
    return {key: read_flag(flag) for key, flag in flags.items()}


def highlight_attribute(canvas: Canvas, flag: Number | None, place: str) -> str:
    """A highlight is a claim, such as which is likeliest, so the ledger lists their places."""
    if flag is not None and default(flag):
        earlier = canvas.plotted.get("highlight")
        canvas.plotted["highlight"] = f"{earlier}; {place}" if earlier else place
    if isinstance(flag, Live) or flag:
        return " " + canvas.attributes(**{"data-highlight": [flag]})
    return ""


def legend(entries: Iterable[tuple[str, str]]) -> str:
    """A key, from the HTML of each swatch and of its words."""
    items = "".join(f"<span>{swatch}<span>{words}</span></span>" for swatch, words in entries)
    return f'<div class="bd-legend">{items}</div>' if items else ""


class Names:
    """Shows numbers under ledger names made from the labels around them, each name once."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._uses: dict[str, int] = {}

    def number(self, thing: object, format: str | None, *path: object) -> str:
        thing = exact(thing) if isinstance(thing, str) else thing
        steps = ("_".join(re.findall(r"\w+", str(step).lower())) for step in path)
        name = ".".join(filter(None, steps)) or "value"
        self._uses[name] = uses = self._uses.get(name, 0) + 1
        return self._canvas.number(
            thing,
            format or Value.of(thing).default_format(),
            name if uses == 1 else f"{name}-{uses}",
        )
