"""What a Foundry item does when it is used. Up to version 3 that is on the item itself."""

import re
from collections.abc import Iterator

from rules.effects import formula
from rules.spells import HEALING
from sheets.exchange.imports.characters.drafts import MOST_ADJUSTMENT
from sheets.exchange.imports.characters.nodes import Node
from sheets.exchange.imports.characters.workings import Workings
from sheets.exchange.imports.foundry.fields import leaves, written
from sheets.exchange.imports.foundry.formulas import FLAVOUR, translated
from sheets.exchange.imports.foundry.weapons import formula_of, parts_of

# What some reader of items asks for, and what changes no number on a sheet.
_KNOWN = re.compile(
    r"(_id|name|sort|img|description|source.*|identifier|identified|unidentified|chatFlavor|flags"
    r"|type|\w+Type|baseItem|requirements|prerequisites|properties|components|rarity|attributes"
    r"|quantity|weight|price|currency|capacity|container|attunement|attuned|equipped|proficient"
    r"|strength|stealth|magicalBonus|mastery|ammunition|ability|level|school|materials|method"
    r"|preparation|prepared|activation|duration|target|range|consume|consumption|uses|recharge"
    r"|time|save|check|scaling|healing|roll|formula|effects|appliedEffects|visibility|advancement"
    r"|enchant|enchantment|restrictions|summon|summons|profiles|bonuses|match|tempHP|transform"
    r"|settings|spell|hp|speed|cover|crew|activities|attackBonus|\w+Properties)(\..*)?"
    r"|armor\.(type|value|dex|magicalBonus)|attack\.(bonus|flat|ability|type.*|critical.threshold)"
    r"|damage\.(parts|base|versatile|critical|onSave|includeBase|replace|value)(\..*)?"
    r"|critical\.(threshold|damage)"
)
# The reader of weapons applies or names these. Nothing else has a place for them.
_OF_AN_ATTACK = (
    *("attackBonus", "attack.bonus", "attack.critical.threshold"),
    *("critical.threshold", "critical.damage", "damage.critical.bonus"),
)
_METALS = {"sil": "silvered", "ada": "adamantine"}


def unknown_fields(system: Node) -> Iterator[str]:
    for place in _places(system):
        for path, value in leaves(place.called("")):
            if value.is_a_figure and not _KNOWN.fullmatch(path):
                yield written(path, value)


def workings_of(kind: str, system: Node) -> Workings:
    places = _places(system)
    dcs = tuple(filter(None, (_fixed_dc(each["save"]) for each in places)))
    if kind == "weapon":
        metals = (name for key, name in _METALS.items() if key in system["properties"].keys)
        return Workings(dcs=dcs, metals=tuple(metals))
    amounts = tuple((_plain(text), kind) for each in places for text, kind in _amounts(each))
    others = [written(key, each[key]) for each in places for key in _OF_AN_ATTACK if each[key]]
    if kind != "spell":
        return Workings(amounts, dcs=dcs, others=tuple(others))
    marks = (system["properties"], system["components"])
    saves = (each["save.ability"] for each in places)
    return Workings(
        amounts,
        saves=tuple(key for each in saves for key in (*each.keys, each.key) if key),
        dcs=dcs,
        more=tuple(text for each in places for text in _scaling(each)),
        level=system["level"].bare.whole(0, 9) if system["level"].given else None,
        feet=_whole(system["range.value"]) if system["range.units"].key == "ft" else 0,
        concentration=any("concentration" in each.keys for each in marks) if any(marks) else None,
        others=(*others, *[written("ability", system["ability"])] * bool(system["ability"])),
    )


def _places(system: Node) -> list[Node]:
    return [system, *system["activities"].each]


def _amounts(place: Node) -> list[tuple[str, str]]:
    healing = formula_of(place["healing"])
    kind = "".join(place["healing.types"].keys[:1]) or HEALING
    return [*parts_of(place["damage"]), *[(healing, kind)] * bool(healing)]


def _plain(text: str) -> str:
    """Without the caster's modifier, which the catalogue adds where it belongs."""
    ours = translated(text, {"mod": "0"})
    return str(formula.work_out(ours, {})) if ours else FLAVOUR.sub("", text)


def _fixed_dc(save: Node) -> int:
    if save["scaling"].key == "flat":
        return _whole(save["dc"])
    return _whole(save["dc.formula"]) if save["dc.calculation"].key in ("", "flat") else 0


def _scaling(place: Node) -> Iterator[str]:
    if place["scaling.mode"].key in ("level", "cantrip") and place["scaling.formula"]:
        yield _plain(place["scaling.formula"].key)
    for part in (*place["damage.parts"].each, place["healing"]):
        if part["scaling.mode"] and part["scaling.number"] and part["denomination"]:
            yield f"{part['scaling.number'].key}d{part['denomination'].key}"


def _whole(value: Node) -> int:
    """A formula in place of a number is not compared."""
    return value.whole(0, 10 * MOST_ADJUSTMENT) if value.number else 0
