"""Prove that replaying a live section gives what plain Python gives."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from random import Random

from bayesdoc.live.recording import Node, Recording, is_float, needed_for, replay
from bayesdoc.present.values import Shown, Value
from bayesdoc.run.digits import DigitCheck
from bayesdoc.run.results import Content, LiveSection, Run
from bayesdoc.source.model import Section

RANDOM_SETTINGS = 4
MAX_NODES = 5000
Numbers = Mapping[str, Fraction]


def stored(content: Content | None) -> object:
    """What must not change once it is displayed."""
    return (content.unrounded, content.node) if isinstance(content, Value) else content


def live_values(run: Run, section: Section) -> dict[str, Value]:
    """The section's own numbers, named or drawn."""
    own = Run(
        values={name: named for name, named in run.values.items() if named.section == section.id},
        outputs=run.pictures(section.blocks),
    )
    return {name: value for name, value in own.contents.items() if isinstance(value, Value)}


def without_unused_floats(run: Run, section: Section, recording: Recording) -> list[Node]:
    """An array that nothing shows would cost time at every move. The rest keep their places."""
    shown = [x.node for x in live_values(run, section).values() if x.node is not None]
    drawn = [node for canvas in run.pictures(section.blocks).values() for node in canvas.nodes]
    needed = needed_for(recording.nodes, [*shown, *drawn, *recording.guards])
    return [
        node if position in needed or not is_float(node) else ("const", "0")
        for position, node in enumerate(recording.nodes)
    ]


def in_words(settings: Numbers) -> str:
    return ", ".join(f"{name} = {value}" for name, value in settings.items())


def mark_inexact(run: Run, section: Section, rounded_tables: set[int]) -> None:
    """Whatever is computed from a rounded table entry is not exact either."""
    inexact = set(rounded_tables)
    for position, (_, *arguments) in enumerate(run.live[section.id].nodes):
        if any(isinstance(argument, int) and argument in inexact for argument in arguments):
            inexact.add(position)
    for name, named in run.values.items():
        value = named.content
        if named.section == section.id and isinstance(value, Value) and value.node in inexact:
            run.values[name] = replace(named, content=replace(value, exact=False))
    for slots in (canvas.slots for canvas in run.pictures(section.blocks).values()):
        for position, slot in enumerate(slots):
            if isinstance(slot, Shown) and slot.value.node in inexact:
                slots[position] = replace(slot, value=replace(slot.value, exact=False))


def disagreements(
    live: LiveSection,
    shown: Mapping[str, Value],
    rerun: Callable[[Numbers], Numbers | None],
    digits: DigitCheck,
) -> Iterator[str]:
    if len(live.nodes) > MAX_NODES:
        yield f"This live section takes over {MAX_NODES} steps of arithmetic. Use fewer points."
        return
    for name, value in shown.items():
        if value.node is not None and value.node >= len(live.nodes):
            yield f"'{name}' follows a control of another section. Show it there."
            return
    # A float's default is on trial too, since it need not come from what plain Python calls.
    defaults = [{c.name: c.value for c in live.controls}] * any(map(is_float, live.nodes))
    for settings in (*defaults, *trial_settings(live)):
        replayed = replay(live.nodes, settings)
        is_refused = not all(replayed[guard] for guard in live.guards)
        plain = rerun(settings)
        where = in_words(settings)
        if plain is None and not is_refused and all(x is not None for x in replayed):
            yield f"Python refuses {where}, but the browser would not. Use require() for the rule."
            return
        for name, value in shown.items() if plain is not None else ():
            browser = value.unrounded if value.node is None else replayed[value.node]
            python = None if plain is None or is_refused else plain.get(name)
            may_differ = (
                not value.exact and value.node is not None and is_float(live.nodes[value.node])
            )
            if may_differ and python is not None and browser is not None:
                if fault := digits.fault(name, browser, python):
                    yield f"At {where}, {fault}"
                    return
            elif is_refused or python != browser:
                yield (
                    f"At {where}, the browser's '{name}' would differ from Python's. "
                    "Compute it from the controls with exact arithmetic only."
                )
                return


def trial_settings(live: LiveSection, seeded: int = RANDOM_SETTINGS) -> Iterator[Numbers]:
    random = Random(0)
    yield {control.name: control.low for control in live.controls}
    yield {control.name: control.high for control in live.controls}
    for _ in range(seeded):
        yield {c.name: c.low + c.step * random.randint(0, c.steps) for c in live.controls}
