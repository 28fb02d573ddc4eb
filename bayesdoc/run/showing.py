"""What a block may show. The build and a lab's cells in the browser share these rules."""

import ast
import inspect

MAX_CHARACTERS = 200_000


def ends_in_semicolon(source: str, last: ast.stmt) -> bool:
    """As in a notebook, that hides the last value."""
    line = source.split("\n")[(last.end_lineno or 1) - 1].encode()
    return line[last.end_col_offset :].lstrip().startswith(b";")


def is_diagram(thing: object) -> bool:
    """Other things have a `draw` too, such as an urn."""
    draw = getattr(type(thing), "draw", None)
    return inspect.isfunction(draw) and [*inspect.signature(draw).parameters][1:] == ["canvas"]
