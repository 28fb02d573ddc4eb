"""Run a slice of a section for other choices, and keep the variants that are fair."""

import ast
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from math import gcd, prod
from types import CodeType
from typing import Any

from bayesdoc.present.canvas import Canvas
from bayesdoc.present.values import Value
from bayesdoc.run import names
from bayesdoc.run.practice.choices import current_chooser
from bayesdoc.run.practice.fairness import Standard
from bayesdoc.run.practice.families import Variant
from bayesdoc.run.practice.slices import Slice, Statement
from bayesdoc.run.results import Content, Run
from bayesdoc.run.showing import is_diagram
from bayesdoc.source.questions import Question

MOST_VARIANTS, FEWEST_VARIANTS = 24, 5
MOST_TRIES = 1500
_REASONS_SHOWN = 3


class Unfair(Exception):
    """Why a reader does not get a variant."""


@dataclass
class Search:
    part: Slice
    statements: list[Statement]
    """All those of the section."""
    asked: tuple[Question, ...]
    run: Run
    path: str
    namespace: dict[str, Any]
    before: dict[str, Any]
    """The namespace as the section found it."""

    def variants(self) -> list[Variant]:
        """The page's own, then the others. Raises ValueError if there are too few."""
        own, sizes = self.attempt(0)
        if not sizes:
            return []  # These statements name vary, but never call it.
        found = {own.text: own}
        refused = Counter[str]()
        for index in _spread(prod(sizes)):
            try:
                variant, _ = self.attempt(index)
                if (text := variant.text) not in found:
                    self.judge(variant, own)
                    found[text] = variant
            except (Unfair, AssertionError, ValueError, ArithmeticError, LookupError) as error:
                refused[str(error) or "an assert fails"] += 1
            if len(found) > MOST_VARIANTS:
                break
        if len(found) <= FEWEST_VARIANTS:
            raise ValueError(_too_few(len(found) - 1, refused))
        return _only_what_changes([*found.values()])

    def attempt(self, index: int) -> tuple[Variant, list[int]]:
        """Each call of `vary` takes a digit of the index. Also gives each call's base."""
        picks, sizes = [], []

        def choose(line: int, size: int) -> int:
            nonlocal index
            index, pick = divmod(index, size)
            picks.append((site_of(line, self.statements), pick))
            sizes.append(size)
            return pick

        for name in self.part.names:
            self.namespace.pop(name, None)
        self.namespace.update({x: self.before[x] for x in self.part.names if x in self.before})
        token = current_chooser.set(choose)
        try:
            results = [(one, eval(code, self.namespace)) for one, code in self.compiled]
        finally:
            current_chooser.reset(token)
        values = {name: _number(name, self.namespace) for name in self.followed}
        pictures = {}
        for statement, result in results:
            keys = self.run.displays[statement.block.id].pictures.values()
            if keys and is_diagram(result):
                canvas = pictures[[*keys][-1]] = Canvas([*keys][-1])
                canvas.html = result.draw(canvas)
        return Variant(tuple(picks), values, pictures), sizes

    def judge(self, variant: Variant, own: Variant) -> None:
        for name, value in variant.values.items():
            if isinstance(value, bool) != isinstance(own.values[name], bool):
                raise Unfair(f"'{name}' is a number only sometimes")
        for key, canvas in variant.pictures.items():
            if not _labels(canvas) <= _labels(own.pictures[key]):
                raise Unfair(f"the picture '{key}' has other words")
        fresh = self.contents | variant.values
        for standard in self.standards:
            for objection in standard.objections(fresh):
                raise Unfair(objection)

    @cached_property
    def compiled(self) -> list[tuple[Statement, CodeType]]:
        def code(statement: Statement) -> CodeType:
            if statement.is_result and isinstance(statement.tree, ast.Expr):
                return compile(ast.Expression(statement.tree.value), self.path, "eval")
            return compile(ast.Module([statement.tree], []), self.path, "exec")

        return [(statement, code(statement)) for statement in self.part.statements]

    @cached_property
    def contents(self) -> dict[str, Content]:
        return {name: named.content for name, named in self.run.values.items()}

    @cached_property
    def followed(self) -> list[str]:
        return [
            name
            for name, content in sorted(self.contents.items())
            if name.partition(".")[0] in self.part.names
            and (isinstance(content, bool) or (isinstance(content, Value) and content.node is None))
        ]

    @cached_property
    def standards(self) -> list[Standard]:
        own = (x for x in self.asked if not x.names.isdisjoint(self.followed))
        return [Standard(question, self.contents) for question in own]


def site_of(line: int, statements: list[Statement]) -> int:
    """Unlike a line, a statement's position survives an edit of the prose above it."""
    return next((n for n, statement in enumerate(statements) if statement.holds(line)), -1)


def _spread(total: int) -> Iterator[int]:
    """Distinct indexes, scattered by the golden ratio, in the same order on every machine."""
    stride = max(1, total * 618_033_988_749 // 10**12)
    while gcd(stride, total) != 1:
        stride += 1
    return (n * stride % total for n in range(1, min(total, MOST_TRIES)))


def _number(name: str, namespace: dict[str, Any]) -> Value | bool:
    content = names.resolve(name, namespace)
    if not isinstance(content, Value | bool):
        raise Unfair(f"'{name}' is a number only sometimes")
    return content


def _labels(canvas: Canvas) -> set[str]:
    return {key for slot in canvas.slots if (key := getattr(slot, "key", ""))}


def _only_what_changes(variants: list[Variant]) -> list[Variant]:
    own = variants[0]
    moving = [x for x in own.values if any(v.values[x] != own.values[x] for v in variants)]
    drawn = [x for x in own.pictures if any(v.pictures[x] != own.pictures[x] for v in variants)]
    return [
        replace(
            variant,
            values={name: variant.values[name] for name in moving},
            pictures={key: variant.pictures[key] for key in drawn},
        )
        for variant in variants
    ]


def _too_few(count: int, refused: Counter[str]) -> str:
    reasons = "; ".join(f"{why} ({n})" for why, n in refused.most_common(_REASONS_SHOWN))
    return (
        f"These inputs give {count} fair variants, and practice needs {FEWEST_VARIANTS}. "
        + (f"Choices were refused because {reasons}. " if reasons else "")
        + "Give vary more or friendlier values, and show what follows from them in an exercise."
    )
