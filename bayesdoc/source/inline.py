"""Find the pieces within a run of prose: placeholders, formulas, years, code and comments."""

import re
from collections.abc import Iterator

from bayesdoc.present.grammar.phrasing import Phrasing
from bayesdoc.present.numbers import KINDS, parse_format
from bayesdoc.source.files import plain_syntax, without_marks
from bayesdoc.source.findings import Report, suggest
from bayesdoc.source.model import Formula, Piece, Placeholder, Time, Verbatim
from bayesdoc.source.other_names import other_names
from bayesdoc.source.phrasing import BAR, read_phrasing

MAX_FORMULA = 5000


def _within_paragraph(excluded: str) -> str:
    return rf"(?:[^{excluded}\n]|\n(?![ >]*\n))"


# Every repeat is bounded or stops at the next mark of its kind, so the scan stays linear.
_VALUE = r"\{\{(?P<value>" + _within_paragraph("{}") + r"{0,1000})\}\}"
_CODE = (
    r"(?<!`)(?P<ticks>`{1,9})(?!`)(?P<code>" + _within_paragraph("") + r"+?)(?<!`)(?P=ticks)(?!`)"
)
EMPTY_COMMENT = "<!---->"
_COMMENT = r"(?P<comment><!--(?s:(?!<!--).)*?-->|<!--(?s:.)*?(?:-->|\Z))"
_TEX = rf"{{1,{MAX_FORMULA}}}"
_PIECES = re.compile(
    r"(?=[\\$`{}\[\]<*])(?:"
    + "|".join(
        [
            r"\\\((?P<parens>" + _within_paragraph("") + _TEX + r"?)\\\)",
            r"\\\[(?P<brackets>" + _within_paragraph("") + _TEX + r"?)\\\]",
            r"(?P<environment>\\begin\{(?P<name>\w+\*?)\}(?s:.)" + _TEX + r"?\\end\{(?P=name)\})",
            r"(?P<hard_break>\\(?=\n[ >]*\S))",
            r"(?P<escaped>\\[$`\\{}\[\]])",
            _COMMENT,
            _CODE,
            r"\$`(?P<github>[^`]" + _TEX + r")`\$",
            r"\$\$(?P<display>(?:\\.|[^$\\]|\\\n|\$(?!\$))" + _TEX + r")\$\$",
            r"\$(?P<inline>(?:\\.|\\\n|" + _within_paragraph(r"$\\") + ")" + _TEX + r")\$",
            _VALUE,
            r"\[\[(?P<answer>" + _within_paragraph(r"\[\]") + r"{0,200})\]\](?![(\[])",
            r"<time>(?P<time>[^<>]{1,200})</time>",
            r"(?P<address>\]\([^\s(){}]{1,2000}|<[a-z]+:[^\s<>]{1,2000}>)",
            r"(?P<definition>\*?\[(?!\^)[^\[\]\n]{1,200}\]:.*)",
            r"(?P<broken>(?:\{\{|\[\[ )[^{}\[\]\n]{0,60}[}\]]?|(?:\{[^{}\n]{0,60})?\}\}"
            r"|\[ [\w.:]{1,60} ?\]\]|\[\[[\w.:]{1,60} ?\](?![\]\w ,]*\])|\$)",
        ]
    )
    + ")"
)
_VERBATIM = re.compile(rf"{_CODE}|<!--.*?-->")
_IN_TEX = re.compile(_VALUE + r"|(?P<broken>\{\{ +[A-Za-z][\w.:]* *\}?|\{ [\w.:]+ \}\})")
_NAME = re.compile(r"([A-Za-z]\w*(?:\.[A-Za-z0-9]\w*)*)(?: ?: ?(\w+))?", re.ASCII)
_TEX_SIGN = re.compile(r"\\[A-Za-z]|[=^_]")
_AMOUNT = re.compile(r"\{\{|\d|<typed>")
_AFTER_AMOUNT = re.compile(r"(?:\}\}|\d|</typed>) ?$")
_NOT_PROSE = re.compile(r"\{\{.*?\}\}|\\[A-Za-z]+(?:\{[^{}]*\})?|\([^()]*\)|\{[^{}]*\}")


def without_verbatim(line: str) -> str:
    return _VERBATIM.sub("", line)


def split(text: str, line: int, report: Report) -> Iterator[tuple[str, Piece | None]]:
    """Cut text into stretches, each with the piece that it spells, if any."""
    position = 0
    while match := _PIECES.search(text, position):
        yield text[position : match.start()], None
        line += text.count("\n", position, match.start())
        if length := _plain_length(match):
            position = match.start() + length
            yield text[match.start() : position], None
            continue
        position = match.end()
        if match["hard_break"]:
            yield "  ", None
        elif match["escaped"]:
            yield match[0].replace(r"\$", "$"), None
        else:
            yield match[0], _piece(match, line, report)
            line += match[0].count("\n")
    yield text[position:], None


