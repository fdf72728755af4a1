"""A file's flat list of gear as a tree, with supply storage filled."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from rules import catalogue
from rules.catalogue import Entry
from rules.containers import MOST_LEVELS
from rules.phrases import Phrase, Refusal
from rules.stacks import loose_first, replaced, split
from rules.supplies import Stock, Supply, loose_rations, topped_up
from rules.things import Kind, Thing, Things, walk
from sheets.core.soundness import MOST_ITEMS
from sheets.exchange.imports.characters.drafts import Gear
from sheets.exchange.imports.characters.matching import Matcher

_WATER = re.compile(r".*\b(water|wasser)\b", re.IGNORECASE)


def stowed(gear: Sequence[Gear], entries: Mapping[str, Entry], remarks: list[Phrase]) -> Things:
    if len(gear) > MOST_ITEMS:
        raise Refusal("import.too_many_things", most=MOST_ITEMS)
    remarks += [Phrase("import.none_left", name=g.thing.name) for g in gear if not g.thing.quantity]
    held = _as_ours([each for each in gear if each.thing.quantity])
    inside: dict[int | None, list[int]] = defaultdict(list)
    for at, container in enumerate(_containers(held, remarks)):
        inside[container].append(at)
    matcher = Matcher(entries, remarks)

    def things_in(container: int | None) -> Things:
        things: list[Thing] = []
        for at in inside[container]:
            contents = (*things_in(at), *held[at].coins)
            first, *others = matcher.stacks(held[at], contents)
            things += [replace(first, contents=contents) if contents else first, *others]
            check_count(things)
        return tuple(things)

    return _supplied(things_in(None), remarks)


def _as_ours(gear: Sequence[Gear]) -> list[Gear]:
    """A waterskin's water is no thing, and a magical bag's pockets have no magic of their own."""
    skins = {each.id for each in gear if each.id and each.is_named(catalogue.WATERSKIN)}
    magical = {each.id for each in gear if each.id and each.weightless}
    return [
        replace(each, weightless=False) if each.inside in magical and not each.weight else each
        for each in gear
        if each.inside not in skins or not any(map(_WATER.match, each.names))
    ]


def check_count(things: Sequence[Thing]) -> None:
    if sum(1 for _thing in walk(things)) > MOST_ITEMS:
        raise Refusal("import.too_many_things", most=MOST_ITEMS)


def _containers(gear: Sequence[Gear], remarks: list[Phrase]) -> list[int | None]:
    """For each line the place of its container, with loops and long chains cut."""
    places = {each.id: at for at, each in reversed(list(enumerate(gear))) if each.id}
    outer = [places.get(each.inside) for each in gear]

    def around(at: int) -> list[int]:
        chain: dict[int, None] = {}
        while (container := outer[at]) is not None and container not in chain:
            chain[at := container] = None
        return list(chain)

    for at, each in enumerate(gear):
        if at in around(at):
            outer[at] = None
            remarks.append(Phrase("import.loop", name=each.thing.name))
    holding = set(outer)
    for at in sorted(range(len(gear)), key=lambda at: len(around(at))):
        if at in holding and len(chain := around(at)) >= MOST_LEVELS:
            outer[at] = None
            names = {"name": gear[at].thing.name, "container": gear[chain[0]].thing.name}
            remarks.append(Phrase("repacked.too_deep", **names))
    return outer


def _supplied(things: Things, remarks: list[Phrase]) -> Things:
    """Rations fill the box, and the first waterskin is the free one."""
    things = topped_up(Stock(things, water=0), Supply.FOOD).things
    if loose_rations(things):
        remarks.append(Phrase("import.rations"))
    for skin in loose_first(things):
        if skin.kind == Kind.WATERSKIN and not skin.contents and not skin.magical:
            remarks.append(Phrase("import.waterskin"))
            return replaced(things, skin, split(skin, 1)[0])
    return things
