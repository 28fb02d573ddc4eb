"""Run one English page's blocks, in a namespace of their own, and collect what they show."""

import builtins
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import chdir, contextmanager
from dataclasses import replace
from fractions import Fraction
from types import ModuleType
from typing import Any
from warnings import catch_warnings

import numpy as np
from matplotlib import pyplot
from matplotlib.figure import Figure
from turbohtml import parse_fragment

from bayesdoc.present import figures
from bayesdoc.present.canvas import Canvas
from bayesdoc.present.listings import tidy_listings
from bayesdoc.present.values import Value
from bayesdoc.run import fences, jupyter, names, replay
from bayesdoc.run.controls import ControlScope, current_scope
from bayesdoc.run.digits import DigitCheck
from bayesdoc.run.failures import explained
from bayesdoc.run.imports import noting_imports
from bayesdoc.run.outputs import Outputs, Raw
from bayesdoc.run.practice.choices import Chooser, current_chooser
from bayesdoc.run.practice.section import SectionPractice
from bayesdoc.run.practice.slices import may_vary
from bayesdoc.run.results import Display, Job, LiveSection, Named, Run
from bayesdoc.run.task_proofs import TaskProofs
from bayesdoc.source.findings import Finding
from bayesdoc.source.model import Block, Placeholder, Section

Settings = Mapping[str, Fraction]
_MODULE = "lesson"
_UNSEEDED = (
    "This block draws random numbers with no seed, so each build would differ. Use "
    "rng = np.random.default_rng(1), or first call np.random.seed(1) or random.seed(1)."
)
_LAYOUT_OPTIONS = {"source", "result", "html", "interactive", "title"}


def execute(job: Job, starting: Callable[[Block], None], is_unseeded: Callable[[], bool]) -> Run:
    """`starting` hears of each block just before it runs, and `is_unseeded` is asked after."""
    return Execution(job, starting, is_unseeded).run_all()


