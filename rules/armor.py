"""Armor by size: its bulk, whom it fits, and what an armorer can change."""

from dataclasses import replace

from rules.phrases import Refusal
from rules.sizes import Size
from rules.things import Armor, ArmorKind, Thing

ALTERATION_PERCENT = 25

# In slots, from Tiny to Gargantuan.
_SLOTS = {
    ArmorKind.LIGHT: (1, 2, 3, 4, 5, 8),
    ArmorKind.MEDIUM: (2, 5, 6, 7, 10, 15),
    ArmorKind.HEAVY: (3, 7, 9, 11, 15, 23),
    ArmorKind.SHIELD: (1, 1, 2, 3, 4, 5),
}


def armor_bulk(kind: ArmorKind, size: Size) -> int:
    return _SLOTS[kind][size.rank] * 100


def fits(armor: Armor, size: Size) -> bool:
    return armor.size == size


def made_for(thing: Thing, size: Size) -> Thing:
    """The thing as made for a creature of this size. Only armor and shields differ."""
    if thing.armor is None:
        return thing
    return _with_armor(thing, replace(thing.armor, size=size, natural_size=size))


def alteration_sizes(armor: Armor) -> list[Size]:
    """The sizes an armorer can give it, other than the one it has."""
    return [size for size in Size if size != armor.size and _within_a_step(armor, size)]


def alteration_fee(cost_cp: int | None) -> int:
    return -(-(cost_cp or 0) * ALTERATION_PERCENT // 100)


def altered(thing: Thing, size: Size) -> Thing:
    """The piece as it comes back from the armorer: taken off, with its new bulk."""
    armor = thing.armor
    if armor is None:
        raise Refusal("armor.not_armor", name=thing.label)
    if size == armor.size:
        raise Refusal("armor.same_size", name=thing.label, size=size.label)
    if not _within_a_step(armor, size):
        raise Refusal(
            "armor.too_far",
            name=thing.label,
            natural=armor.natural_size.label,
            sizes=[each.label for each in alteration_sizes(armor)],
        )
    return _with_armor(replace(thing, worn=False), replace(armor, size=size))


def _within_a_step(armor: Armor, size: Size) -> bool:
    return abs(size.rank - armor.natural_size.rank) <= 1


def _with_armor(thing: Thing, armor: Armor) -> Thing:
    return replace(thing, armor=armor, bulk=armor_bulk(armor.kind, armor.size))