def _plain_length(match: re.Match[str]) -> int:
    """How much is plain text after all, at the start of what looked like a piece."""
    text, start = match.string, match.start()
    before = text[text.rfind("\n", max(0, start - 80), start) + 1 or max(0, start - 80) : start]
    starts_line = not before.strip(" >")
    if match["address"] or (match["definition"] and starts_line and "{{" not in match[0]):
        return len(match[0])
    if match["definition"]:
        return 1
    if tex := match["brackets"]:
        # Within a line they may be escaped brackets, round words or an interval.
        is_tex = not re.match(r"[^\[]*\]", tex) and _TEX_SIGN.search(re.sub(_VALUE, "", tex))
        stands_alone = starts_line and text[match.end() : match.end() + 1] in ("", "\n")
        return 0 if is_tex or stands_alone else 2
    if match[0][0] == "$" and not (match["display"] or match["github"]):
        return int(_is_price(match, before))
    return 0


def _is_price(match: re.Match[str], before: str) -> bool:
    text, tex = match.string, match["inline"]
    following = text[match.start() + 1 : match.start() + 2]
    if _AFTER_AMOUNT.search(before) and following in ("", *" \n.,;:!?)|"):
        return True
    if not _AMOUNT.match(text, match.start() + 1):
        return False
    return not tex or tex[-1] in " \n(|" or bool(_AMOUNT.match(text, match.end()))


def _piece(match: re.Match[str], line: int, report: Report) -> Piece:
    if ticks := match["ticks"]:
        return Verbatim(line, "c", match[0], ticks + " ".join(match["code"].split()) + ticks)
    if match["comment"]:
        return Verbatim(line, "x", EMPTY_COMMENT, names=other_names(match[0], line, report))
    if match["time"]:
        return Time(line, plain_syntax(match["time"]))
    inline = match["inline"]
    is_prose = (
        inline and inline != inline.strip() and re.search(r"\w{3}", _NOT_PROSE.sub("", inline))
    )
    if is_prose or match["broken"] == "$":
        report(line, r"This $ has no partner. Close the formula, or write \$ for a dollar sign.")
    elif tex := inline or match["parens"] or match["github"]:
        return Formula(line, tuple(_tex_parts(tex, line, report)), is_display=False)
    elif tex := match["display"] or match["brackets"] or match["environment"]:
        return Formula(line, tuple(_tex_parts(tex, line, report)), is_display=True)
    elif match["broken"]:
        _report_broken(match["broken"], line, report)
    elif found := _placeholder(match[0], line, report):
        return found
    return Verbatim(line, "x", "")


def _tex_parts(tex: str, line: int, report: Report) -> Iterator[str | Placeholder]:
    # A formula in a quotation has the quotation's marks on each of its lines.
    if "\n" in tex and all(row.lstrip().startswith(">") for row in tex.split("\n")[1:]):
        tex = re.sub(r"\n[ >]*", "\n", tex)
    position = 0
    for match in _IN_TEX.finditer(tex):
        inner = without_marks(match["value"] or " ")
        if inner == inner.strip() and not _NAME.fullmatch(plain_syntax(inner)):
            continue  # TeX's own braces, as in x^{{a+b}}
        here = line + tex.count("\n", 0, match.start())
        yield tex[position : match.start()]
        position = match.end()
        if match["broken"]:
            _report_broken(match["broken"], here, report)
        elif found := _placeholder(match[0], here, report, is_in_formula=True):
            yield found
    yield tex[position:]


def _report_broken(text: str, line: int, report: Report) -> None:
    name = re.search(r"[A-Za-z][\w.:]*", plain_syntax(text))
    opening, closing = ("[[", "]]") if "[[" in text or "]]" in text else ("{{", "}}")
    mended = f"{opening} {name[0] if name else 'name'} {closing}"
    report(line, f"'{text.strip()}' needs two brackets on each side. Write {mended}.")


def _placeholder(
    text: str, line: int, report: Report, is_in_formula: bool = False
) -> Placeholder | None:
    is_answer = text.startswith("[")
    head, *grammar = [text[2:-2]] if is_answer else BAR.split(text[2:-2])
    match = _NAME.fullmatch(plain_syntax(head))
    if not match:
        other = "A wiki link is written [words](page.md)."
        if text.startswith("{"):
            other = "Jinja's macros and Hugo's shortcodes are not supported."
        report(
            line,
            f"{plain_syntax(text)} is not a placeholder. It holds only a name from the English "
            "code and perhaps a format, like {{ gulls.ppv:percent }}: no calls, sums or quotes. "
            + other,
        )
        return None
    name, format = match[1], match[2] or ""
    try:
        if format:
            parse_format(format)
    except ValueError as error:
        report(line, f"{error}.{suggest(format, KINDS) or ' Use one of ' + ', '.join(KINDS)}")
        format = ""
    phrasing = Phrasing()
    try:
        if grammar and is_in_formula:
            raise ValueError("A formula shows digits only. Remove the bar and what follows it")
        phrasing = read_phrasing(grammar)
    except ValueError as error:
        report(line, f"In {plain_syntax(text)}: {error}.")
    return Placeholder(line, name, format, is_answer, phrasing)
