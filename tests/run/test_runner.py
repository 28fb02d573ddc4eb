import signal
import subprocess
import sys
import time

import psutil
import pytest

from bayesdoc.run.launch import head_start
from tests.samples import block

ENDLESS = """import os, pathlib
pathlib.Path("draft").write_text(str(os.getpid()))
os.rename("draft", "pid")
while True: pass"""


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_no_process_outlives_a_stopped_command(project, stop):
    project.write("en/page.md", "# Page\n\n" + block(ENDLESS))
    command = psutil.Popen(
        [sys.executable, "-m", "bayesdoc", "check"],
        cwd=project.root,
        stderr=subprocess.PIPE,
        # A shell that starts the tests in the background has them ignore interrupts.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    )
    while command.poll() is None and not (project.docs / "en/pid").exists():
        time.sleep(0.02)
    workers = command.children(recursive=True)
    assert int((project.docs / "en/pid").read_text()) in [worker.pid for worker in workers]
    command.send_signal(stop)
    try:
        # Each worker holds this pipe open for as long as it lives.
        assert command.communicate(timeout=20)[1] == b""
    except subprocess.TimeoutExpired:
        for worker in workers:
            worker.kill()
        raise


@pytest.mark.parametrize("is_needed", [True, False])
def test_a_worker_that_starts_early_is_used_or_stopped(project, is_needed):
    project.write("en/page.md", "# Page\n\n" + block("import os\nprint(os.getppid())"))
    before = set(psutil.Process().children())
    with head_start(project.root):
        [worker] = set(psutil.Process().children()) - before
        if is_needed:
            assert str(worker.pid) in project.html("page")
    assert not worker.is_running()


def test_a_block_that_asks_for_input_fails_at_once(project):
    project.write("en/page.md", "# Page\n\n" + block("open(0).readline()[0]"))
    (fault,) = project.faults()
    assert fault.startswith("en/page.md:4: This block raises IndexError")
