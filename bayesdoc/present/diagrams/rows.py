"""Named rows along one axis: a forest plot, or a ruler on which arrows add up."""

from collections.abc import Iterable, Mapping
from copy import copy
from fractions import Fraction
from itertools import accumulate
from typing import Any, NamedTuple

from bayesdoc.present.canvas import Canvas
from bayesdoc.present.diagrams import parts
from bayesdoc.present.diagrams.axis import Axis
from bayesdoc.present.diagrams.display import Displayed
from bayesdoc.present.plotted import Series, summary
from bayesdoc.probability.arithmetic import Number, default, less

MOST_ROWS = 60
_Numbers = Iterable[object]
_LOOKS = 4
"""How many series of one kind get a colour and a shape of their own."""
_ROOM_FOR_TICKS = 18
"""In characters, beside the names on a phone."""


class _Series(NamedTuple):
    kind: str
    spans: list[tuple[Number, Number]]
    """One for each row, or just one for a rule. A dot's two ends are the same."""
    label: str
    look: str


class Rows(Displayed):
    """A row for each name, to put dots, intervals and arrows on. Chain the methods, as for a Chart.

    Each takes one value for each row, and the colours of a Chart. What is off the axis is cut off.

    Args:
        names: From top to bottom. A name in backticks is not translated.
        x: The low and high ends of the axis.
        x_label: The words under it.
        x_format: The format of its ticks.
        x_ticks: Ticks of your own in place of round ones; a dict for words.

    >>> Rows(["`Ada`", "`Bo`"], x=(0, 1)).intervals([0.1, 0.4], [0.5, 0.9]).dots([0.3, 0.6]).names
    ['`Ada`', '`Bo`']
    """

    def __init__(
        self,
        names: Iterable[str],
        x: _Numbers,
        *,
        x_label: str = "",
        x_format: str = "decimal",
        x_ticks: _Numbers | None = None,
    ) -> None:
        self.names = [] if isinstance(names, str) else [*map(parts.text_of, names)]
        if not 1 <= len(self.names) <= MOST_ROWS:
            raise ValueError(f"give a list of 1 to {MOST_ROWS} names")
        self._x = Axis.of("x", x, x_label, x_format, x_ticks, _ROOM_FOR_TICKS)
        self._series: tuple[_Series, ...] = ()

    def dots(self, xs: _Numbers, label: str = "", *, colour: str | None = None) -> "Rows":
        """A marker in each row. Later series take other shapes."""
        places = self._read(xs)
        return self._add("dot", places, places, label, colour)

    def intervals(
        self, lows: _Numbers, highs: _Numbers, label: str = "", *, colour: str | None = None
    ) -> "Rows":
        """A bar between two values in each row."""
        return self._add("range", self._read(lows), self._read(highs), label, colour)

    def arrows(
        self, starts: _Numbers, ends: _Numbers, label: str = "", *, colour: str = "grey"
    ) -> "Rows":
        """An arrow in each row, such as from a raw score to an estimate."""
        return self._add("arrow", self._read(starts), self._read(ends), label, colour)

    def vertical(self, x: object, label: str = "", *, colour: str = "grey") -> "Rows":
        """Rule a line through all the rows."""
        return self._add("rule", [parts.measure(x)], [parts.measure(x)], label, colour)

    def draw(self, canvas: Canvas) -> str:
        x, marks, rules = self._x, [""] * len(self.names), ""
        for index, series in enumerate(self._series):
            _pin(canvas, f"{series.kind}.{index}", series.spans, x)
            drawn = [_mark(canvas, series.look, x, *span) for span in series.spans]
            if series.kind == "rule":
                rules += drawn[0]
            else:
                marks = [*map(str.__add__, marks, drawn)]
        rows = "".join(
            f'<span dir="auto">{canvas.label(name)}</span><div class="bd-lane">{own}</div>'
            for name, own in zip(self.names, marks, strict=True)
        )
        key = parts.legend(
            (_swatch(series), canvas.label(series.label)) for series in self._series if series.label
        )
        ticks = x.ticks_html(canvas, parts.Names(canvas), "x")
        return (
            f'<div class="bd-chart bd-extra"><div class="bd-rows" dir="ltr" '
            f'style="--rows:{len(marks)}">{_backdrop(canvas, x, rules)}{rows}{ticks}</div>'
            f"{x.title_html(canvas, 'x')}{key}</div>"
        )

    def _read(self, xs: _Numbers) -> list[Number]:
        if isinstance(xs, str | Mapping) or not isinstance(xs, Iterable):
            raise ValueError("give a list of values, one for each row")
        values = [*map(parts.measure, xs)]
        if len(values) != len(self.names):
            raise ValueError(f"there are {len(self.names)} rows but {len(values)} values")
        return values

    def _add(
        self, kind: str, starts: list[Number], ends: list[Number], label: str, colour: str | None
    ) -> "Rows":
        earlier = sum(series.kind == kind for series in self._series)
        hue = parts.one_of(colour or parts.COLOURS[earlier % _LOOKS], parts.COLOURS, "a colour")
        look = f"bd-{kind} bd-{hue} bd-v{earlier % _LOOKS}"
        spans = [*zip(starts, ends, strict=True)]
        rows = copy(self)
        rows._series = (*self._series, _Series(kind, spans, parts.text_of(label), look))
        return rows


