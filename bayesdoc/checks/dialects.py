"""Name the syntax that Markdown did not take, and that a reader would see raw or not at all."""

import re
from collections import Counter
from collections.abc import Iterator
from textwrap import dedent
from typing import NamedTuple

from bayesdoc.present.tokens import TOKEN
from bayesdoc.render.reading import Reading
from bayesdoc.source.findings import Finding
from bayesdoc.source.model import Section, Verbatim


class Syntax(NamedTuple):
    pattern: str
    name: str
    mend: str = ""
    extension: str = ""
    """What renders it, if anything does. `mend` is then for when that is already on."""


_SWITCH_ON = "Add {} to markdown_extensions in mkdocs.yml."
_BLANK = "Leave a blank line above it, and indent what it holds by four spaces."
_BOX = 'Write a box: !!! note "Title", with its text indented below.'
_SYNTAXES = (
    Syntax(
        r"\^\[", "an inline footnote, from Pandoc", "Write [^name] here and '[^name]: text' below."
    ),
    Syntax(
        r"\[\^[^\]\s]+\]", "a footnote", "It has no text: add a line '[^name]: text'.", "footnotes"
    ),
    Syntax(r"^\[![A-Za-z]+\]", "an alert, from GitHub", _BOX),
    Syntax(r"^:{3,}", "a directive, from Pandoc, MyST or mkdocstrings", _BOX),
    Syntax(r"^/{3,}", "a block of pymdownx.blocks", f"Switch that extension on. Or else: {_BOX}"),
    Syntax(r"^\.\. [\w-]+::", "a directive, from reStructuredText", _BOX),
    Syntax(r"\{[a-z:]+\}(?=\ufffc)", "a role, from MyST", "Write $…$ or [words](page.md)."),
    Syntax(r"^\([\w-]+\)=$", "a target, from MyST", "End the heading with {#its-id}."),
    Syntax(r"\{%.*?%\}", "a tag, from Jinja or Liquid", "Pages are not templates. Remove it."),
    Syntax(r"-+8(?:<-+|←)", "a snippet", "Included text would miss the checks. Paste it in."),
    Syntax(r"\[-?@[\w:-]+[^\]]*\]", "a citation, from Pandoc", "Write <cite>Matthews 2000</cite>."),
    Syntax(r"^\[TOC\]$", "a table of contents", "The theme shows one beside the page. Remove it."),
    Syntax(r"\{(?:\+\+|--|~~|==|>>).", "CriticMarkup", "Close it.", "pymdownx.critic"),
    Syntax(r"^\*\[[^\]]+\]:", "an abbreviation", "Put it on a line of its own.", "abbr"),
    Syntax(r"^\[[ xX]\] ", "a task list", "Start the line with '- '.", "pymdownx.tasklist"),
    Syntax(
        r"^===[+!]* +[\"“]",
        "a tab",
        f"Its title takes straight quotes. {_BLANK}",
        "pymdownx.tabbed",
    ),
    Syntax(r"^: +\S", "a definition list", _BLANK, "def_list"),
    Syntax(r"~~\S[^~]*~~", "struck text", "Leave no space inside the marks.", "pymdownx.tilde"),
    Syntax(r"(?<![\w=])==\w[^=]*==", "marked text", "Leave no space inside.", "pymdownx.mark"),
    Syntax(r"\^\^\S[^^]*\^\^", "underlined text", "Leave no space inside.", "pymdownx.caret"),
    Syntax(r"\+\+\w+(?:\+\w+)*\+\+", "a key", "This one is unknown: use <kbd>.", "pymdownx.keys"),
    Syntax(
        r"(?<![\w:]):[a-z][a-z_-]{2,}:(?![\w:])",
        "an emoji",
        "No emoji has this name.",
        "pymdownx.emoji",
    ),
    Syntax(
        r"(?<!\w)\[[^\[\]]+\]\[[^\[\]]*\]",
        "a reference link",
        "Add a line '[name]: address' for it.",
    ),
    Syntax(r"\]\(", "a link that is not closed", "Write it like [words](page.md)."),
    Syntax(
        r"\{: ?\S[^{}]*\}|\{ ?[.#][A-Za-z][^{}]*\}",
        "an attribute list",
        "It must touch its link or image, or have a line of its own below a paragraph.",
    ),
    Syntax(
        r"^#{1,6} ",
        "a heading",
        "Start it at the left margin, or indent it by four spaces within a box.",
    ),
    Syntax(
        r"^(?:[-*+]|\d+\.) ",
        "a list",
        "Leave a blank line above it. If '38' is a number, use its placeholder.",
    ),
    Syntax(r"^(?:\d+|#)\) |^#\. ", "a list, from another Markdown", "Start each item with '1. '."),
    Syntax(r"\\[A-Za-z]{2,}\{", "TeX outside a formula", "Put $ on each side of the formula."),
)
_EITHER = "|".join(f"({syntax.pattern})" for syntax in _SYNTAXES)
# None starts with a letter, so most places need one test and not thirty.
_ANY = re.compile(rf"(?=[^\w\s]|^\d)(?:{_EITHER})", re.MULTILINE)


