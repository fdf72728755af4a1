"""Wearing, holding and attuning."""

from collections.abc import Iterable
from dataclasses import replace

from rules import magic_items
from rules.armor import fits
from rules.phrases import Refusal
from rules.sizes import Size
from rules.things import Armor, ArmorKind, Kind, Thing, walk

MOST_ATTUNED = 3


def wearable(thing: Thing) -> bool:
    """Magic items count, since a ring or a wand works while it is worn or held."""
    if thing.armor or thing.weapon or thing.boons or thing.kind in (Kind.ATTIRE, Kind.WEAPON):
        return True
    if magic_items.is_potion(thing) or magic_items.is_single_use(thing):
        return False
    return thing.magical or thing.needs_attunement


def settled(thing: Thing) -> Thing:
    """After its magic has changed: no longer worn or attuned where it cannot be."""
    attuned = thing.attuned and thing.needs_attunement
    return replace(thing, worn=thing.worn and wearable(thing), attuned=attuned)


def in_the_way(thing: Thing, things: Iterable[Thing]) -> Thing | None:
    """The worn armor or held shield whose place this one would take."""
    if thing.armor is None:
        return None
    for other in _others(thing, things):
        if other.worn and other.armor and _is_shield(other.armor) == _is_shield(thing.armor):
            return other
    return None


def check_wear(thing: Thing, things: Iterable[Thing], size: Size) -> None:
    """Whether a character of this lasting size, who has `things`, can put it on."""
    if not wearable(thing):
        raise Refusal("wear.not_wearable", name=thing.label)
    if thing.armor and not fits(thing.armor, size):
        raise Refusal(
            "wear.wrong_size", name=thing.label, size=thing.armor.size.label, wearer=size.label
        )
    if other := in_the_way(thing, things):
        raise Refusal("wear.taken", name=thing.label, other=other.label)


def check_attune(thing: Thing, things: Iterable[Thing]) -> None:
    if not thing.needs_attunement:
        raise Refusal("attune.not_needed", name=thing.label)
    attuned = [other.label for other in _others(thing, things) if other.attuned]
    if len(attuned) >= MOST_ATTUNED:
        raise Refusal("attune.too_many", most=MOST_ATTUNED, names=attuned)


def _others(thing: Thing, things: Iterable[Thing]) -> list[Thing]:
    return [t for t in walk(things) if t is not thing and not (t.id and t.id == thing.id)]


def _is_shield(armor: Armor) -> bool:
    return armor.kind == ArmorKind.SHIELD
