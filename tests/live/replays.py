"""Record a function, and replay it in Python and with the browser's script."""

import json
import subprocess
from fractions import Fraction
from pathlib import Path

import numpy as np
from playwright._impl._driver import compute_driver_executable

from bayesdoc.live.recording import Recording, replay
from bayesdoc.run.blocks import Execution
from bayesdoc.site.material import THEME
from bayesdoc.site.scripts import joined


def recorded(function, settings):
    recording = Recording()
    live = function(**{name: recording.input(name, x) for name, x in settings[0].items()})
    return {"nodes": recording.nodes, "settings": settings, "wanted": live.node}


def shown_at(job):
    """Runs a page, then gives a live section's numbers by plain Python, or None if it refuses."""
    execution = Execution(job, lambda block: None, lambda: False)
    execution.run_all()
    return lambda section_id, setting: execution.rerun(job.page.by_id[section_id], setting)


def in_python(graph):
    values = (replay(graph["nodes"], setting)[graph["wanted"]] for setting in graph["settings"])
    return [x if x is None or isinstance(x, str) else np.asarray(x, float) for x in values]


def in_javascript(graphs):
    job = {
        "script": joined(*(THEME / "scripts" / x for x in ("replay.js", "floats.js"))),
        "graphs": graphs,
    }
    command = [compute_driver_executable()[0], Path(__file__).with_name("replay_floats.cjs")]
    printed = subprocess.check_output(command, input=json.dumps(job, default=str), text=True)
    return [list(map(_value, values)) for values in json.loads(printed)]


def _value(described):
    if not isinstance(described, dict):
        return described
    numbers = [float(Fraction(text) if "/" in text else text) for text in described["data"]]
    return np.reshape(numbers, described["shape"])
