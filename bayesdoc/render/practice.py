"""What lets a page's exercises take fresh numbers: marks in its HTML, and a file of variants."""

import json
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from hashlib import sha256

from turbohtml import Element

from bayesdoc.present.values import Shown, Value
from bayesdoc.render.identity import QUESTIONS
from bayesdoc.render.pieces import PieceWriter
from bayesdoc.run.practice.families import Family, number_of
from bayesdoc.run.results import Run
from bayesdoc.source.model import Block, Placeholder, Section, with_formulas_opened
from bayesdoc.source.urls import page_url


def at_variants(run: Run, chosen: Mapping[str, int]) -> Run:
    """With each family's values at the variant chosen, and marked with their tables' nodes."""
    values, outputs = dict(run.values), dict(run.outputs)
    for family in run.families.values():
        variant = family.variants[chosen.get(family.id, 0)]
        outputs |= variant.pictures
        for name, content in variant.values.items():
            values[name] = replace(values[name], content=content, node=family.tables[name].node)
    return replace(run, values=values, outputs=outputs)


@lru_cache(maxsize=1024)
def followed(run: Run) -> Run:
    """The run as its page shows it."""
    return at_variants(run, {}) if run.families else run


def possible_values(number: Shown, run: Run) -> list[Value]:
    """Every value that a reader can see in its place, or none if it follows a control."""
    for family in run.families.values():
        if number.name in family.tables:
            return [Value.of(number_of(x.values[number.name])) for x in family.variants]
    return [number.value] if number.value.node is None else []


def family_of(run: Run, names: set[str], blocks: list[Block]) -> Family | None:
    drawn = run.pictures(blocks)
    for family in run.families.values():
        own = family.variants[0]
        if not names.isdisjoint(own.values) or drawn.keys() & own.pictures.keys():
            return family
    return None


def mark_exercises(root: Element, section: Section, run: Run, address: str) -> None:
    """While the section's pieces are still tokens."""
    for exercise in root.select(QUESTIONS) if run.families else ():
        pieces = section.pieces_in(exercise.inner_html)
        parts = with_formulas_opened(pieces)
        names = {part.name for part in parts if isinstance(part, Placeholder)}
        if family := family_of(run, names, [x for x in pieces if isinstance(x, Block)]):
            exercise.attrs.update({"data-family": family.id, "data-variants": address})


def variants_url(language: str, slug: str) -> str:
    """From the root of the site."""
    return f"{page_url(language, slug)}variants.js"


def variants_file(writer: PieceWriter) -> str:
    """A script, since a page that is read from a disk can fetch nothing else."""
    content = {id: _for_browser(family, writer) for id, family in writer.run.families.items()}
    text = json.dumps(content, separators=(",", ":"), ensure_ascii=False)
    return f"document.currentScript.families={text}\n"


def versioned(url: str, content: str) -> str:
    return f"{url}?v={sha256(content.encode()).hexdigest()[:8]}"


def _for_browser(family: Family, writer: PieceWriter) -> dict[str, object]:
    return {
        "count": len(family.variants),
        "names": {name: table.node for name, table in family.tables.items()},
        "nodes": family.recording.nodes,
        "pictures": {
            key: [x.pictures[key].fill(writer.language, writer.translate) for x in family.variants]
            for key in family.variants[0].pictures
        },
    }
