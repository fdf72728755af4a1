"""What a player has customised on D&D Beyond: `characterValues` and the `custom...` lists."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from rules.character import Ability, Training
from rules.effects.model import Change, Effect, Mode
from rules.skills import Skill
from sheets.exchange.imports.beyond.modifiers import ABILITY_BY_ID
from sheets.exchange.imports.characters.changes import Gift, change
from sheets.exchange.imports.characters.drafts import MOST_HP, MOST_SPEED
from sheets.exchange.imports.characters.nodes import Node

TOOL = "D&D Beyond"

NAME, NOTES, TO_DAMAGE, TO_HIT, COST, WEIGHT, HEX_WEAPON = "8", "9", "10", "12", "19", "22", "29"
_OF_A_THING = (NAME, NOTES, TO_DAMAGE, TO_HIT, COST, WEIGHT, HEX_WEAPON)
# Names and notes, whether it is listed as an attack, the off hand, and a creature's own figures.
_HARMLESS = frozenset({NAME, NOTES, "16", "18", *map(str, range(42, 48))})
_OVERRIDES = {
    "1": "ac",
    "5": "passive.perception",
    "6": "passive.investigation",
    "7": "passive.insight",
}
_LABELS = {
    "10": "damage bonus",
    "11": "damage override",
    "12": "to hit bonus",
    "13": "to hit override",
    "14": "DC bonus",
    "15": "DC override",
    "20": "silvered",
    "21": "adamantine",
    "28": "pact weapon",
    "32": "armor proficiency",
    "33": "weapon proficiency",
    "34": "tool proficiency",
    "35": "language",
}
# Skills are numbered from 2, by ability and then by name.
_SKILL_BY_ID = {
    str(number): skill
    for number, skill in enumerate(
        sorted(Skill, key=lambda skill: list(Ability).index(skill.ability)), start=2
    )
}
_TRAINING_BY_ID = {str(number): training for number, training in enumerate(Training, start=1)}
_WALKING, _DARKVISION = "1", "2"


@dataclass
class Values:
    gift: Gift = field(default_factory=lambda: Gift(TOOL))
    overrides: dict[str, int] = field(default_factory=dict)
    skills: dict[str, Training] = field(default_factory=dict)
    saves: dict[Ability, bool] = field(default_factory=dict)
    of_things: dict[str, dict[str, Node]] = field(default_factory=lambda: defaultdict(dict))
    effects: list[Effect] = field(default_factory=list)


def read_values(sheet: Node) -> Values:
    values = Values()
    names = {each["id"].key: each["definition.name"].text for each in sheet["inventory"].each}
    for each in sheet["characterValues"].each:
        kind, which, value = each["typeId"].key, each["valueId"].key, each["value"]
        if not value.given or value.value is False:
            continue
        if kind in _OF_A_THING and which in names:
            values.of_things[which][kind] = value
        elif kind not in _HARMLESS:
            about = (names.get(which), _LABELS.get(kind, f"characterValues {kind}"), value.key)
            values.gift.take(_taken(values, kind, which, value), " ".join(filter(None, about)))
    for changes, as_written in _custom(sheet, values):
        values.gift.take(changes, as_written)
    values.effects = values.gift.effects(sheet.remarks)
    return values


def _taken(values: Values, kind: str, which: str, value: Node) -> list[Change] | None:
    """Notes an override or a training in `values`. None for what is not understood."""
    if value.number is None:
        return None
    skill, ability = _SKILL_BY_ID.get(which), ABILITY_BY_ID.get(which)
    number, rank = value.whole(-99, 99), _TRAINING_BY_ID.get(value.key)
    of_skill, of_save = skill and f"skill.{skill}", ability and f"save.{ability}"
    added = {"2": "ac", "3": "ac", "24": of_skill, "25": of_skill, "39": of_save, "40": of_save}
    if target := added.get(kind):
        return [change(target, Mode.ADD, number)] if number else []
    if kind == "4":
        return [change("ac", Mode.BASE, number)]
    if kind == "27" and skill and value.key in ABILITY_BY_ID:
        return [change(f"skill.{skill}", Mode.ADD, f"{ABILITY_BY_ID[value.key]} - {skill.ability}")]
    if target := {**_OVERRIDES, "23": of_skill, "38": of_save}.get(kind):
        values.overrides[target] = number
    elif kind == "26" and skill and rank:
        values.skills[str(skill)] = rank
    elif kind == "41" and ability and rank:
        values.saves[ability] = rank in (Training.PROFICIENT, Training.EXPERT)
        more = {Training.HALF: "prof / 2", Training.EXPERT: "prof"}.get(rank)
        return [change(f"save.{ability}", Mode.ADD, more)] if more else []
    else:
        return None
    return []


def _custom(sheet: Node, values: Values) -> Iterator[tuple[list[Change] | None, str]]:
    if bonus := sheet["bonusHitPoints"].whole(-MOST_HP, MOST_HP):
        yield [change("max_hp", Mode.ADD, bonus)], "bonusHitPoints"
    for each in sheet["customSpeeds"].each:
        if each["movementId"].key == _WALKING and each["distance"].number is not None:
            values.overrides["speed"] = each["distance"].whole(0, MOST_SPEED)
        elif each["distance"]:
            yield None, f"customSpeeds {each['movementId'].key} = {each['distance'].key}"
    for each in (each for each in sheet["customSenses"].each if each["distance"]):
        feet, is_dark = each["distance"].whole(0, MOST_SPEED), each["senseId"].key == _DARKVISION
        seen = [change("darkvision", Mode.AT_LEAST, feet)] if is_dark else None
        yield seen, f"customSenses {each['senseId'].key} = {feet}"
    for each in sheet["customDefenseAdjustments"].each:
        yield None, f"customDefenseAdjustments {each['source'].text or each['adjustmentId'].key}"
    for way, feet_of in sheet["race.weightSpeeds.normal"].pairs:
        if way != "walk" and feet_of:
            yield None, f"{way} = {feet_of.key}"
