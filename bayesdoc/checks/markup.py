"""Which HTML a page may hold, however it is written, and how little of it a translation may add."""

import re
from collections.abc import Iterable, Iterator

from bayesdoc.render.reading import Reading, Tag
from bayesdoc.source.boxes import KINDS
from bayesdoc.source.findings import Finding
from bayesdoc.source.model import Section

# What Markdown's own marks make. Any translation may use these.
_PLAIN = frozenset([
    "p", "em", "strong", "a", "code", "pre", "br", "hr", "blockquote", "ul", "ol", "li", "dl", "dt",
    "dd", "table", "thead", "tbody", "tr", "th", "td", "del", "ins", "mark", "sub", "sup", "abbr",
    "cite", "typed", "span", "summary",
])  # fmt: skip
_OTHERS = frozenset([
    "h1", "h2", "h3", "h4", "h5", "h6", "div", "section", "aside", "details", "figure",
    "figcaption", "img", "picture", "video", "audio", "source", "track", "b", "i", "u", "s", "q",
    "small", "big", "tt", "kbd", "samp", "var", "dfn", "bdi", "bdo", "wbr", "ruby", "rt", "rp",
    "center", "font", "time", "address", "caption", "colgroup", "col", "tfoot", "label", "input",
    "progress", "meter",
])  # fmt: skip
_ACTIVE = ("script", "style", "foreignObject", "animate", "set", "use", "image")
_LOADING = re.compile(r"on\w+|srcset|srcdoc|poster|background|ping|formaction|xlink:href")
_FLAGS = (
    "checked", "disabled", "open", "hidden", "download", "controls", "loop", "muted", "reversed",
)  # fmt: skip
_PLAIN_CLASSES = frozenset(["admonition", "admonition-title", "highlight", *KINDS])
_NUMBERED = re.compile(r"(?<=__tabbed_)[\d_]+|(?<=fnref)\d+|^\d+:\d+$")


def _line(section: Section, tag: Tag, text: str) -> int:
    values = (word for _, value in tag.attributes for word in value.split() if len(word) > 2)
    clues = [*values, f"<{tag.name}", *(name for name, _ in tag.attributes), ""]
    clue = next(clue for clue in clues if clue in section.markdown)
    return section.line_of(text.strip().split("\n")[0], clue)


def html(section: Section, reading: Reading) -> Iterator[Finding]:
    for tag, text in reading.tags.items():
        if cause := _refusal(tag):
            yield section.finding(_line(section, tag, text), cause)


def _refusal(tag: Tag) -> str:
    if tag.name in (*_ACTIVE, "iframe", "object", "embed", "form", "link", "meta", "base"):
        return (
            f"'<{tag.name}>' is not allowed: a page's text runs and loads nothing. Link to it, "
            'print it from a block with html="on", or use extra_css or extra_javascript.'
        )
    if tag.is_html and tag.name not in _PLAIN | _OTHERS:
        return f"'<{tag.name}>' is not allowed: a browser would hide it. For the sign, write &lt;."
    for name, value in tag.attributes:
        if _LOADING.fullmatch(name) or (
            name == "style" and re.search(r"url|image|\\", value, re.I)
        ):
            return f"'{name}=' is not allowed: a page's text runs and loads nothing. Remove it."
        if value in (name, "") and name not in (*_FLAGS, "class", "markdown"):
            return (
                f"'{name}' would be taken for an attribute, and not be shown. "
                r"For the signs, write \{ or &lt;."
            )
    return ""


def _kind(tag: Tag) -> Tag:
    """Without the numbers that depend on the rest of the page."""
    kept = (pair for pair in tag.attributes if (tag.name, pair[0]) != ("li", "value"))
    return tag._replace(attributes=tuple((name, _NUMBERED.sub("", text)) for name, text in kept))


def _is_plain(tag: Tag) -> bool:
    def is_plain(name: str, value: str) -> bool:
        if name == "class":
            is_highlight = tag.name == "span" and re.fullmatch("[a-z][a-z0-9]{0,2}", value)
            return bool(is_highlight) or _PLAIN_CLASSES.issuperset(value.split())
        is_alignment = name == "style" and re.fullmatch(r"text-align: \w+;", value)
        return bool(is_alignment) or name in ("start", "open")

    is_box = tag.name in ("div", "details") and bool(tag.attributes)
    return (tag.name in _PLAIN or is_box) and all(is_plain(*pair) for pair in tag.attributes)


def added(section: Section, reading: Reading, english: Iterable[Reading]) -> Iterator[Finding]:
    """A translation may copy the English page's tags and attributes, and bring none of its own."""
    own = {
        tag: text
        for tag, text in reading.tags.items()
        if not _is_plain(tag) and tag.attributes != (("id", section.id),)
    }
    known = {_kind(tag) for other in english for tag in other.tags} if own else set()
    for tag, text in own.items():
        if _kind(tag) not in known and not _refusal(tag):
            mend = "Copy its tags and attributes, and translate only the words."
            if re.fullmatch(r"h\d", tag.name):
                mend = "End this heading with the {#id} of the English one."
            message = f"'{tag}' is not allowed: the English page has no such markup. {mend}"
            yield section.finding(_line(section, tag, text), message)
