"""Other names that find a section in search: `<!-- other names: junk mail, spam -->`.

Readers never see a comment and no stamp covers it, so each language lists what it likes.
"""

import re
from difflib import SequenceMatcher

from bayesdoc.source.files import without_marks
from bayesdoc.source.findings import Report

LABEL = "other names"
MAX_LENGTH = 100
_SEPARATOR = re.compile("[,;\n،؛、，；]")


def other_names(comment: str, line: int, report: Report) -> tuple[str, ...]:
    """Empty for an ordinary comment. A misspelt label counts, or its names would vanish unseen."""
    inside = without_marks(comment).removeprefix("<!--").removesuffix("-->")
    label, *listed = re.split("[:：\n]", inside.strip(), maxsplit=1)
    if not listed or SequenceMatcher(None, label[:30].lower().strip(), LABEL).ratio() < 0.85:
        return ()
    names = [" ".join(name.split()) for name in _SEPARATOR.split(listed[0]) if name.strip()]
    if any(len(name) > MAX_LENGTH for name in names):
        report(line, f"A name has at most {MAX_LENGTH} letters. Put a comma between two names.")
    return tuple(names)
