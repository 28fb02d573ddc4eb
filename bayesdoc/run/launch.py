"""Start the process that runs blocks. It is slow to load, so it can be started before its jobs."""

import os
import pickle
import subprocess
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from bayesdoc.source.files import PACKAGE

_START = """
import gc, sys
gc.disable()
# markdown-exec would load all of MkDocs for a plugin that we do not use.
sys.modules["markdown_exec._internal.mkdocs_plugin"] = None
# This very package, and then any module beside docs/.
sys.path.insert(0, sys.argv[1]); import bayesdoc; sys.path.pop(0)
sys.path.append(sys.argv[2])
from bayesdoc.run.processes import main; main()
"""
_ENVIRONMENT = {"PYTHONHASHSEED": "0", "MPLBACKEND": "svg", "OPENBLAS_NUM_THREADS": "1"}
_spares: dict[Path, subprocess.Popen[bytes]] = {}


@contextmanager
def exchange(root: Path, jobs: Sequence[object]) -> Iterator[list[Future[Any]]]:
    """An answer for each job, in the order that they end. Leaving stops the worker."""
    # A thread tends the pipes, so that neither process waits for the other.
    with _worker(root) as worker, ThreadPoolExecutor(1) as courier:
        assert worker.stdin and worker.stdout
        try:
            courier.submit(worker.stdin.write, pickle.dumps(jobs))
            courier.submit(worker.stdin.flush)
            yield [courier.submit(pickle.load, worker.stdout) for _ in jobs]
        finally:
            with suppress(BrokenPipeError):  # The answers tell of a worker that died.
                worker.stdin.close()


def _worker(root: Path) -> subprocess.Popen[bytes]:
    """It ends when its input closes, however this process ends."""
    if (spare := _spares.pop(root, None)) and spare.poll() is None:
        return spare
    return subprocess.Popen(
        [sys.executable, "-P", "-c", _START, str(PACKAGE.parent), str(root)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        cwd=root,
        env=os.environ | _ENVIRONMENT,
        # In a session of its own, it gets no Ctrl-C to print a traceback for.
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )


def keep_spare(root: Path) -> None:
    """Have a worker load now, for the next blocks that must run."""
    _spares[root] = _worker(root)


@contextmanager
def head_start(root: Path) -> Iterator[None]:
    """Around a command. A course that has no cache yet is sure to need a worker."""
    if not (root / ".cache").is_dir():
        keep_spare(root)
    try:
        yield
    finally:
        if spare := _spares.pop(root, None):
            with spare:
                spare.kill()
