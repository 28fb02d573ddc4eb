"""The things drawn on a chart, and their SVG. The plot is 100 units square, with y upwards."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from bayesdoc.present.canvas import Canvas
from bayesdoc.present.diagrams import traces
from bayesdoc.present.diagrams.axis import Axis
from bayesdoc.present.plotted import Series, summary
from bayesdoc.probability.arithmetic import Number, default

_SWATCHES = {
    "line": "M0 50H100",
    "horizontal": "M0 50H100",
    "vertical": "M50 0V100",
    "segments": "M50 0V100",
    "points": "M50 50h.01",
}
_BLOCK = "M10 0H90V100H10z"


@dataclass(frozen=True)
class Mark:
    kind: str
    xs: Sequence[Number]
    ys: Sequence[Number]
    ends: Sequence[Number]
    """The other y of each segment, or the floor of an area or of columns."""
    label: str
    colour: str
    variant: int
    """Which dash, shape or hatching tells it from others of its kind."""
    value: object = None
    format: str | None = None
    """With a format, the legend shows the value beside the label."""
    is_faint: bool = False

    @property
    def spots(self) -> list[Fraction]:
        """Its x values at the default settings."""
        return traces.spots(self.xs) if self.is_traced else list(map(default, self.xs))

    @property
    def is_traced(self) -> bool:
        """Whether it holds arrays, and not lists of single numbers."""
        return hasattr(self.xs, "ndim")

    def resembles(self, other: "Mark") -> bool:
        """Whether the two need different dashes, shapes or hatchings to be told apart."""
        if self.kind == other.kind == "columns":
            return self.spots == other.spots
        return self.kind == other.kind or {self.kind, other.kind} == {"vertical", "horizontal"}

    def summary(self, x: Axis, y: Axis) -> str:
        """What the ledger pins of it, at the default settings."""
        if self.is_traced:
            return traces.pinned(
                self.xs, self.ys, self.ends if self.kind == "segments" else None, x, y
            )
        ys = [*self.ys, *self.ends] if self.kind == "segments" else self.ys
        coordinates = (
            Series(name, [float(default(v)) for v in values], (float(on.low), float(on.high)))
            for name, values, on in (("x", self.xs, x), ("y", ys, y))
        )
        return summary(max(len(self.xs), len(self.ys)), "point", *coordinates)

    def path(self, x: Axis, y: Axis, column: tuple[Number, Number]) -> list[object]:
        """`column` is how far a column's two sides lie from its x, in the plot's units."""
        if self.is_traced:
            return [traces.path(self.kind, self.xs, self.ys, self.ends, x, y, column)]
        xs = [x.place(value) for value in self.xs]
        ys = [y.place(value) for value in self.ys]
        ends = [y.place(value) for value in self.ends]
        if self.kind == "vertical":
            return ["M", xs[0], " 0V100"]
        if self.kind == "horizontal":
            return ["M0 ", ys[0], "H100"]
        if self.kind == "band":
            return ["M", xs[0], " 0V100H", xs[1], "V0z"]
        pieces: list[tuple[object, ...]]
        if self.kind == "points":
            # A point is the cap of a tiny stroke; PDF readers drop one with no length at all.
            pieces = [("M", a, " ", b, "h.01") for a, b in zip(xs, ys, strict=True)]
        elif self.kind == "segments":
            pieces = [("M", a, " ", b, "V", c) for a, b, c in zip(xs, ys, ends, strict=True)]
        elif self.kind == "columns":
            pieces = [
                ("M", a + column[0], " ", ends[0], "V", b, "H", a + column[1], "V", ends[0])
                for a, b in zip(xs, ys, strict=True)
            ]
        else:
            pieces = [(" " if i else "M", xs[i], " ", ys[i]) for i in range(len(xs))]
            if self.kind == "area":
                pieces.append(("V", ends[0], "H", xs[0], "z"))
        return [part for piece in pieces for part in piece]

    def svg(self, canvas: Canvas, path: Sequence[object]) -> str:
        shape = f"<path {canvas.attributes(d=path)}/>"
        # A hollow point is a solid one with a smaller one, in the page's colour, on top.
        is_hollow = self.kind == "points" and self.variant % 4 > 1
        look = f"bd-{self.colour} bd-v{self.variant % 4}" + " bd-faint" * self.is_faint
        look += " bd-many" * (getattr(self.ys, "ndim", 1) > 1)
        return (
            f'<svg class="bd-mark bd-{self.kind} {look}" '
            f'viewBox="0 0 100 100" preserveAspectRatio="none">{shape * (1 + is_hollow)}</svg>'
        )

    def swatch(self, canvas: Canvas) -> str:
        return self.svg(canvas, [_SWATCHES.get(self.kind, _BLOCK)])


class Ribbon(Mark):
    """The areas under two curves, in one path. Where they overlap, they cancel."""

    def summary(self, x: Axis, y: Axis) -> str:
        return Mark.summary(replace(self, kind="segments"), x, y)

    def path(self, x: Axis, y: Axis, column: tuple[Number, Number]) -> list[object]:
        areas = (replace(self, kind="area", ys=ys, ends=[y.low]) for ys in (self.ys, self.ends))
        return [part for area in areas for part in Mark.path(area, x, y, column)]

    def svg(self, canvas: Canvas, path: Sequence[object]) -> str:
        return Mark.svg(replace(self, kind="ribbon bd-extra"), canvas, path)
