"""Read a fence: a block that runs, or a listing that does not."""

import re
from collections.abc import Iterator
from textwrap import dedent
from typing import NamedTuple

from bayesdoc.present.tokens import without_reserved
from bayesdoc.source.files import plain_syntax, tidy_line
from bayesdoc.source.findings import Report, suggest
from bayesdoc.source.model import Block, Verbatim

OPENING = re.compile(r"([ >]*)(`{3,}(?!.*`)|~{3,}(?!.*~~))(.*)")
ID = r"[A-Za-z][A-Za-z0-9_-]*"
_OPTION = re.compile(r"""([A-Za-z]\w*)=(?:"([^"]*)"|'([^']*)')""")
_ALIASES = {"py": "python", "markdown": "md"}
_RUNNABLE = ("python", "pycon", "md", "sh", "bash", "console")
_OPTIONS = (
    "exec", "id", "source", "result", "title", "html", "tabs", "session", "workdir", "width",
    "returncode", "interactive", "idprefix", "updatetoc", "linenums", "hl_lines", "tags",
)  # fmt: skip
_PICTURE = "Draw it in a block, or save it beside the page and show it as ![words](picture.svg)."
_UNSUPPORTED = {
    "mermaid": f"Mermaid needs a large script, which the site does not load. {_PICTURE}",
    **dict.fromkeys(("plantuml", "dot", "graphviz"), f"This diagram is not drawn. {_PICTURE}"),
    "math": "A math fence is GitHub's syntax. Write the formula between $$ and $$.",
    "pyodide": 'A pyodide fence is not supported. Use ```python exec="on".',
}
# The manual in a course that was copied before this module moved must still build.
_MOVED = {"from bayesdoc.pages.reference import": "from bayesdoc.render.reference import"}


class Fence(NamedTuple):
    line: int
    prefix: str
    """Its indent, with the marks of any quotation that it is in."""
    marks: str
    header: str
    body: list[tuple[int, str]]

    @property
    def code(self) -> str:
        """Without the prefix."""
        within = re.compile(rf"[ >]{{0,{len(self.prefix)}}}" if ">" in self.prefix else "")
        lines = (line.expandtabs(4) if self.prefix else line for _, line in self.body)
        code = "\n".join(within.sub("", line, count=1) for line in lines)
        if all(line.startswith(self.prefix) for line in code.split("\n") if line):
            return re.sub(f"(?m)^{self.prefix}", "", code)
        return code if ">" in self.prefix else dedent(code)


def read(
    number: int,
    opening: re.Match[str],
    rest: Iterator[tuple[int, str]],
    report: Report,
) -> Fence:
    prefix, marks, header = opening.groups()
    fence = Fence(number, prefix, marks, header.strip(), [])
    closing = re.compile(rf"[ >]{{0,{len(prefix) + 3}}}{marks}{marks[0]}*")
    for line, raw in rest:
        if closing.fullmatch(tidy_line(raw)) and raw.count(">") == prefix.count(">"):
            return fence
        fence.body.append((line, raw.rstrip()))
    report(number, f"This fence is never closed. End it with a line of {marks}.")
    return fence


def piece(fence: Fence, spare_id: str, report: Report) -> Block | Verbatim:
    """A block that gives no id gets `spare_id`."""
    header = plain_syntax(fence.header)
    options = {key: double or single for key, double, single in _OPTION.findall(header)}
    language, *strays = re.findall(r"[^\s{}]+", _OPTION.sub("", header)) or [""]
    language = _ALIASES.get(language := language.lstrip("."), language)
    runs = options.get("exec", "").lower() not in ("", "no", "off", "false", "0")
    mended = f'```{language or "python"} exec="on" id="{options.get("id", "name")}"'
    if re.search("=[“”‘’„«»״]", header):
        report(fence.line, f"This fence has curly quotes. Use straight ones: {mended}")
    elif language in _UNSUPPORTED:
        report(fence.line, _UNSUPPORTED[language])
    elif re.match(r"\{[A-Za-z][\w-]*[ ,}]", header):
        report(fence.line, f"This fence is MyST's or Quarto's syntax. To run code, write {mended}")
    elif not runs and ("id" in options or "exec" in _OPTION.sub("", header)):
        message = (
            f"This block would not run. Open it with {mended}, or drop its id to only show it."
        )
        report(fence.line, message)
    elif runs and (fault := _fault(language, options, strays)):
        report(fence.line, fault)
    code = fence.code
    if not runs:
        header = re.sub(r"""\s*exec=(["'])\w*\1""", "", fence.header)
        lines = (fence.marks + header, *without_reserved(code).split("\n"), fence.marks)
        return Verbatim(fence.line, "f", f"\n{fence.prefix}".join(lines), f"`{dedent(code)}`")
    for old, new in _MOVED.items():
        code = code.replace(old, new)
    others = tuple(item for item in options.items() if item[0] not in ("exec", "id"))
    return Block(fence.line, options.get("id", spare_id), code, language, others)


def _fault(language: str, options: dict[str, str], strays: list[str]) -> str:
    if language not in _RUNNABLE:
        return f"A block in '{language}' cannot run. The languages are {', '.join(_RUNNABLE)}."
    if strays:
        return f"""Write the option '{strays[0]}' with straight quotes, like source="above"."""
    for key in options:
        if key not in _OPTIONS:
            return f"A block has no option '{key}'.{suggest(key, _OPTIONS)}"
    if not re.fullmatch(ID, options.get("id", "spare")):
        return "A block's id starts with a Latin letter, and has only letters, digits, - and _."
    if "session" in options and language not in ("python", "pycon"):
        return "Shell blocks share no session. Put the commands in one block."
    return ""
