"""Horizontal bars, each between its label and its number."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any

from bayesdoc.live.recording import Live
from bayesdoc.present.canvas import Canvas
from bayesdoc.present.diagrams import parts
from bayesdoc.present.diagrams.display import Displayed
from bayesdoc.probability import arithmetic
from bayesdoc.probability.arithmetic import Number, default, less

# The last series, such as the posterior, is the solid one.
_LOOKS = ("bd-green bd-outline", "bd-grey bd-hatched", "bd-blue")


class Bars(Displayed):
    """A bar for each label, or a few named bars for each.

    Args:
        values: A number for each label, or a dict of up to three named numbers for each.
            A `Distribution` will do.
        format: The format of the numbers.
        maximum: The value of a full bar, shown as a track. By default it is the largest value,
            or 100% for live percentages. A longer bar is cut off.
        highlight: The label or labels that stand out. A dict gives each a flag, which may be live.
        label_format: The format of labels that are numbers.

    >>> Bars({"car": "40%", "bus": "30%"}, format="percent", highlight="car").maximum
    Fraction(2, 5)
    >>> Bars({"car": {"before": "0.4", "after": "40/91"}}, format="percent", maximum=1).series
    ['before', 'after']
    """

    def __init__(
        self,
        values: Mapping[Any, Any],
        format: str = "decimal",
        maximum: object = None,
        *,
        highlight: object = (),
        label_format: str | None = None,
    ) -> None:
        is_nested = parts.is_nested(values)
        self._rows = {key: dict(row) if is_nested else {"": row} for key, row in values.items()}
        self.series = [parts.text_of(name) for name in next(iter(self._rows.values()), ())]
        if not 1 <= len(self.series) <= len(_LOOKS):
            raise ValueError(f"bars need a label, and 1 to {len(_LOOKS)} series for each")
        for label, row in self._rows.items():
            if row.keys() != set(self.series):
                raise ValueError(f"{label!r} must have the series {', '.join(self.series)}")
            if any(default(parts.measure(value)) < 0 for value in row.values()):
                raise ValueError(f"the bar of {label!r} cannot be negative; use Chart.columns")
        self._format = parts.checked_format(format)
        self._label_format = parts.checked_format(label_format)
        is_many = isinstance(highlight, Iterable) and not isinstance(highlight, str)
        self._flags = parts.read_flags(highlight if is_many else [highlight])  # type: ignore[arg-type]
        if unknown := [label for label in self._flags if label not in self._rows]:
            raise ValueError(f"there is no bar {unknown[0]!r} to highlight")
        sizes = [parts.measure(value) for row in self._rows.values() for value in row.values()]
        if maximum is None and "percent" in format and any(isinstance(s, Live) for s in sizes):
            maximum = 1
        self._has_track = maximum is not None
        self.maximum = arithmetic.maximum(*sizes) if maximum is None else parts.measure(maximum)
        if self._has_track and default(self.maximum) <= 0:
            raise ValueError(f"the maximum must be above zero, not {maximum!r}")

    def draw(self, canvas: Canvas) -> str:
        names = parts.Names(canvas)
        looks = dict(zip(self.series, _LOOKS[-len(self.series) :], strict=True))
        # Adding one to a maximum of zero keeps the bars defined, and empty.
        scale: Number = 100 / (self.maximum + 1 - less(Fraction(0), self.maximum))
        if self._has_track:
            canvas.plotted["maximum"] = f"{float(default(self.maximum)):.6g}"
        html = ""
        for position, (label, row) in enumerate(self._rows.items()):
            name = label if isinstance(label, str) else f"bar {position}"
            if isinstance(label, str):
                words = canvas.label(label)
            else:
                words = names.number(label, self._label_format, name, "label")
            flag = parts.highlight_attribute(canvas, self._flags.get(label), f"bar {position}")
            html += f"<div{flag}>"
            html += f"<span>{words}</span>"
            for series, look in looks.items():
                size = canvas.attributes(style=["--size:", parts.measure(row[series]) * scale, "%"])
                html += f'<div><i class="bd-bar {look}" {size}></i></div>'
                html += f"<b>{names.number(row[series], self._format, name, series)}</b>"
            html += "</div>"
        key = parts.legend(
            (f'<i class="bd-bar {look}"></i>', canvas.label(series))
            for series, look in looks.items()
            if series
        )
        kind = "bd-bars bd-tracks" if self._has_track else "bd-bars"
        return f'<div class="{kind}" style="--series:{len(looks)}">{html}</div>{key}'
