"""What a D&D Beyond spell or item does when it is used."""

import re
from collections.abc import Iterable, Iterator

from rules.spells import HEALING
from sheets.exchange.imports.beyond.modifiers import ABILITY_BY_ID, Modifier, modifier_from
from sheets.exchange.imports.characters.nodes import Node
from sheets.exchange.imports.characters.workings import Workings

# What the reader of the inventory asks for, and what changes no number on a sheet.
_KNOWN = re.compile(
    r"id|\w+(Id|Key|Url|Type)|name|type|description|snippet|notes|version|sourcePageNumber|quantity"
    r"|chargesUsed|armorClass|strengthRequirement|stealthCheck|bundleSize|cost|weight|range"
    r"|longRange|weightMultiplier|capacity|capacityWeight|levelInfusionGranted|\w+Description"
)


def of_a_spell(entry: Node) -> Workings:
    definition = entry["definition"]
    modifiers = [modifier_from(each, "spell") for each in definition["modifiers"].each]
    save = ABILITY_BY_ID.get(definition["saveDcAbilityId"].key)
    level, concentration = definition["level"], definition["concentration"]
    return Workings(
        tuple(_amounts(modifiers)),
        saves=(str(save),) if save and definition["requiresSavingThrow"] else (),
        dcs=(entry["overrideSaveDc"].whole(0, 99),) if entry["overrideSaveDc"] else (),
        level=level.whole(0, 9) if level.given else None,
        feet=definition["range.rangeValue"].whole(0, 10**7),
        concentration=bool(concentration) if concentration.given else None,
    )


def of_an_item(entry: Node, definition: Node, modifiers: list[Modifier]) -> Workings:
    """The modifiers of what is not used up become effects."""
    fields = (*entry.pairs, *definition.pairs, ("fixedValue", definition["damage.fixedValue"]))
    others = tuple(
        f"{key} = {value.value}"
        for key, value in fields
        if value.is_a_figure and not _KNOWN.fullmatch(key)
    )
    if not definition["isConsumable"]:
        return Workings(others=others)
    gifts = tuple(each.as_written for each in modifiers if not _kind_of(each))
    return Workings(tuple(_amounts(modifiers)), gifts=gifts, others=others)


def _amounts(modifiers: Iterable[Modifier]) -> Iterator[tuple[str, str]]:
    for each in filter(_kind_of, modifiers):
        if text := each.formula.removesuffix("spell").strip(" +"):
            yield text, _kind_of(each)


def _kind_of(modifier: Modifier) -> str:
    if modifier.type == "damage":
        return modifier.subtype
    return HEALING if (modifier.type, modifier.subtype) == ("bonus", "hit-points") else ""