class Ruler(Displayed):
    """Amounts that add, such as log-odds, as arrows laid head to tail from zero.

    Args:
        amounts: A number for each label, in order.
        x: The low and high ends of the ruler.
        total: The label of the sum.
        format: The format of the numbers beside the labels; `None` shows none.
        ends: What the ruler's low and high ends stand for.
        x_label: The words under it.
        x_ticks: Ticks of your own in place of round ones; a dict for words.

    >>> Ruler({"prior": -1, "clue": "2.5"}, x=(-3, 3), total="verdict").sum
    Fraction(3, 2)
    """

    def __init__(
        self,
        amounts: Mapping[str, object],
        x: _Numbers,
        *,
        total: str = "total",
        format: str | None = "decimal2",
        ends: tuple[str, str] | None = None,
        x_label: str = "",
        x_ticks: _Numbers | None = None,
    ) -> None:
        if not 1 <= len(amounts) <= MOST_ROWS:
            raise ValueError(f"a ruler takes 1 to {MOST_ROWS} amounts")
        self._amounts = {parts.text_of(label): amount for label, amount in amounts.items()}
        self._stops = [*accumulate(map(parts.measure, amounts.values()), initial=Fraction(0))]
        self.sum = self._stops[-1]
        self._x = Axis.of("x", x, x_label, "decimal", x_ticks)
        self._total, self._format = parts.text_of(total), parts.checked_format(format)
        self._ends = [*map(parts.text_of, ends or ())]
        if len(self._ends) not in (0, 2):
            raise ValueError("`ends` takes two labels: for the low end, then for the high one")

    def draw(self, canvas: Canvas) -> str:
        x, names, html = self._x, parts.Names(canvas), ""
        spans = [*zip(self._stops, [*self._stops[1:], self.sum], strict=True)]
        _pin(canvas, "arrows", spans, x)
        # A sum of floats is not exact, though it was added up as fractions.
        total = sum(map(_as_given, self._amounts.values()))
        entries = [*self._amounts.items(), (self._total, total)]
        for index, ((label, amount), (start, end)) in enumerate(zip(entries, spans, strict=True)):
            number = f" <b>{names.number(amount, self._format, label)}</b>" if self._format else ""
            place = canvas.attributes(
                style=["--a:", x.place(start), ";--b:", x.place(end)],
                **{"data-falls": [less(end, start)]},
            )
            kind = "bd-arrow" if index < len(self._amounts) else "bd-dot"
            html += (
                f'<div class="bd-leg" {place}><span dir="auto">{canvas.label(label)}{number}</span>'
                f'<div class="bd-lane"><i class="{kind}"></i></div></div>'
            )
        zero = _mark(canvas, "bd-rule bd-grey", x, Fraction(0), Fraction(0))
        ends = "".join(f'<span dir="auto">{canvas.label(words)}</span>' for words in self._ends)
        ends = ends and f'<div class="bd-ends">{ends}</div>'
        return (
            f'<div class="bd-chart bd-extra"><div class="bd-ruler" dir="ltr"><div class="bd-legs">'
            f"{_backdrop(canvas, x, zero)}{html}</div>{x.ticks_html(canvas, names, 'x')}{ends}"
            f"</div>{x.title_html(canvas, 'x')}</div>"
        )


def _as_given(amount: object) -> Any:
    return amount if isinstance(amount, float) else parts.measure(amount)


def _mark(canvas: Canvas, look: str, x: Axis, start: Number, end: Number) -> str:
    tail = [] if start is end else ["--a:", x.place(start), ";"]
    return f'<i class="{look}" {canvas.attributes(style=[*tail, "--b:", x.place(end)])}></i>'


def _swatch(series: _Series) -> str:
    ends = "--b:50" if series.kind in ("dot", "rule") else "--a:0;--b:100"
    return (
        f'<i class="bd-lane bd-of-{series.kind}"><i class="{series.look}" style="{ends}"></i></i>'
    )


def _backdrop(canvas: Canvas, x: Axis, rules: str) -> str:
    lines = "".join(_mark(canvas, "bd-rule bd-gridline", x, tick, tick) for tick in x.ticks)
    return f'<div class="bd-backdrop">{lines}{rules}</div>'


def _pin(canvas: Canvas, name: str, spans: list[tuple[Number, Number]], x: Axis) -> None:
    values = [float(default(end)) for span in spans for end in span]
    view = float(x.low), float(x.high)
    canvas.plotted[name] = summary(len(spans), "row", Series("x", values, view))
