"""Material's emoji and icons for `pymdownx.emoji`, loaded only if a page names one.

Material's own functions work too, but they list thousands of icons in each process as it starts.
"""

from collections import UserDict
from importlib import import_module
from typing import Any

_MATERIALS = "material.extensions.emoji"


class Index(UserDict[str, Any]):
    def __init__(self, *settings: Any) -> None:
        super().__init__()
        self._settings = settings

    def __missing__(self, key: str) -> Any:
        self.update(import_module(_MATERIALS).twemoji(*self._settings))
        return self.data[key]


def to_svg(*emoji: Any) -> Any:
    return import_module(_MATERIALS).to_svg(*emoji)
