"""Restart a preview when bayesdoc's own source changes: Python keeps what it has imported."""

import logging
import os
import shutil
import subprocess
import sys
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError

from bayesdoc.source.files import PACKAGE

_TRIAL = """
import pathlib, sys
sys.path.insert(0, sys.argv[1])
import bayesdoc.cli, bayesdoc.site.commands
from bayesdoc.source.findings import CourseError
from bayesdoc.site.content import render_course
from bayesdoc.site.settings import open_course
try:
    render_course(open_course(pathlib.Path(sys.argv[2])), sys.argv[3] or None, is_preview=True)
except CourseError as error:
    sys.exit(str(error))
"""

log = logging.getLogger("mkdocs.plugins.bayesdoc")


def package_state(folder: str | Path = PACKAGE) -> dict[str, int]:
    """Every edit waits for this, and pathlib would take three times as long."""
    found: dict[str, int] = {}
    for entry in os.scandir(folder):
        if entry.name.startswith((".", "__pycache__")):
            continue
        if entry.is_dir():
            found |= package_state(entry.path)
        else:
            found[entry.path] = entry.stat().st_mtime_ns
    return found


def has_other_source(earlier: Mapping[str, int], now: Mapping[str, int]) -> bool:
    return any(path.endswith(".py") for path, _ in earlier.items() ^ now.items())


def restart(config: MkDocsConfig, only: str | None) -> None:
    """Become a new run of the same command, unless the new source would end that run at once."""
    if sys.platform == "win32":
        # There execv leaves the new process in the background, beyond the reach of Ctrl+C.
        raise PluginError("The source of bayesdoc changed. Stop the preview and start it again.")
    trial = subprocess.run(
        [
            sys.executable,
            "-X",
            "utf8",
            "-c",
            _TRIAL,
            PACKAGE.parent,
            config.config_file_path,
            only or "",
        ],
        capture_output=True,
        encoding="utf-8",
    )
    if trial.returncode:
        raise PluginError(trial.stderr)
    log.info("The source of bayesdoc changed: restarting")
    shutil.rmtree(config.site_dir)  # The preview's temporary folder; no `finally` outlives execv.
    for descriptor in range(3, 256):
        with suppress(OSError):  # The file watcher's would pile up, one set for each restart.
            os.set_inheritable(descriptor, False)
    os.execv(sys.executable, [sys.executable, *sys.orig_argv[1:]])
