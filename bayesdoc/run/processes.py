"""The process that runs pages. Each page gets a child, which can be stopped and leaks nothing."""

import gc
import multiprocessing
import os
import pickle
import re
import sys
import time
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from importlib import import_module
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from threading import Thread
from typing import Any, cast

from bayesdoc.present import figures
from bayesdoc.run.blocks import execute
from bayesdoc.run.cache import digests
from bayesdoc.run.purity import Watch
from bayesdoc.run.results import Job, Run
from bayesdoc.source.files import PACKAGE
from bayesdoc.source.findings import Finding
from bayesdoc.source.model import Page

BLOCK_SECONDS = float(os.environ.get("BAYESDOC_BLOCK_SECONDS", "30"))
# One core is for the command, which checks and renders each page as it arrives.
_MOST_CHILDREN = min(max((os.cpu_count() or 1) - 1, 1), 4)
_SLOW_TO_LOAD = {"pandas": "pandas", "scipy.optimize": r"scipy|\.interval\(|compare\("}
# A fork shares the libraries that are already loaded. Only Linux does it safely.
_FORKS = sys.platform == "linux" and not os.environ.get("BAYESDOC_SPAWN")
_CONTEXT: Any = multiprocessing.get_context("fork" if _FORKS else "spawn")


@dataclass
class _Child:
    page: Page
    process: BaseProcess
    line: int
    deadline: float

    def stop(self, cause: str) -> Run:
        self.process.kill()
        return Run(findings=[Finding(self.page.path, self.line, cause)], is_complete=False)


def _warm_up(pages: list[Page]) -> None:
    """Load once what each page would otherwise load for itself."""
    pages[0].sections[0].extensions.html("```python\nready\n```")
    code = "\n".join(page.code for page in pages)
    if "matplotlib" in code:
        figures.warm_up()
    for library, sign in _SLOW_TO_LOAD.items():
        if re.search(sign, code):
            with suppress(ImportError):  # The block will say so, with its line.
                import_module(library)


def _run_page(job: Job, pipe: Connection) -> None:
    sys.path.remove(str(PACKAGE.parent))  # It was there for this process to start, not for blocks.
    if not _FORKS:
        _warm_up([job.page])  # Before the watch, which would take the font cache for an input.
    # As in Jupyter, a module beside the page can be imported. It leaves no cache in docs/.
    sys.path.append(str(job.page.path.parent))
    sys.dont_write_bytecode = True
    watch = Watch(job.page)
    run = execute(job, lambda block: pipe.send(block.line), lambda: watch.has_drawn_unseeded)
    run.is_repeatable &= watch.is_pure
    run.files, run.written = digests(sorted(watch.read - watch.written)), watch.written
    pipe.send(run)


def _end_of_input() -> Connection:
    """A connection that becomes ready once the command that wants these runs has gone."""
    ready, signal = _CONTEXT.Pipe(duplex=False)
    ours = os.dup(0)
    # Blocks get an empty input.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)

    def watch() -> None:
        with suppress(OSError):  # The work may be over already.
            signal.send(os.read(ours, 1))

    Thread(target=watch, daemon=True).start()
    return cast(Connection, ready)


def _supervise(jobs: list[Job], abandoned: Connection) -> Iterator[tuple[str, Run]]:
    waiting = deque(jobs)
    children: dict[Any, _Child] = {}
    while (waiting or children) and not abandoned.poll():
        while waiting and len(children) < _MOST_CHILDREN:
            job = waiting.popleft()
            pipe, their_end = _CONTEXT.Pipe(duplex=False)
            process = _CONTEXT.Process(target=_run_page, args=(job, their_end), daemon=True)
            process.start()
            their_end.close()
            # Until the first block starts, the child is only loading libraries.
            children[pipe] = _Child(job.page, process, 1, time.monotonic() + BLOCK_SECONDS + 60)
        soonest = min(child.deadline for child in children.values())
        wait([*children, abandoned], timeout=max(0, soonest - time.monotonic()))
        for pipe, child in list(children.items()):
            if run := _hear(pipe, child):
                del children[pipe]
                pipe.close()
                yield child.page.slug, run
                child.process.join(0.05)  # Its memory is free before the next one starts.


def _hear(pipe: Connection, child: _Child) -> Run | None:
    try:
        news = pipe.recv() if pipe.poll() else None
    except (EOFError, BrokenPipeError):  # On Windows, even polling a closed pipe raises.
        return child.stop("This block ended its process. A block must run to its end.")
    if news is None:
        if time.monotonic() < child.deadline:
            return None
        return child.stop(f"This block did not end within the limit of {BLOCK_SECONDS:g} seconds.")
    if isinstance(news, Run):
        return news
    child.line, child.deadline = news, time.monotonic() + BLOCK_SECONDS
    return None


def main() -> None:
    # Results own the real standard output; whatever a library prints goes to standard error.
    results = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    try:
        jobs: list[Job] = pickle.load(sys.stdin.buffer)
    except (EOFError, pickle.UnpicklingError):  # The command ended before it sent them all.
        return
    if _FORKS:
        _warm_up([job.page for job in jobs])
        gc.freeze()  # Or each child's sweeps would copy the memory that it shares.
    gc.enable()  # It was off while the libraries loaded.
    sys.path.insert(0, str(PACKAGE.parent))  # A spawned child must import this very package.
    try:
        with suppress(BrokenPipeError), results:
            for result in _supervise(jobs, _end_of_input()):
                pickle.dump(result, results)
                results.flush()
    finally:
        for child in multiprocessing.active_children():
            child.kill()
    os._exit(0)  # Taking matplotlib apart would only keep the command waiting.
