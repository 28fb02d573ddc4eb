"""What the course adds to Markdown's HTML: options, captions, titles, and right-to-left order."""

import re
from collections.abc import Callable, Mapping
from html import escape

from turbohtml import Comment, Element, Text

from bayesdoc.present.tokens import TOKEN, any_of, mark
from bayesdoc.render.reading import REMOTE_EMOJI, WORDED_ATTRIBUTES
from bayesdoc.source.boxes import KINDS
from bayesdoc.source.inline import EMPTY_COMMENT

_VALUE, _PIECE = any_of("v"), any_of("vi")
_OPERATOR = " ?[-–/:×÷+−=≈] ?"
# A range, a ratio, a small sum, an angle or Beta(a, b) must read left to right as a whole.
_RUN_OF_VALUES = re.compile(
    rf"(?:(?<![^\s(>])[−+](?={_VALUE})|(?={_VALUE}(?:°|{_OPERATOR}{_VALUE})))"
    rf"{_VALUE}°?(?:{_OPERATOR}{_VALUE}°?)*"
    rf"|(?<![A-Za-z])[A-Za-z]+\({_PIECE}(?:[,;] ?{_PIECE})*\)"
)
_SLASH_BETWEEN_VALUES = re.compile(rf"(?P<before>{_VALUE}\)?) ?/ ?(?=\(?{_VALUE})")
# Browsers would break the line between a formula and a Hebrew prefix, or the stop that follows.
_WITH_NEIGHBOURS = re.compile(f"(?:[א-ת]{{1,4}}[־-])?({any_of('i')})[.,:;?)،؛؟]*")
_STANDS_ALONE = re.compile(any_of("bde"))
_QUOTE = re.compile("[\"']")
Caption = tuple[str, str]
"""The HTML of a picture's alt text, and of the words below it."""


def shape_words(root: Element, strings: Mapping[str, str]) -> None:
    """What any copy of a page needs: our words for Markdown's English ones, and no leftovers."""
    for comment in [node for node in root.descendants if isinstance(node, Comment)]:
        comment.extract()
    for name in WORDED_ATTRIBUTES:
        for element in root.select(f'[{name}*="{EMPTY_COMMENT}"]'):
            element.attrs[name] = (element.attr(name) or "").replace(EMPTY_COMMENT, "")
    root.remove("p:empty:not([id])").strip_tags("typed")
    for emoji in root.select(REMOTE_EMOJI):
        emoji.replace_with(Text(emoji.attr("alt") or ""))  # Its picture is on another site.
    for title in root.select(".admonition > .admonition-title, details[class] > summary"):
        box = title.parent
        assert isinstance(box, Element)
        for kind in filter(box.has_class, KINDS):
            if title.text == kind.capitalize() and kind == "cards":
                title.extract()
            elif title.text == kind.capitalize() and f"page.{kind}" in strings:
                title.text = strings[f"page.{kind}"]
    for link in root.select(".footnote-backref"):
        link.attrs["title"] = strings["page.back"]
    for tick in root.select(".task-list-item input"):
        tick.attrs["aria-label"] = strings["page.done" if tick.checked else "page.to_do"]
    for source in root.select("cite"):
        source.attrs["dir"] = "auto"


def shape_division(root: Element, sign: str) -> None:
    """Gives a slash between two values the language's own sign."""
    if sign == "/":
        return
    for node in [node for node in root.descendants if isinstance(node, Text)]:
        node.data = _SLASH_BETWEEN_VALUES.sub(rf"\g<before> {sign} ", node.data)


def shape_text(root: Element, is_left_to_right: bool, is_formula: Callable[[str], bool]) -> None:
    """Leaves the marks `ltr` and `together`, each with an end, for the caller to fill."""

    def keep_together(match: re.Match[str]) -> str:
        is_needed = match[0] != match[1] and is_formula(match[1])
        return f"{mark('together')}{match[0]}{mark('/together')}" if is_needed else match[0]

    for node in [node for node in root.descendants if isinstance(node, Text)]:
        text = before = node.data
        # In Hebrew, a straight quote may mark an acronym.
        if is_left_to_right and _QUOTE.search(text) and not _is_code(node):
            text = curled(text, is_at_start=node.previous_sibling is None)
        if TOKEN.search(text):
            text = _RUN_OF_VALUES.sub(rf"{mark('ltr')}\g<0>{mark('/ltr')}", text)
            text = _WITH_NEIGHBOURS.sub(keep_together, text)
        if text != before:
            node.data = text


def _is_code(node: Text) -> bool:
    return bool(node.parent and node.parent.closest("code, pre, kbd, samp"))


def curled(text: str, is_at_start: bool) -> str:
    def curl(quote: re.Match[str]) -> str:
        before = text[max(0, quote.start() - 2) : quote.start()]
        is_opening = re.search(r"""[\s(\[]["']?$""", before) if before else is_at_start
        return {'"': "”“", "'": "’‘"}[quote[0]][bool(is_opening)]

    return _QUOTE.sub(curl, text)


def take_captions(root: Element) -> dict[str, Caption]:
    """Remove each figure box, and return it by the token of the block above."""
    captions = {}
    for box in root.select("p + .admonition.figure"):
        above = next(node for node in box.previous_siblings if isinstance(node, Element))
        alt = box.select(".admonition-title")[0].extract()
        captions[above.text] = alt.inner_html, box.extract().inner_html
    return captions


def shape_layout(root: Element) -> None:
    for table in root.select("table:not(.highlighttable)"):
        table.wrap(Element("div", {"class": "bd-table", "tabindex": "0"}))
    for options in root.select("ul"):
        items = [item for item in options if isinstance(item, Element)]
        if all(re.match(rf"\s*{any_of('a')}", item.text) for item in items):
            options.add_class("bd-options")
            for item in items:
                _shape_option(item)
    # A block or a displayed formula is a `div`, which a `p` may not hold.
    for paragraph in root.select("p"):
        if _STANDS_ALONE.fullmatch(text := paragraph.text.strip()) and not paragraph.attrs:
            paragraph.unwrap()
        elif _STANDS_ALONE.search(text):
            paragraph.tag = "div"
            paragraph.add_class("bd-paragraph")


def _shape_option(item: Element) -> None:
    first = item.select_one(":scope > p") or item
    [answer] = re.findall(rf"^\s*({any_of('a')})", first.text)
    words = first.inner_html.replace(answer, "", 1)
    first.set_inner_html(f"<label>{escape(answer)}<span>{words}</span></label>")
    if first != item:
        first.unwrap()


def leave_out(link: Element) -> None:
    """Keep the words of a link to a lesson that is left out, unless they only pointed to it."""
    card, paragraph = link.closest(".cards li"), link.closest("p, li")
    is_title = card and card.text.strip().startswith(link.text)
    pointer = (
        card
        if is_title
        else paragraph
        if paragraph and paragraph.text.strip() == link.text
        else None
    )
    if pointer is None or TOKEN.search(pointer.text):
        link.unwrap()
        return
    while (outer := pointer.parent) and outer.parent and outer.text.strip() == pointer.text.strip():
        assert isinstance(outer, Element)
        pointer = outer
    pointer.extract()
