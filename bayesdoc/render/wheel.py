"""The library alone, as a wheel: what a lab or a notebook imports, and none of the site's tools."""

import re
from base64 import urlsafe_b64encode
from collections.abc import Mapping
from functools import cache
from hashlib import sha256
from importlib.metadata import distribution
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from bayesdoc.source.files import PACKAGE

_ENTRIES = ("bayesdoc.lesson", "bayesdoc.run.session")
_MENTION = re.compile(r"(bayesdoc(?:\.\w+)+)(?: import (\([^)]*\)|.*))?")
ALWAYS_NEEDED = ("numpy", "mpmath")


@cache
def library_wheel() -> tuple[str, bytes]:
    """Its name and content. Python can import from it as it is."""
    installed = distribution("bayesdoc")
    about, licence = installed.metadata, installed.read_text("licenses/LICENSE") or ""
    stem = f"bayesdoc-{about['Version']}"
    paths = {*_modules(), *PACKAGE.glob("present/styles/*.css")}
    files = {x.relative_to(PACKAGE.parent).as_posix(): x.read_bytes() for x in sorted(paths)}
    needs = "".join(f"Requires-Dist: {name}\n" for name in (*ALWAYS_NEEDED, "scipy"))
    files[f"{stem}.dist-info/METADATA"] = (
        f"Metadata-Version: 2.4\nName: bayesdoc\nVersion: {about['Version']}\n"
        "Summary: The library of bayesdoc, without its course or its command\n"
        f"License-Expression: MIT\nRequires-Python: {about['Requires-Python']}\n{needs}"
    ).encode()
    files[f"{stem}.dist-info/WHEEL"] = (
        b"Wheel-Version: 1.0\nGenerator: bayesdoc\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    )
    files[f"{stem}.dist-info/licenses/LICENSE"] = licence.encode()
    record = f"{stem}.dist-info/RECORD"
    files[record] = ("".join(map(_recorded, files.items())) + f"{record},,\n").encode()
    return f"{stem}-py3-none-any.whl", archive(files)


def archive(files: Mapping[str, bytes]) -> bytes:
    """A zip with no dates and no compression: compressing it whole saves more."""
    with ZipFile(content := BytesIO(), "w") as zipped:
        for name, data in files.items():
            zipped.writestr(ZipInfo(name), data)
    return content.getvalue()


def _modules() -> set[Path]:
    """The entries, with each module that they name, and so on."""
    found: set[Path] = set()
    waiting, tried = [*_ENTRIES], set()
    while waiting:
        if (name := waiting.pop()) in tried:
            continue
        tried.add(name)
        base = PACKAGE.parent.joinpath(*name.split("."))
        waiting += [name.rpartition(".")[0]] * ("." in name)
        for path in {base.with_suffix(".py"), base / "__init__.py"} - found:
            if path.is_file():
                found.add(path)
                for module, members in _MENTION.findall(path.read_text("utf-8")):
                    waiting += [module, *(f"{module}.{x}" for x in re.findall(r"\w+", members))]
    return found


def _recorded(file: tuple[str, bytes]) -> str:
    name, data = file
    digest = urlsafe_b64encode(sha256(data).digest()).decode().rstrip("=")
    return f"{name},sha256={digest},{len(data)}\n"
