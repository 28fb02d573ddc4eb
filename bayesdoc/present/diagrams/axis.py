"""One axis of a chart: its range, its round ticks, and where a value lies on it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import count, pairwise
from math import ceil, floor, log10

from bayesdoc.live.recording import Live
from bayesdoc.present.canvas import Canvas
from bayesdoc.present.diagrams import parts
from bayesdoc.present.numbers import write
from bayesdoc.probability.arithmetic import Number, default

_MOST_STEPS = 7
# How many characters of tick labels fit side by side on a phone.
_CHARACTERS_ACROSS = 30


@dataclass(frozen=True)
class Axis:
    low: Fraction
    high: Fraction
    label: str
    format: str
    ticks: Sequence[Fraction]
    words: Sequence[str | tuple[object, str]] = ()
    """Shown in place of the ticks' numbers: words, or another number and its format."""

    @classmethod
    def of(
        cls,
        name: str,
        ends: Iterable[object],
        label: str,
        format: str,
        ticks: Iterable[object] | None,
        room: int = _CHARACTERS_ACROSS,
    ) -> "Axis":
        limits = _fixed(ends, f"the {name} range")
        if len(limits) != 2 or limits[0] >= limits[1]:
            raise ValueError(f"the {name} range must be a low end and then a higher one")
        low, high = limits
        if ticks is None:
            marks = _round_ticks(low, high, format, room if name == "x" else None)
        else:
            marks = _fixed(ticks, f"the {name} ticks")
        if not all(low <= mark <= high for mark in marks):
            raise ValueError(f"the {name} ticks must lie within the {name} range")
        words = [*map(_tick_words, ticks.values())] if isinstance(ticks, Mapping) else ()
        return cls(low, high, parts.text_of(label), format, marks, words)

    def place(self, value: Number) -> Number:
        """From 0 at the low end to 100 at the high end."""
        return (value - self.low) * (100 / (self.high - self.low))

    def title_html(self, canvas: Canvas, name: str) -> str:
        return self.label and f'<div class="bd-{name}-label">{canvas.label(self.label)}</div>'

    def ticks_html(self, canvas: Canvas, names: parts.Names, name: str) -> str:
        if self.words:
            return self._words_html(canvas, names, name)
        ticks = "".join(
            f"<span {canvas.attributes(style=['--at:', self.place(tick), '%'])}>"
            f"{names.number(tick, self.format, f'{name} tick', index)}</span>"
            for index, tick in enumerate(self.ticks)
        )
        return f'<div class="bd-{name}-ticks">{ticks}</div>'

    def _words_html(self, canvas: Canvas, names: parts.Names, name: str) -> str:
        texts = [
            canvas.label(words)
            if isinstance(words, str)
            else names.number(*words, f"{name} tick", index)
            for index, words in enumerate(self.words)
        ]
        places = [default(self.place(tick)) for tick in self.ticks]
        canvas.plotted[f"{name}_ticks"] = ", ".join(f"{float(tick):.4g}" for tick in self.ticks)
        ticks = "".join(
            f"<span {canvas.attributes(style=['--at:', place, '%;--x:', place])}>"
            f'<span dir="auto">{text}</span></span>'
            for place, text in zip(places, texts, strict=True)
        )
        room = min((b - a for a, b in pairwise(sorted(places))), default=100)
        style = canvas.attributes(style=["--room:", room])
        return f'<div class="bd-{name}-ticks bd-worded bd-extra" {style}>{ticks}</div>'


def _tick_words(given: object) -> str | tuple[object, str]:
    if isinstance(given, tuple) and len(given) == 2:
        parts.checked_format(given[1])
        return given
    return parts.text_of(given)


def _fixed(things: Iterable[object], role: str) -> list[Fraction]:
    numbers = [parts.measure(thing) for thing in things]
    if any(isinstance(number, Live) for number in numbers):
        raise ValueError(f"{role} cannot be live: choose one that suits every setting")
    return list(map(default, numbers))


def _round_ticks(low: Fraction, high: Fraction, format: str, room: int | None) -> list[Fraction]:
    """The finest multiples of 1, 2 or 5 times a power of ten that fit and need no rounding."""
    start = floor(log10(high - low)) - 1
    steps = (digit * Fraction(10) ** power for power in count(start) for digit in (1, 2, 5))
    while True:
        step = next(steps)
        if (high - low) / step > _MOST_STEPS:
            continue
        ticks = [step * times for times in range(ceil(low / step), floor(high / step) + 1)]
        written = [write(tick, format) for tick in ticks]
        width = sum(len(text) for text, _ in written)
        if width <= (room or width) and not any(rounded for _, rounded in written):
            return ticks
