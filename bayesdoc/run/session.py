"""Run a lab's cells in the reader's browser. The page's worker asks and is answered in JSON."""

import ast
import builtins
import json
import sys
import traceback
from contextlib import redirect_stderr, redirect_stdout, suppress
from io import TextIOBase
from types import ModuleType
from typing import Any

from bayesdoc.present.canvas import Canvas
from bayesdoc.present.language import ENGLISH, Language
from bayesdoc.present.styles import extra_styles
from bayesdoc.present.values import Value
from bayesdoc.run import names
from bayesdoc.run.marking import Code, Result, all_agree, results
from bayesdoc.run.showing import MAX_CHARACTERS, ends_in_semicolon, is_diagram

MOST_PICTURES = 100
_CELL = "cell:"
_MODULE = "lesson"


def answer(request: str) -> str:
    """`request` is a cell as site/labs.py describes it, with the reader's code and language."""
    cell = json.loads(request)
    if cell["isFirst"]:
        sys.modules[_MODULE] = ModuleType(_MODULE)
    return json.dumps(_Cell(cell, vars(sys.modules[_MODULE])).run())


class _Cell(TextIOBase):
    """It is also where the cell prints."""

    def __init__(self, cell: dict[str, Any], namespace: dict[str, Any]) -> None:
        self.cell, self.namespace = cell, namespace
        self.code = Code(cell["code"], _CELL + cell["id"])
        own = cell["language"]
        self.language = Language(**own | {"grouping": tuple(own["grouping"])}) if own else ENGLISH
        self.outputs: list[dict[str, Any]] = []
        self.report: dict[str, Any] = {"outputs": self.outputs, "claims": [], "values": {}}
        self.printed = 0

    def run(self) -> dict[str, Any]:
        vars(builtins)["display"] = self.display
        stream: Any = self
        try:
            with redirect_stdout(stream), redirect_stderr(stream):
                if task := self.cell.get("task"):
                    self.mark(task)
                else:
                    self.evaluate()
                    self.read_values()
        except BaseException as failure:
            self.report["error"] = _described(failure)
        return self.report

    def evaluate(self) -> None:
        text, file = self.code
        body = ast.parse(text, file).body
        for statement in body:
            if statement is body[-1] and isinstance(statement, ast.Expr):
                value = eval(compile(ast.Expression(statement.value), file, "eval"), self.namespace)
                if value is not None and not ends_in_semicolon(text, statement):
                    self.display(value)
                return
            try:
                exec(compile(ast.Module([statement], []), file, "exec"), self.namespace)
            except AssertionError as failure:
                # A claim is about the text, so the reader's experiment goes on.
                if not isinstance(statement, ast.Assert):
                    raise
                self.report["claims"].append(_described(failure) | {"message": str(failure)})

    def read_values(self) -> None:
        """Of the numbers that the text takes from this cell. An edit may have removed some."""
        for name, format in self.cell["names"].items():
            self.report["values"][name] = None
            with suppress(LookupError, ValueError, ArithmeticError):
                if isinstance(value := names.resolve(name, self.namespace), Value):
                    text = self.language.write(value.write(format or value.default_format()).text)
                    self.report["values"][name] = {"value": value.text, "text": text}

    def mark(self, task: dict[str, Any]) -> None:
        def tried(code: str) -> list[Result]:
            with redirect_stdout(None):
                return [*results(Code(code), Code(task["cases"]), self.namespace)]

        wanted, got = tried(task["solution"]), []
        trials = self.report["trials"] = []
        theirs = results(self.code, Code(task["cases"]), self.namespace)
        for right in wanted:
            trial: dict[str, object] = {"call": right.call, "expected": right.shown}
            trials.append(trial)
            got.append(own := next(theirs))
            trial |= {"got": own.shown, "isRight": own.agrees_with(right)}
        self.report["isEmpty"] = all(own.value is None or own.value is ... for own in got)
        for id, code in task["mistakes"].items():
            with suppress(Exception):  # An edit above may have broken it.
                if not all_agree(got, wanted) and all_agree(got, tried(code)):
                    self.report["mistake"] = id

    def write(self, text: str) -> int:
        self.printed += len(text)
        if self.printed > MAX_CHARACTERS:
            raise OverflowError(f"the output is over {MAX_CHARACTERS:,} characters")
        if not self.outputs or "text" not in self.outputs[-1]:
            self.outputs.append({"text": ""})
        self.outputs[-1]["text"] += text
        return len(text)

    def display(self, *things: Any) -> None:
        for thing in things:
            if is_diagram(thing) and self.trusts(thing, "draw"):
                canvas = Canvas(f"{self.cell['id']}--{len(self.outputs) + 1}")
                canvas.html = thing.draw(canvas)
                html = canvas.fill(self.language, lambda key: self.cell["labels"].get(key, key))
                html += f"<style>{extra_styles()}</style>" * ("bd-extra" in html)
                self.show(html, isPicture=not canvas.is_table)
            elif self.trusts(thing, "_repr_html_") and (html := thing._repr_html_()):
                self.show(html, isEnglish=True)
            else:
                self.write(f"{thing!r}\n")

    def show(self, html: str, **facts: bool) -> None:
        if sum("html" in output for output in self.outputs) >= MOST_PICTURES:
            raise OverflowError(f"the output is over {MOST_PICTURES} pictures and tables")
        self.outputs.append({"html": html, **facts})

    def trusts(self, thing: object, method: str) -> bool:
        """Markup comes from our library or from the author. What a reader wrote stays text."""
        function = getattr(type(thing), method, None)
        if not hasattr(function, "__code__"):
            return False
        return bool(self.cell["isOriginal"] or function.__module__.startswith("bayesdoc."))


def _described(failure: BaseException) -> dict[str, Any]:
    """With the innermost place that lies in a cell, if any does."""
    places = [(x.filename, x.lineno) for x in traceback.extract_tb(failure.__traceback__)]
    if isinstance(failure, SyntaxError):
        places.append((failure.filename or "", failure.lineno))
        message = f"{type(failure).__name__}: {failure.msg}"
    else:
        message = "".join(traceback.format_exception_only(failure)).strip()
    own = [(file.removeprefix(_CELL), line) for file, line in places if file.startswith(_CELL)]
    cell, line = own[-1] if own else (None, None)
    return {"cell": cell, "line": line, "message": message[:2000]}
