"""Foundry's active effects and bonus fields, which its stored values leave out."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from rules.character import Ability, AdjustBy, Adjustment
from rules.phrases import Phrase
from rules.skills import Skill
from rules.things import Boon
from sheets.exchange.imports.characters.drafts import MOST_ADJUSTMENT
from sheets.exchange.imports.characters.nodes import Node
from sheets.exchange.imports.foundry.formulas import solve
from sheets.exchange.imports.foundry.items import GEAR, Item

_SKILL_CODES = "acr ani arc ath dec his ins itm inv med nat prc prf per rel slt ste sur"
SKILLS = dict(zip(_SKILL_CODES.split(), Skill, strict=True))

_BONUS_FIELDS = {
    "attributes.init.bonus": "initiative",
    "bonuses.abilities.save": "saves",
    "bonuses.abilities.check": "checks",
    "bonuses.spell.dc": "spell_dc",
    "bonuses.rsak.attack": "spell_attack",
    **{f"abilities.{each}.bonuses.save": f"save.{each}" for each in Ability},
    **{f"skills.{code}.bonuses.check": f"skill.{skill}" for code, skill in SKILLS.items()},
}
_TARGETS = {
    **_BONUS_FIELDS,
    **{f"abilities.{each}.value": str(each) for each in Ability},
    "attributes.ac.bonus": "ac",
    "attributes.movement.walk": "speed",
    "attributes.hp.bonuses.overall": "max_hp",
    "attributes.hp.tempmax": "max_hp",
}
_MODES = {
    **dict.fromkeys(("2", "add"), AdjustBy.ADD),
    **dict.fromkeys(("4", "upgrade"), AdjustBy.AT_LEAST),
    **dict.fromkeys(("5", "override"), AdjustBy.SET),
}
# The reader of the actor asks for these itself.
_FACTS = (
    *("attributes.ac.calc", "attributes.hp.bonuses.level", "attributes.senses.darkvision"),
    *("traits.dr.value", "traits.di.value", "traits.dv.value"),
    *("flags.dnd5e.powerfulBuild", "flags.dnd5e.weaponCriticalThreshold"),
)
# Our rules give these by class and level.
_BUILT_IN = ("unarmored movement", "fast movement")


@dataclass
class Effects:
    known: Mapping[str, int]
    remarks: list[Phrase]
    boons: dict[str, list[Boon]] = field(default_factory=lambda: defaultdict(list))
    adjustments: list[Adjustment] = field(default_factory=list)
    facts: dict[str, list[Node]] = field(default_factory=lambda: defaultdict(list))

    def read(self, actor: Node, system: Node, items: Sequence[Item]) -> None:
        for path, target in _BONUS_FIELDS.items():
            if amount := solve(system[path], self.known):
                self.adjustments.append(Adjustment("Foundry", target, _within(amount)))
            elif amount is None and system[path]:
                self.remarks.append(Phrase("import.effect", name=path))
        for effect, item in _standing(actor, items):
            name = effect.either("name", "label").text or (item.name if item else "Foundry")
            changes = effect.either("changes", "system.changes").each
            taken = [self._take(name, change, item) for change in changes]
            if not all(taken):
                self.remarks.append(Phrase("import.effect", name=name))

    def _take(self, name: str, change: Node, item: Item | None) -> bool:
        key = change["key"].key.removeprefix("system.").removeprefix("data.")
        gear = item if item and item.type in GEAR else None
        if key in _FACTS:
            if gear is None or _works(gear):
                self.facts[key].append(change["value"])
            return True
        target, amount = _TARGETS.get(key), solve(change["value"], self.known)
        effect = _MODES.get(change.either("mode", "type").key)
        if target == "speed" and (item.name if item else name).lower().startswith(_BUILT_IN):
            return True
        if not target or not effect or amount is None or (gear and gear.type == "consumable"):
            return False
        if gear:
            self.boons[gear.id].append(Boon(target, _within(amount), effect.value))
        else:
            self.adjustments.append(Adjustment(name, target, _within(amount), effect))
        return True


def _standing(actor: Node, items: Sequence[Item]) -> Iterator[tuple[Node, Item | None]]:
    """Older versions copy an item's effects onto the actor, and then the copy decides."""
    by_id = {item.id: item for item in items if item.id}
    copied = set()
    for effect in actor["effects"].each:
        item = by_id.get(effect["origin"].key.rpartition(".")[2])
        copied.add(item.id if item else None)
        if not effect["disabled"]:
            yield effect, item
    for item in items:
        if item.id not in copied and item.type != "spell":
            effects = item.whole["effects"].each
            yield from (
                (each, item) for each in effects if each["transfer"] and not each["disabled"]
            )


def _works(gear: Item) -> bool:
    waits = gear.system["attunement"].key in ("1", "required") and not gear.system["attuned"]
    return bool(gear.system["equipped"]) and not waits and gear.type != "consumable"


def _within(amount: int) -> int:
    return max(-MOST_ADJUSTMENT, min(MOST_ADJUSTMENT, amount))
