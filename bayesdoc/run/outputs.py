"""What a block shows, in the order in which a notebook would: text, figures and rich results."""

import re
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass, field
from hashlib import sha256
from html import escape
from io import StringIO
from typing import Any, NamedTuple

from matplotlib import pyplot
from matplotlib.artist import Artist
from matplotlib.container import Container
from matplotlib.figure import Figure
from turbohtml import Element, parse_fragment

from bayesdoc.present import figures
from bayesdoc.present.canvas import Canvas
from bayesdoc.present.tex import convert
from bayesdoc.present.tokens import without_reserved
from bayesdoc.run.showing import MAX_CHARACTERS, is_diagram
from bayesdoc.source.settings import Extensions

_ADDRESS_IN_MEMORY = re.compile(r" at 0x[0-9a-fA-F]+")
_COLOURS = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")
_REMOTE = re.compile(
    r"""(?:\s(?:src|srcset|poster|data)=|<link[^>]*href=|url\()["']?(?:https?:)?//"""
)
_RICH = {
    "text/html": "html", "text/markdown": "markdown", "image/svg+xml": "svg", "text/latex": "latex",
    "image/png": "png", "image/jpeg": "jpeg", "application/javascript": "javascript",
}  # fmt: skip


class Raw(NamedTuple):
    """A result that stays in English, like the code."""

    content: str
    is_html: bool = False

    @property
    def lines(self) -> list[str]:
        text = parse_fragment(self.content).to_text() if self.is_html else self.content
        return [" ".join(line.split()) for line in text.split("\n") if line.strip()]


@dataclass
class Outputs:
    block: str
    extensions: Extensions
    shown: list[Raw | Canvas] = field(default_factory=list)
    _printed: StringIO = field(default_factory=StringIO)
    _drawn: list[Figure] = field(default_factory=list)

    @property
    def lines(self) -> list[str]:
        return [line for shown in self.shown if isinstance(shown, Raw) for line in shown.lines]

    @contextmanager
    def capturing(self) -> Iterator[None]:
        with redirect_stdout(self._printed):
            yield
            self.show_figures()
        if sum(len(raw.content) for raw in self.shown if isinstance(raw, Raw)) > MAX_CHARACTERS:
            raise ValueError(f"its output is over {MAX_CHARACTERS:,} characters; show a part of it")

    def show_figures(self) -> None:
        """Like Jupyter, show each figure that is open, and close it."""
        self._take_printed()
        for figure in map(pyplot.figure, pyplot.get_fignums()):
            if figure.axes and figure not in self._drawn:
                self.display(figure)
        pyplot.close("all")

    def write(self, text: str) -> None:
        self._printed.write(text)

    def display(self, thing: Any) -> None:
        self._take_printed()
        if isinstance(thing, Figure):
            canvas = self._canvas()
            canvas.html, canvas.is_fixed = figures.draw(thing, canvas), True
            self._drawn.append(thing)
        elif is_diagram(thing):
            canvas = self._canvas()
            canvas.html = thing.draw(canvas)
        elif rich := next(_rich_forms(thing), None):
            self._add_rich(*rich)
        elif not _is_drawn_anyway(thing):
            self.write(f"{thing!r}\n")

    def _take_printed(self) -> None:
        text = _ADDRESS_IN_MEMORY.sub("", _COLOURS.sub("", self._printed.getvalue()))
        self._printed.seek(0)
        self._printed.truncate()
        # A progress bar writes over its line.
        text = without_reserved(re.sub(r"(?m)^.*\r(?!$)", "", text.replace("\r\n", "\n")))
        last = self.shown[-1] if self.shown else None
        if isinstance(last, Raw) and not last.is_html:
            self.shown[-1] = Raw(last.content + text)
        elif text.strip():
            self.shown.append(Raw(text))

    def _canvas(self) -> Canvas:
        earlier = sum(isinstance(other, Canvas) for other in self.shown)
        self.shown.append(
            canvas := Canvas(f"{self.block}--{earlier + 1}" if earlier else self.block)
        )
        return canvas

    def _add_rich(self, kind: str, content: str | bytes) -> None:
        if kind == "application/javascript":
            raise ValueError("its result is a script, which a page does not run; use a figure")
        if kind.startswith("image/"):
            data = content.encode() if "svg" in kind and isinstance(content, str) else content
            encoded = data if isinstance(data, str) else b64encode(data).decode()
            canvas = self._canvas()
            canvas.html, canvas.is_fixed = (
                f'<img alt="" src="data:{kind};base64,{escape(encoded)}">',
                True,
            )
            canvas.plotted["image"] = f"digest {sha256(encoded.encode()).hexdigest()[:6]}"
        elif kind == "text/latex":
            math = convert(str(content).strip().strip("$"), True)
            self.shown.append(Raw(f'<div class="bd-formula" tabindex="0">{math}</div>', True))
        elif kind == "text/markdown":
            self.shown.append(as_html(self.extensions.html(str(content))))
        else:
            self.shown.append(as_html(str(content)))


def as_html(html: str) -> Raw:
    """Parsed and written again, so that a tag left open cannot swallow the page."""
    if _REMOTE.search(html):
        raise ValueError("its HTML loads something from another site, which no page may do")
    root = parse_fragment(without_reserved(html)).remove("style[scoped]")
    for table in root.select("table"):
        table.attrs.pop("border", None)
        table.wrap(Element("div", {"class": "bd-table", "tabindex": "0"}))
    return Raw(root.inner_html, is_html=True)


def _is_drawn_anyway(thing: Any) -> bool:
    """What `plot` or `hist` returns, whose picture follows."""
    is_many = isinstance(thing, list | tuple) or getattr(thing, "dtype", None) == "object"
    parts = thing.flat if is_many and hasattr(thing, "flat") else thing if is_many else ()
    return isinstance(thing, Artist | Container) or any(map(_is_drawn_anyway, parts))


def _rich_forms(thing: Any) -> Iterator[tuple[str, str | bytes]]:
    """By Jupyter's protocol, the richest first."""
    bundle = _call(thing, "_repr_mimebundle_", include=None, exclude=None) or {}
    for kind, name in _RICH.items():
        if content := bundle.get(kind) or _call(thing, f"_repr_{name}_"):
            yield kind, content


def _call(thing: Any, method: str, **options: None) -> Any:
    result = getattr(thing, method)(**options) if hasattr(type(thing), method) else None
    return result[0] if isinstance(result, tuple) else result
