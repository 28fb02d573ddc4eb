"""Markdown for scripts that put no spaces between words, such as Chinese and Japanese."""

import re
from typing import Any
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.inlinepatterns import InlineProcessor, SimpleTagInlineProcessor

# Han, kana, and their full-width punctuation. Korean has spaces, and Thai ends a clause with one.
_SIGNS = "\u2e80-\u30ff\u3400-\u9fff\uf900-\ufaff\uff00-\uff9f\U00020000-\U0003ffff"
_SIGN, _UNSPACED = f"[{_SIGNS}]", f"[{_SIGNS}\u0e00-\u109f\u1780-\u17ff]"
_LATIN = "[A-Za-z0-9_]"
_MARK = r"(?:[^\w\s]|_)"  # Punctuation, or the edge of a number, a link or emphasis.
_BREAK = rf"(?<={_SIGN}) ?\r?\n *(?={_SIGN}|{_MARK})|(?<={_MARK}) ?\r?\n *(?={_SIGN})"


def has_unspaced(text: str) -> bool:
    return bool(re.search(_UNSPACED, text))


def closed_up(text: str) -> str:
    """Without the line breaks that do not stand for a space."""
    return re.sub(_BREAK, "", text)


class _Closing(InlineProcessor):
    def handleMatch(self, m: re.Match[str], data: str) -> tuple[Element | str, int, int]:  # type: ignore[override]
        return "", *m.span()


class _Starred(SimpleTagInlineProcessor):
    """Markdown wants a space outside stars that hold punctuation, as in 叫作**“先验”**的."""

    def __init__(self, stars: str, tag: str) -> None:
        mark = rf"(?<!\*){re.escape(stars)}(?!\*)"
        super().__init__(rf"({mark})(?!\s)(.+?)(?<!\s){mark}", tag)

    def handleMatch(self, m: re.Match[str], data: str) -> Any:  # type: ignore[override]
        is_ours = "***" not in data and re.search(_UNSPACED, data)
        return super().handleMatch(m, data) if is_ours else (None, None, None)


def _between(mark: str) -> str:
    """Marks that touch an unspaced sign on the outside, where Markdown sees one long word."""
    inside = rf"{mark}([^\s_](?:[^_]*[^\s_])?){mark}"
    touching = rf"(?<={_UNSPACED})|(?={mark}[^_]+{mark}{_UNSPACED})"
    return rf"(?<!{_LATIN})({touching}){inside}(?!{_LATIN})"


class UnspacedScripts(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        # After code, links and hard breaks have been taken out, and before Markdown's own emphasis.
        patterns = md.inlinePatterns
        patterns.register(_Closing(_BREAK), "unspaced-break", 75)
        patterns.register(SimpleTagInlineProcessor(_between("__"), "strong"), "unspaced-strong", 74)
        patterns.register(SimpleTagInlineProcessor(_between("_"), "em"), "unspaced-em", 73)
        patterns.register(_Starred("**", "strong"), "unspaced-stars", 72)
        patterns.register(_Starred("*", "em"), "unspaced-star", 71)