def raw_syntax(section: Section, reading: Reading) -> Iterator[Finding]:
    rows = (row.strip() for text in reading.paragraphs for row in text.split("\n"))
    for row in rows:
        for match in _ANY.finditer(row):
            line = section.line_of(row, match[0].strip())
            written = " ".join(text for number, text in section.lines if number == line)
            # What is spelled with a backslash or an entity is meant to show.
            if not re.search(r"\\[^\w\s]|&#?\w+;", written) or _is_unescaped(match[0], written):
                yield section.finding(line, _describe(section, match))


def footnotes(section: Section, reading: Reading) -> Iterator[Finding]:
    """Without their extension, Markdown takes a footnote's text for a link's address."""
    for line, text in () if "footnotes" in section.extensions.names else section.lines:
        if re.match(r"[ >]*\[\^[^\]]+\]:", text):
            yield section.finding(line, f"This is a footnote. {_SWITCH_ON.format('footnotes')}")


def _is_unescaped(text: str, written: str) -> bool:
    return bool(re.search(rf"(?<!\\){re.escape(text)}", written)) and text != "]("


def _describe(section: Section, match: re.Match[str]) -> str:
    _, name, mend, extension = _SYNTAXES[(match.lastindex or 1) - 1]
    if extension and extension not in section.extensions.names:
        mend = _SWITCH_ON.format(extension)
    text = section.spelled(match[0]).strip()
    mend = mend.replace("38", text[:-1]) if text[0].isdigit() else mend.partition(" If '38'")[0]
    return f"'{text}' would show as it is typed. It is {name}. {mend}"


def lost_pieces(section: Section, reading: Reading) -> Iterator[Finding]:
    """Markdown drops some text without a word, such as a second footnote of the same name."""
    texts = (*reading.paragraphs, *reading.described, *(link.target for link in reading.links))
    shown = Counter(int(found[2]) for text in texts for found in TOKEN.finditer(text))
    for position, piece in enumerate(section.pieces):
        if not isinstance(piece, Verbatim) and not shown[position]:
            yield section.finding(
                piece.line, f"Markdown would drop {piece} here. Move it into the text."
            )
    if section.id not in reading.ids:
        message = "Markdown does not take this for a heading. Close any tag in it, or above it."
        yield section.finding(section.line, message)
    for text in reading.described:
        for piece in section.pieces_in(text):
            if piece.kind not in "vi":
                yield section.finding(
                    piece.line, f"{piece} cannot stand in a title or in alt text."
                )


def listings(section: Section, reading: Reading) -> Iterator[Finding]:
    for piece in section.pieces:
        if not isinstance(piece, Verbatim) or piece.kind != "f":
            continue
        header, *_, closing = piece.source.split("\n")
        empty = dedent(f"{header}\ncode\n{closing.lstrip(' >')}")
        if "<pre" not in section.extensions.html(empty):
            yield section.finding(
                piece.line,
                "Markdown does not take this fence's first line. After the language it may have "
                'title="…", linenums="1" and hl_lines="2"; to run it, add exec="on".',
            )
        if re.search(r"(?m)(?:#|//) \(\d+\)!?$", piece.source):
            yield section.finding(piece.line, _ANNOTATION)
    for tag, text in reading.tags.items():
        if "annotate" in dict(tag.attributes).get("class", "") and re.search(r"\(\d+\)", text):
            yield section.finding(section.line_of(text.split("\n")[0]), _ANNOTATION)


_ANNOTATION = "Annotations need Material's script, which the site does not load. Use a footnote."
