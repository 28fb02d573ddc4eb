"""An icon array: one icon for each person or thing, so that shares can be seen and counted."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import accumulate, groupby, pairwise
from typing import Any, NamedTuple

from bayesdoc.present.canvas import Canvas
from bayesdoc.present.diagrams import parts
from bayesdoc.present.diagrams.display import Displayed
from bayesdoc.probability.arithmetic import Number, default, floor, less, minimum, require

MOST_ICONS = 2000
_CELL_HEIGHT = 20
_FILLS = ("solid", "outline", "half")
_HUES = ("orange boxed", "blue")
_STYLES = ("orange boxed", "blue", "green outline boxed", "purple half", "grey half boxed")
_REST = "grey outline"


class _Icon(NamedTuple):
    width: int
    outline: str


_ICONS = {
    "person": _Icon(
        14,
        "M7 1.8a2.5 2.5 0 1 0 .01 0z"
        "M5.6 8.2h2.8q2.6 0 2.6 2.6v3H9.4V18H4.6v-4.2H3v-3q0-2.6 2.6-2.6z",
    ),
    "dot": _Icon(20, "M10 3a7 7 0 1 0 .01 0z"),
    "bird": _Icon(
        22,
        "M1.2 10.8Q7 7.6 12.6 7.2q.5-.1.6-1.6a2.5 2.5 0 0 1 4.8-1l2.6.9.3.9-2.9-.3"
        "q.9 7-5.4 7.5v4.2h1.7-1.7v-4.2l-2-.1-.6 4.3h1.5-1.5l.6-4.3Q6.4 13 1.2 10.8z",
    ),
}


class _Style(NamedTuple):
    colour: str
    fill: str
    boxed: bool


class _Group(NamedTuple):
    heading: str
    label: str
    size: Number


class IconArray(Displayed):
    """Whole counts as rows of icons, with a key that gives each count.

    Args:
        groups: A count for each label, or a dict of such counts for each of two classes.
            Live counts must keep the same total at every setting.
        icon: `"person"`, `"dot"` or `"bird"`.
        styles: One for each group, such as `"orange outline boxed"`: a colour (`blue`, `orange`,
            `green`, `purple`, `grey`), a fill (`solid`, `outline`, `half`) and perhaps `boxed`.
            No two may differ in colour alone.
        columns: How many icons make a row.
        first: Draw only so many icons, and say how many are left out. The total may then be
            any larger number, and live. Put the rare groups first.

    >>> IconArray({"caught killers": 3, "free killers": 1, "others": 96}, icon="bird").total
    100
    >>> IconArray({"ill": {"positive": 4, "negative": 1}, "well": {"positive": 9}}).total
    14
    """

    def __init__(
        self,
        groups: Mapping[Any, Any],
        *,
        icon: str = "person",
        styles: Sequence[str] | None = None,
        columns: int | None = None,
        first: int | None = None,
    ) -> None:
        classes = groups if parts.is_nested(groups) else {"": groups}
        self._groups = [
            _Group(parts.text_of(heading), parts.text_of(label), _count(label, count))
            for heading, members in classes.items()
            for label, count in members.items()
        ]
        total = sum((group.size for group in self._groups), Fraction(0))
        self.total = int(default(total)) if first is None else first
        if not 1 <= self.total <= MOST_ICONS:
            raise ValueError(f"an icon array holds 1 to {MOST_ICONS:,} icons, not {self.total:,}")
        self._left_out = None if first is None else total - first
        if first is None:
            require(
                1 - less(total, self.total) - less(self.total, total), "the total must not change"
            )
        else:
            require(1 - less(total, first), f"there are fewer than {first:,} icons to draw")
        self._icon = _ICONS[parts.one_of(icon, _ICONS, "an icon")]
        self._styles = _read_styles(styles or self._default_styles(), len(self._groups))
        self._columns = self._default_columns() if columns is None else columns
        if not isinstance(self._columns, int) or self._columns < 1:
            raise ValueError(f"columns must be a positive whole number, not {columns!r}")

    def draw(self, canvas: Canvas) -> str:
        sizes = ", ".join(str(default(group.size)) for group in self._groups)
        canvas.plotted["icons"] = f"{self.total} in groups of {sizes}"
        columns, width = self._columns, self._icon.width
        rows = -(-self.total // columns)
        starts: Iterable[Number] = accumulate(
            (group.size for group in self._groups[:-1]), initial=Fraction(0)
        )
        if self._left_out is not None:
            starts = (minimum(start, self.total) for start in starts)
        corners = [self._corner(index) for index in (*starts, Fraction(self.total))]
        shapes = ""
        for index, ((x, y), (end_x, end_y)) in enumerate(pairwise(corners)):
            # The outline of a run of cells, like that of selected text. It has no area if empty.
            run = ["M", x, " ", y, f"H{columns}V", end_y, "H", end_x, "v1H0V", y, "v1H", x, "z"]
            shapes += (
                f'<pattern id="{canvas.block}-icon{index}" width="1" height="1" '
                f'patternUnits="userSpaceOnUse" viewBox="0 0 {width} {_CELL_HEIGHT}" '
                f'preserveAspectRatio="none">{self._glyph(self._styles[index])}</pattern>'
                f'<path fill="url(#{canvas.block}-icon{index})" {canvas.attributes(d=run)}/>'
            )
        crowd = (
            f'<svg viewBox="0 0 {columns} {rows}" preserveAspectRatio="none" '
            f'style="--across:{columns * width};--down:{rows * _CELL_HEIGHT}">{shapes}</svg>'
        )
        if self._left_out is None:
            return f'<div class="bd-icons">{crowd}{self._key(canvas)}</div>'
        style = canvas.attributes(style=["--cut:", less(0, self._left_out)])
        rest = canvas.number(self._left_out, "count", "not drawn")
        crowd += f'<div class="bd-left-out">{canvas.label("not drawn")} <b>{rest}</b></div>'
        return f'<div class="bd-icons bd-cut" {style}>{crowd}{self._key(canvas)}</div>'

    def _corner(self, index: Number) -> tuple[Number, Number]:
        row = floor(index / self._columns)
        return index - row * self._columns, row

    def _glyph(self, style: _Style) -> str:
        box = f'<rect width="{self._icon.width}" height="{_CELL_HEIGHT}"/>' if style.boxed else ""
        icon = f'<path d="{self._icon.outline}"/>' * (2 if style.fill == "half" else 1)
        return f'<g class="bd-icon bd-{style.colour} bd-{style.fill}">{box}{icon}</g>'

    def _key(self, canvas: Canvas) -> str:
        names = parts.Names(canvas)
        html = ""
        styled = zip(self._groups, self._styles, strict=True)
        for heading, pairs in groupby(styled, lambda pair: pair[0].heading):
            members = list(pairs)
            title = ""
            if heading:
                members.sort(key=lambda pair: _FILLS.index(pair[1].fill))
                size = names.number(sum(group.size for group, _ in members), "count", heading)
                title = f'<div class="bd-class">{canvas.label(heading)} <b>{size}</b></div>'
            entries = parts.legend(
                (
                    f'<svg viewBox="0 0 {self._icon.width} {_CELL_HEIGHT}">'
                    f"{self._glyph(style)}</svg>",
                    f"{canvas.label(group.label)} "
                    f"<b>{names.number(group.size, 'count', heading, group.label)}</b>",
                )
                for group, style in members
            )
            html += f"<div>{title}{entries}</div>"
        return f'<div class="bd-key">{html}</div>'

    def _default_columns(self) -> int:
        if self.total <= 60:
            return min(self.total, 10)
        if self.total <= 240:
            return 20
        return 50 if self._icon.width < _CELL_HEIGHT or self.total > 1000 else 40

    def _default_styles(self) -> list[str]:
        headings = list(dict.fromkeys(group.heading for group in self._groups))
        labels = list(dict.fromkeys(group.label for group in self._groups))
        if headings == [""] and len(labels) <= 2:
            return ["blue", _REST][: len(labels)]
        if headings == [""] and len(labels) <= len(_STYLES) + 1:
            return [*_STYLES[: len(labels) - 1], _REST]
        if len(headings) > len(_HUES) or len(labels) > len(_FILLS):
            raise ValueError(
                "icons can tell apart six groups, or two classes that share three labels; "
                "merge some groups or give styles"
            )
        return [
            f"{_HUES[headings.index(group.heading)]} {_FILLS[labels.index(group.label)]}"
            for group in self._groups
        ]


def _count(label: str, count: object) -> Number:
    number = parts.measure(count)
    cause = f"the count of {label!r} must be whole and not negative, not {default(number)}"
    require(1 - less(number, 0), cause)
    require(1 - less(floor(number), number), cause)
    return number


def _read_styles(texts: Sequence[str], groups: int) -> list[_Style]:
    if isinstance(texts, str | Mapping) or len(texts) != groups:
        raise ValueError(f"styles must be a list of {groups}, one for each group")
    styles = []
    for text in texts:
        known = (*parts.COLOURS, *_FILLS, "boxed")
        words = [parts.one_of(word, known, "an icon style") for word in text.split()]
        colour = next((word for word in words if word in parts.COLOURS), "blue")
        fill = next((word for word in words if word in _FILLS), "solid")
        styles.append(_Style(colour, fill, "boxed" in words))
    if len({(style.fill, style.boxed) for style in styles}) < groups:
        raise ValueError("two styles differ in colour at most; vary outline, half or boxed too")
    return styles
