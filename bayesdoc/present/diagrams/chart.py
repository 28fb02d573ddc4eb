"""A plot whose curves and points can follow a reader's controls."""

from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import replace
from fractions import Fraction
from itertools import count, pairwise

from bayesdoc.present.canvas import Canvas
from bayesdoc.present.diagrams import parts, traces
from bayesdoc.present.diagrams.axis import Axis
from bayesdoc.present.diagrams.display import Displayed
from bayesdoc.present.diagrams.marks import Mark, Ribbon
from bayesdoc.present.diagrams.overlays import Handle, Note, layer
from bayesdoc.present.diagrams.traces import MOST_LISTED
from bayesdoc.probability.arithmetic import Number
from bayesdoc.probability.sequences import paired

_COLUMN_SHARE = Fraction(4, 5)
_Numbers = Iterable[object]


class Chart(Displayed):
    """Fixed axes to draw on. Each method returns a new chart with one more mark, so chain them.

    Whatever falls outside the ranges is cut off. A mark with a label joins the legend and takes
    the next colour, and one without keeps the last; segments, bands and rules are grey. `colour=`
    chooses `"blue"`, `"orange"`, `"green"`, `"purple"` or `"grey"`. Marks of one kind also differ
    in dash, shape or hatching. Marks may be live, but the ranges are fixed.

    In an array, a point that is NaN is left out, and two axes draw a line for each row.

    Args:
        x: The low and high ends of the horizontal axis.
        y: Those of the vertical axis.
        x_label: The words under the plot.
        y_label: The words above it.
        x_format: The format of the horizontal ticks.
        y_format: That of the vertical ticks.
        x_ticks: Ticks of your own in place of round ones; `[]` for none; a dict for words,
            or for pairs of a number and its format. Such a number may be live.
        y_ticks: The same for the vertical axis.

    >>> chart = Chart(x=(0, 10), y=(0, 1), x_label="minutes", y_label="hope", y_format="percent")
    >>> chart.line([0, 5, 10], ["1/2", "1/3", 0], "hope").vertical(5, "now").labels
    ['hope', 'now']
    """

    def __init__(
        self,
        x: _Numbers,
        y: _Numbers,
        *,
        x_label: str = "",
        y_label: str = "",
        x_format: str = "decimal",
        y_format: str = "decimal",
        x_ticks: _Numbers | None = None,
        y_ticks: _Numbers | None = None,
    ) -> None:
        self._x = Axis.of("x", x, x_label, x_format, x_ticks)
        self._y = Axis.of("y", y, y_label, y_format, y_ticks)
        self._floor = [min(max(self._y.low, Fraction(0)), self._y.high)]
        self._marks: tuple[Mark, ...] = ()
        self._overlays: tuple[Note | Handle, ...] = ()

    @property
    def labels(self) -> list[str]:
        """The entries of the legend."""
        return [mark.label for mark in self._marks if mark.label]

    def line(
        self,
        xs: _Numbers,
        ys: _Numbers,
        label: str = "",
        *,
        dashed: bool | None = None,
        colour: str | None = None,
    ) -> "Chart":
        """Join the points. The first line is solid and later ones dashed, unless `dashed` says."""
        return self._add("line", *_read(xs, ys), [], label, colour, dashed=dashed)

    def points(
        self, xs: _Numbers, ys: _Numbers, label: str = "", *, colour: str | None = None
    ) -> "Chart":
        """Put a marker at each point."""
        return self._add("points", *_read(xs, ys), [], label, colour)

    def area(
        self, xs: _Numbers, ys: _Numbers, label: str = "", *, colour: str | None = None
    ) -> "Chart":
        """Shade between a curve and zero."""
        return self._add("area", *_read(xs, ys), self._floor, label, colour)

    def columns(
        self, xs: _Numbers, ys: _Numbers, label: str = "", *, colour: str | None = None
    ) -> "Chart":
        """Raise a column at each x.

        Series with the same xs stand side by side. One with other xs, such as a single column to
        point out, is drawn on top and fades the rest.
        """
        return self._add("columns", *_read(xs, ys), self._floor, label, colour)

    def segments(
        self, xs: _Numbers, ys: _Numbers, ends: _Numbers, label: str = "", *, colour: str = "grey"
    ) -> "Chart":
        """Draw upright strokes from each y to its end, such as residuals."""
        read = traces.read if traces.are_needed(xs, ys, ends) else _read
        places, starts = read(xs, ys)
        _, stops = read(xs if hasattr(xs, "keys") else places, ends)
        return self._add("segments", places, starts, stops, label, colour)

    def band(self, low: object, high: object, label: str = "", *, colour: str = "grey") -> "Chart":
        """Shade the plot between two values of x, such as an interval."""
        return self._add("band", [parts.measure(low), parts.measure(high)], [], [], label, colour)

    def vertical(
        self, x: object, label: str = "", *, format: str | None = None, colour: str = "grey"
    ) -> "Chart":
        """Rule a line at one x. With a `format`, the legend shows the value too."""
        return self._add("vertical", [parts.measure(x)], [], [], label, colour, shown=(x, format))

    def horizontal(
        self, y: object, label: str = "", *, format: str | None = None, colour: str = "grey"
    ) -> "Chart":
        """Rule a line at one y. With a `format`, the legend shows the value too."""
        return self._add("horizontal", [], [parts.measure(y)], [], label, colour, shown=(y, format))

    def ribbon(
        self, xs: _Numbers, lows: _Numbers, highs: _Numbers, label: str = "", *,
        colour: str | None = None,
    ) -> "Chart":  # fmt: skip
        """Shade between two curves, such as the ends of an interval at each x."""
        (places, lower), (others, upper) = _read(xs, lows), _read(xs, highs)
        places = others if hasattr(others, "ndim") else places
        return self._add("ribbon", places, lower, upper, label, colour)

    def note(
        self, x: object, y: object, words: str, *, side: str = "above", colour: str = "grey"
    ) -> "Chart":
        """Write a few words `"above"`, `"below"`, `"left"`, `"right"` or `"over"` a point."""
        return self._overlay(Note(parts.measure(x), parts.measure(y), words, side, colour))

    def handle(self, x: object, y: object, label: str, *, colour: str = "orange") -> "Chart":
        """A point to drag, whose x or y or both are controls. With `None` for one, it is a rule."""
        across, up = (None if value is None else parts.measure(value) for value in (x, y))
        chart = self._overlay(Handle(across, up, label, colour))
        if y is None:
            return chart.vertical(x, label, colour=colour)
        return chart.horizontal(y, label, colour=colour) if x is None else chart

    def draw(self, canvas: Canvas) -> str:
        names = parts.Names(canvas)
        x, y, spacing = self._x, self._y, self._column_spacing()
        for index, mark in enumerate(self._marks):
            earlier = sum(other.kind == mark.kind for other in self._marks[:index])
            canvas.plotted[f"{mark.kind}.{earlier}"] = mark.summary(x, y)
        if spots := self._column_spots():
            x = replace(
                x,
                low=min(x.low, max(x.low, spots[0]) - spacing / 2),
                high=max(x.high, min(x.high, spots[-1]) + spacing / 2),
            )
        width = spacing * _COLUMN_SHARE * 100 / (x.high - x.low)
        plot = "".join(
            mark.svg(canvas, mark.path(x, y, self._sides(mark, width))) for mark in self._marks
        )
        plot += layer(canvas, self._overlays, x, y)
        rules = [("M0 ", y.place(tick), "H100") for tick in y.ticks if tick > y.low]
        grid = canvas.attributes(d=[part for rule in rules for part in rule])
        key = parts.legend(
            (mark.swatch(canvas), _entry(canvas, names, mark)) for mark in self._marks if mark.label
        )
        return (
            f'<div class="bd-chart">{y.title_html(canvas, "y")}<div class="bd-frame" dir="ltr">'
            f'{y.ticks_html(canvas, names, "y")}<div class="bd-plot"><svg class="bd-mark bd-grid" '
            f'viewBox="0 0 100 100" preserveAspectRatio="none"><path {grid}/></svg>{plot}</div>'
            f"{x.ticks_html(canvas, names, 'x')}</div>{x.title_html(canvas, 'x')}{key}</div>"
        )

    def _overlay(self, overlay: Note | Handle) -> "Chart":
        chart = copy(self)
        chart._overlays = (*self._overlays, overlay)
        return chart

    def _add(
        self,
        kind: str,
        xs: Sequence[Number],
        ys: Sequence[Number],
        ends: Sequence[Number],
        label: str,
        colour: str | None,
        dashed: bool | None = None,
        shown: tuple[object, str | None] = (None, None),
    ) -> "Chart":
        colour = parts.one_of(colour or self._next_colour(label), parts.COLOURS, "a colour")
        shape = Ribbon if kind == "ribbon" else Mark
        mark = shape(kind, xs, ys, ends, parts.text_of(label), colour, 0, *shown)
        parts.checked_format(mark.format)
        earlier = [
            replace(other, is_faint=True)
            if other.kind == kind == "columns" and not other.resembles(mark)
            else other
            for other in self._marks
        ]
        chart = copy(self)
        chart._marks = (*earlier, replace(mark, variant=self._next_variant(mark, dashed)))
        return chart

    def _next_variant(self, mark: Mark, dashed: bool | None) -> int:
        if dashed is False:
            return 0
        alike = list(filter(mark.resembles, self._marks))
        twins = [other.variant for other in alike if other.colour == mark.colour]
        if twins and not mark.label and (twins[-1] or not dashed):
            return twins[-1]
        taken = {other.variant for other in alike}
        return next(variant for variant in count(int(bool(dashed))) if variant not in taken)

    def _next_colour(self, label: str) -> str:
        # Unlabelled shading leaves its colour to the curve that comes next.
        taken = [
            mark.colour for mark in self._marks if mark.label or mark.kind not in ("area", "ribbon")
        ]
        if label:
            return next((colour for colour in parts.COLOURS if colour not in taken), "grey")
        return next((mark.colour for mark in self._marks[::-1] if mark.colour != "grey"), "blue")

    def _column_spots(self) -> list[Fraction]:
        return sorted({x for mark in self._marks if mark.kind == "columns" for x in mark.spots})

    def _column_spacing(self) -> Fraction:
        series = [sorted(set(mark.spots)) for mark in self._marks if mark.kind == "columns"]
        gaps = [b - a for spots in series for a, b in pairwise(spots)]
        return min(gaps, default=(self._x.high - self._x.low) / 10)

    def _sides(self, mark: Mark, width: Fraction) -> tuple[Fraction, Fraction]:
        beside = list(filter(mark.resembles, self._marks))
        position = next(index for index, other in enumerate(beside) if other is mark)
        left = width * (Fraction(position, len(beside)) - Fraction(1, 2))
        return left, left + width / len(beside)


def _read(xs: _Numbers, ys: _Numbers) -> tuple[list[Number], list[Number]]:
    if traces.are_needed(xs, ys):
        return traces.read(xs, ys)
    if any(isinstance(values, str) or not isinstance(values, Iterable) for values in (xs, ys)):
        raise ValueError("give a list of x values and a list of y values, even for one point")
    xs, ys = (
        paired(xs, ys, "the x values", "the y values")
        if hasattr(xs, "keys")
        else (list(xs), list(ys))
    )
    if len(xs) != len(ys):
        raise ValueError(f"there are {len(xs)} x values but {len(ys)} y values")
    if not 1 <= len(xs) <= MOST_LISTED:
        raise ValueError(f"a mark needs 1 to {MOST_LISTED:,} points, not {len(xs):,}")
    return list(map(parts.measure, xs)), list(map(parts.measure, ys))


def _entry(canvas: Canvas, names: parts.Names, mark: Mark) -> str:
    value = f" <b>{names.number(mark.value, mark.format, mark.label)}</b>" if mark.format else ""
    return canvas.label(mark.label) + value
