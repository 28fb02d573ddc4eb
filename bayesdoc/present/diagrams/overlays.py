"""What lies over a chart's plot as HTML: short notes, and handles to drag."""

from dataclasses import dataclass

from bayesdoc.live.recording import Live
from bayesdoc.present.canvas import Canvas
from bayesdoc.present.diagrams import parts
from bayesdoc.present.diagrams.axis import Axis
from bayesdoc.probability.arithmetic import Number, default

SIDES = ("above", "below", "left", "right", "over")


@dataclass(frozen=True)
class Note:
    x: Number
    y: Number
    words: str
    side: str
    colour: str

    def __post_init__(self) -> None:
        parts.one_of(self.side, SIDES, "a side")
        parts.one_of(self.colour, parts.COLOURS, "a colour")

    def html(self, canvas: Canvas, x: Axis, y: Axis) -> str:
        return (
            f'<span class="bd-callout bd-side-{self.side} bd-{self.colour}" dir="auto" '
            f"{_position(canvas, x.place(self.x), y.place(self.y))}>"
            f"{canvas.label(parts.text_of(self.words))}</span>"
        )


@dataclass(frozen=True)
class Handle:
    x: Number | None
    y: Number | None
    label: str
    colour: str

    def __post_init__(self) -> None:
        parts.one_of(self.colour, parts.COLOURS, "a colour")
        if not parts.text_of(self.label) or (self.x is None and self.y is None):
            raise ValueError("a handle needs a label, and an x or a y or both")
        is_live = isinstance(self.x, Live) or isinstance(self.y, Live)
        if is_live and not (_control_of(self.x) or _control_of(self.y)):
            raise ValueError("a handle's x or y is a control itself, not a value computed from one")

    def html(self, canvas: Canvas, x: Axis, y: Axis) -> str:
        # The script needs each axis's ends, to turn a finger's place into a value.
        bound = "".join(
            f' data-{name}="{control} {float(axis.low)!r} {float(axis.high)!r}"'
            for name, value, axis in (("x", self.x, x), ("y", self.y, y))
            if (control := _control_of(value))
        )
        kind = " bd-level" if self.x is None else " bd-upright" if self.y is None else ""
        across = 96 if self.x is None else x.place(self.x)
        up = 94 if self.y is None else y.place(self.y)
        name = f'<span hidden="">{canvas.label(self.label)}</span>'
        widget = bound and ' data-widget="handle"'
        return (
            f'<span class="bd-handle{kind} bd-{self.colour}"{widget}{bound} '
            f"{_position(canvas, across, up)}>{name}</span>"
        )


def layer(canvas: Canvas, overlays: tuple[Note | Handle, ...], x: Axis, y: Axis) -> str:
    for index, overlay in enumerate(overlays):
        places = (value for value in (overlay.x, overlay.y) if value is not None)
        canvas.plotted[f"overlay.{index}"] = ", ".join(
            f"{float(default(value)):.4g}" for value in places
        )
    html = "".join(overlay.html(canvas, x, y) for overlay in overlays)
    return html and f'<div class="bd-overlay bd-extra">{html}</div>'


def _position(canvas: Canvas, across: object, up: object) -> str:
    return canvas.attributes(style=["--x:", across, ";--y:", up])


def _control_of(value: Number | None) -> str:
    node = value.recording.nodes[value.node] if isinstance(value, Live) else ("",)
    return str(node[1]) if node[0] == "input" else ""
