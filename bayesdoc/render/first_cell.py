"""A notebook's first cell, which gets the library and the data, and installs what they need."""

import sys
import zlib
from base64 import b64encode
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from hashlib import sha256
from importlib.metadata import packages_distributions

from bayesdoc.present.tokens import mark
from bayesdoc.render.wheel import ALWAYS_NEEDED, library_wheel
from bayesdoc.source.strings import fill
from bayesdoc.source.urls import PYTHON_FOLDER

_START_JUPYTER = "python -m pip install notebook && python -m notebook"
_INSTALL = """\
import base64, importlib.util, os, pathlib, subprocess, sys, zlib

def run_pip(*words):
    done = subprocess.run([sys.executable, "-m", "pip", *words], capture_output=True, text=True)
    if done.returncode:
        raise RuntimeError(done.stderr)
    importlib.invalidate_caches()

if sys.version_info < (3, 11):
    raise RuntimeError("bayesdoc needs Python 3.11 or newer.")
for _module, _package in {needed}.items():
    if not importlib.util.find_spec(_module):
        print("pip install", _package)
        run_pip("install", _package)

if "course_wheel" not in globals():
"""
_UNPACK = """\
    for _name, _packed in {files}.items():
        if not (_path := pathlib.Path(_name)).exists():
            _path.parent.mkdir(parents=True, exist_ok=True)
            _path.write_bytes(zlib.decompress(base64.b64decode(_packed)))
"""
_DOWNLOAD = """\
    if not os.path.exists({wheel!r}):
        run_pip("download", "--no-deps", "--dest", {place!r}, {address!r})
"""
_USE = "    sys.path.insert(0, course_wheel := os.path.abspath({!r}))\n"
_ENTER = "    os.makedirs({0!r}, exist_ok=True)\n    os.chdir({0!r})\n"
_WHEEL = mark("wheel")
_providers = cache(packages_distributions)
# Looking through every installed library is slow, so these are taken on trust.
_NAMED_ALIKE = {*ALWAYS_NEEDED, "scipy", "matplotlib", "pandas"}


def first_cell(
    imports: Iterable[str],
    data: Mapping[str, bytes],
    folder: str,
    site: str,
    strings: Mapping[str, str],
) -> str:
    """`data` is laid out as in docs/en/, and the page's blocks run in `folder` there.

    The wheel comes from `site`. If the build knows no address, it gets a place for `with_wheel`.
    It is imported and not installed, so that it never replaces a whole bayesdoc.
    """
    comments = (strings["book.set_up"], fill(strings["book.no_jupyter"], command=_START_JUPYTER))
    name, content = library_wheel()
    # A folder for each version, so that no notebook meets an older library.
    place = f".bayesdoc/{_digest(content)}"
    wheel = f"{place}/{name}"
    held = {path: _packed(x) for path, x in data.items()} | ({} if site else {wheel: _WHEEL})
    listed = "".join(f'        {path!r}: "{packed}",\n' for path, packed in held.items())
    parts = (
        *(f"# {' '.join(text.split())}\n" for text in comments),
        _INSTALL.format(needed=_needed(imports)),
        held and _UNPACK.format(files=f"{{\n{listed}    }}"),
        site and _DOWNLOAD.format(wheel=wheel, place=place, address=site + PYTHON_FOLDER + name),
        _USE.format(wheel),
        data and folder and _ENTER.format(folder),
    )
    return "".join(part for part in parts if isinstance(part, str))


def with_wheel(notebook: bytes) -> bytes:
    """Only as it is written, since the wheel outweighs all the rest of a page."""
    start, place, rest = notebook.partition(_WHEEL.encode())
    return start + _packed(library_wheel()[1]).encode() + rest if place else notebook


def _needed(imports: Iterable[str]) -> dict[str, str]:
    """What pip calls each package. A module of the course's own comes with the data."""
    outside = sorted({*imports, *ALWAYS_NEEDED} - sys.stdlib_module_names - {"bayesdoc"})
    found = {x: [x] if x in _NAMED_ALIKE else _providers().get(x) for x in outside}
    return {module: names[0] for module, names in found.items() if names}


@lru_cache(maxsize=64)
def _packed(content: bytes) -> str:
    return b64encode(zlib.compress(content)).decode()


@cache
def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:8]