class Execution:
    def __init__(
        self, job: Job, starting: Callable[[Block], None], is_unseeded: Callable[[], bool]
    ) -> None:
        page = self.page = job.page
        self.root, self.folder = job.root, job.folder
        self.starting, self.is_unseeded = starting, is_unseeded
        self.run = Run()
        # Dataclasses look their module up by name.
        sys.modules[_MODULE] = ModuleType(_MODULE)
        self.namespace: dict[str, Any] = {"__name__": _MODULE}
        self.wanted = sorted({placeholder.name for placeholder in page.placeholders})
        self.extensions = page.sections[0].extensions
        self.markdown = fences.converter(self.extensions)
        self.outputs = Outputs("", self.extensions)
        self.as_python: Callable[[str], str] = str
        self.cells: dict[Block, list[Raw | Canvas]] = {}
        self.scopes: dict[str, ControlScope] = {}
        self.before: dict[str, dict[str, Any]] = {}
        self.after: dict[str, dict[str, Any]] = {}
        self.line = 1

    def report(self, line: int, message: str) -> None:
        self.run.findings.append(Finding(self.page.path, line, message))

    def run_all(self) -> Run:
        try:
            self.act_as_jupyter()
            # An underflow or an invalid operation only warns, and would publish a wrong number.
            strict = catch_warnings(action="error", category=RuntimeWarning)
            imports = noting_imports(_MODULE, self.run.imports)
            with figures.style(), strict, chdir(self.folder), imports:
                proofs = TaskProofs(self.page, self.run, self.namespace, self.listing)
                for section in self.page.sections:
                    for block in section.blocks:
                        if not proofs.set_aside(block):
                            self.run_block(block, section)
                self.report_unresolved()
                # Last, since a rerun may change objects that later blocks read, such as a list.
                for section_id in self.run.live:
                    self.check_replay(self.page.by_id[section_id])
                for section_id in self.after if may_vary(self.page) else ():
                    if not self.run.findings:
                        self.add_practice(self.page.by_id[section_id])
                proofs.prove(self.starting, self.names_as)
            for id, cell in jupyter.cells(self.cells).items() if self.cells else ():
                self.run.displays[id].html = _tidy(cell)
        except BaseException as failure:
            self.report(*explained(failure, str(self.page.path), self.line))
            self.run.is_complete = False
        finally:
            current_scope.set(None)
        return self.run

    def act_as_jupyter(self) -> None:
        def display(*things: object, **_: object) -> None:
            for thing in things:
                self.outputs.display(thing)

        code = self.page.code
        has_magics = any(line.lstrip().startswith(("%", "!")) for line in code.split("\n"))
        if "IPython" in code or "get_ipython" in code or (has_magics and self.page.is_notebook):
            self.as_python = jupyter.start_ipython(self.namespace, display)
        vars(builtins)["display"] = display
        vars(pyplot)["show"] = lambda *_, **__: self.outputs.show_figures()
        Figure.show = display  # type: ignore[method-assign]

    def run_block(self, block: Block, section: Section) -> None:
        self.starting(block)
        self.line = block.line
        if section.id not in self.scopes:
            self.scopes[section.id] = ControlScope()
            self.before[section.id] = dict(self.namespace)
        scope = self.scopes[section.id]
        scope.block = block.id
        current_scope.set(scope)
        html = self.evaluate(block, self.run)
        if not self.run.findings and self.is_unseeded():
            self.report(block.line, _UNSEEDED)
        self.keep_display(block, html)
        self.collect_values(block, section)
        self.after[section.id] = dict(self.namespace)
        if block is section.blocks[-1] and scope.controls:
            self.close_live_section(section, scope)

    def evaluate(self, block: Block, run: Run, *, claims: bool = True) -> str:
        """Run a block, and give its pictures to `run`."""

        def run_python() -> None:
            code = self.as_python(block.code) if block.language == "python" else block.code
            fences.evaluate(block, code, str(self.page.path), self.namespace, outputs, claims)

        self.outputs = outputs = Outputs(block.id, self.extensions)
        html = fences.run_block(block, self.markdown, self.root, outputs, run_python)
        run.outputs |= {x.block: x for x in outputs.shown if isinstance(x, Canvas)}
        return html

    def keep_display(self, block: Block, html: str) -> None:
        shown, options = self.outputs.shown, dict(block.options)
        self.run.displays[block.id] = display = Display(
            _tidy(html),
            pictures={n: x.block for n, x in enumerate(shown) if isinstance(x, Canvas)},
            raw=self.outputs.lines,
        )
        self.run.is_repeatable &= block.language not in fences.SHELLS
        if (
            self.page.is_notebook
            and block.language == "python"
            and not _LAYOUT_OPTIONS & {*options}
        ):
            self.cells[block] = shown
        elif block.language != "md" and not {"source", "interactive"} & {*options}:
            display.folded = self.listing(block)

    def listing(self, block: Block) -> str:
        return _tidy(fences.source_html(block, self.markdown))

    def collect_values(self, block: Block, section: Section) -> None:
        for name in self.wanted:
            if name.partition(".")[0] not in self.namespace and name not in self.run.values:
                continue
            try:
                content = names.resolve(name, self.namespace)
            except (LookupError, ValueError, ArithmeticError):
                content = None
            earlier = self.run.values.get(name)
            if earlier is None and content is not None:
                self.run.values[name] = Named(content, block.id, section.id)
            elif earlier and replay.stored(earlier.content) != replay.stored(content):
                raise ValueError(
                    f"this block changes '{name}', which the page displays from the block "
                    f"'{earlier.block}'; give the new value a name of its own"
                )

    def report_unresolved(self) -> None:
        for placeholder in self.page.placeholders:
            if placeholder.name not in self.run.values:
                try:
                    names.resolve(placeholder.name, self.namespace)
                except names.UnknownName as error:
                    self.report(placeholder.line, f"{error}{self.advice(placeholder)}")
                except (LookupError, ValueError, ArithmeticError) as error:
                    self.report(placeholder.line, f"{placeholder} cannot be shown: {error}.")

    def advice(self, placeholder: Placeholder) -> str:
        formulas = (formula for section in self.page.sections for formula in section.formulas)
        if placeholder.name.isalpha() and any(placeholder in found.parts for found in formulas):
            return f" If the braces are TeX's own, write one pair: {{{placeholder.name}}}."
        return (
            "" if self.page.blocks else ' A fence runs only if it opens with ```python exec="on".'
        )

    def close_live_section(self, section: Section, scope: ControlScope) -> None:
        recording = scope.recording
        nodes = replay.without_unused_floats(self.run, section, recording)
        live = LiveSection(list(scope.controls.values()), nodes, recording.guards[:])
        self.run.live[section.id] = live
        replay.mark_inexact(self.run, section, scope.inexact_nodes)

    def check_replay(self, section: Section) -> None:
        self.starting(section.blocks[0])
        self.line = section.blocks[0].line
        live, values = self.run.live[section.id], replay.live_values(self.run, section)
        digits = DigitCheck(self.run, section)
        for message in replay.disagreements(
            live, values, lambda at: self.rerun(section, at), digits
        ):
            self.report(self.line, message)
        digits.keep_those_that_held()

    def rerun(self, section: Section, settings: Settings) -> dict[str, Fraction] | None:
        """Run a live section again on plain numbers. Claims describe the defaults, so skip them."""
        try:
            # As in the browser, a float that is not finite is only left out.
            with np.errstate(all="ignore"):
                plain = self.run_plainly(section, settings, None)
        except (ValueError, ZeroDivisionError):
            return None
        except (TypeError, IndexError) as error:
            where = replay.in_words(settings)
            advice = "Pass an exact number through real() before NumPy, and index with pick()."
            message = f"on plain numbers, at {where}: {error}. {advice}"
            raise type(error)(message).with_traceback(error.__traceback__) from None
        return {n: v.unrounded for n, v in plain.contents.items() if isinstance(v, Value)}

    def add_practice(self, section: Section) -> None:
        self.starting(section.blocks[0])
        self.line, live = section.blocks[0].line, self.run.live.get(section.id)
        settings = {control.name: control.value for control in live.controls} if live else {}
        with self.names_as(self.after[section.id]):
            practice = SectionPractice(
                self.page, section, self.run, self.namespace, self.before[section.id],
                self.as_python, lambda chooser: self.run_plainly(section, settings, chooser),
            )  # fmt: skip
            for line, message in practice.add_families():
                self.report(line, message)

    def run_plainly(self, section: Section, settings: Settings, chooser: Chooser | None) -> Run:
        """Claims are checked only with fresh numbers, since a control may make them false."""
        outer_scope = current_scope.set(ControlScope(settings))
        current_chooser.set(chooser)
        plain = Run()
        try:
            with self.names_as(self.before[section.id]):
                for block in section.blocks:
                    self.evaluate(block, plain, claims=chooser is not None)
                    plain.displays[block.id] = Display("", {}, self.outputs.lines)
                for name, named in self.run.values.items():
                    if named.section == section.id:
                        content = names.resolve(name, self.namespace)
                        plain.values[name] = replace(named, content=content)
        finally:
            current_chooser.set(None)
            current_scope.reset(outer_scope)
        return plain

    @contextmanager
    def names_as(self, earlier: Mapping[str, Any]) -> Iterator[None]:
        """In place, because functions from earlier blocks hold this very dictionary."""
        present = dict(self.namespace)
        self.namespace.clear()
        self.namespace.update(earlier)
        try:
            yield
        finally:
            self.namespace.clear()
            self.namespace.update(present)


def _tidy(html: str) -> str:
    tidy_listings(root := parse_fragment(html))
    return root.inner_html
