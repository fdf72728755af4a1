"""D&D Beyond's modifiers, from which scores, HP and proficiencies follow."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from rules.character import Ability, AdjustBy
from rules.skills import PASSIVE_SKILLS, Skill
from rules.things import Boon
from sheets.exchange.imports.characters.drafts import MOST_ADJUSTMENT
from sheets.exchange.imports.characters.nodes import Node

_NAMES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
ABILITY_NAMES = dict(zip(Ability, _NAMES, strict=True))
ABILITY_BY_ID = {str(number): ability for number, ability in enumerate(Ability, start=1)}
SKILL_NAMES = {skill: skill.replace("_", "-") for skill in Skill}

_TARGETS = {
    **{f"{name}-score": str(ability) for ability, name in ABILITY_NAMES.items()},
    **{f"{name}-saving-throws": f"save.{ability}" for ability, name in ABILITY_NAMES.items()},
    **{name: f"skill.{skill}" for skill, name in SKILL_NAMES.items()},
    **{f"passive-{skill}": f"passive.{skill}" for skill in PASSIVE_SKILLS},
    **dict.fromkeys(("armor-class", "armored-armor-class", "unarmored-armor-class"), "ac"),
    **dict.fromkeys(("speed", "speed-walking"), "speed"),
    "saving-throws": "saves",
    "ability-checks": "checks",
    "initiative": "initiative",
    "proficiency-bonus": "proficiency",
    "spell-attacks": "spell_attack",
    "spell-save-dc": "spell_dc",
    "hit-points": "max_hp",
}


@dataclass(frozen=True)
class Modifier:
    type: str
    subtype: str
    amount: int
    ability: Ability | None
    label: str
    component: str  # the id of the feature or item that gives it
    origin: str  # race, class, background, feat or item
    restricted: bool
    levels: int = 0  # that a bonus for each level counts

    @property
    def boon(self) -> Boon | None:
        target = _TARGETS.get(self.subtype)
        is_score = target in tuple(Ability)
        if not target or not self.amount or (self.restricted and not is_score):
            return None
        if self.type == "set" and is_score:
            return Boon(target, self.amount, AdjustBy.AT_LEAST.value)
        return Boon(target, self.amount) if self.type == "bonus" else None


def modifier_from(node: Node, origin: str, levels: int = 0) -> Modifier:
    amount = node["value"] if node.either("dice", "die") else node.either("value", "fixedValue")
    return Modifier(
        node["type"].keyword,
        node["subType"].keyword,
        amount.whole(-MOST_ADJUSTMENT, MOST_ADJUSTMENT),
        ABILITY_BY_ID.get(node["statId"].key),
        node["friendlySubtypeName"].text or node["subType"].text.replace("-", " ").capitalize(),
        node["componentId"].key,
        origin,
        bool(node["restriction"].key),
        levels,
    )


def standing_modifiers(sheet: Node, level: int) -> Iterator[Modifier]:
    """All but those of items, and of class features that are out of reach."""
    for origin in ("race", "background", "feat"):
        yield from (modifier_from(node, origin, level) for node in sheet["modifiers"][origin].each)
    classes = sheet["classes"].each
    features = {
        feature["id"].key: (each, feature) for each in classes for feature in class_features(each)
    }
    options = {
        each["definition.id"].key: each["componentId"].key for each in sheet["options.class"].each
    }
    for node in sheet["modifiers.class"].each:
        component = node["componentId"].key
        found = features.get(component) or features.get(options.get(component, "?"))
        if found is None:
            yield modifier_from(node, "class", level)
            continue
        owner, feature = found
        is_second = len(classes) > 1 and owner["isStartingClass"].value is False
        barred = is_second and node["availableToMulticlass"].value is False
        if is_reached(feature, owner) and not barred:
            yield modifier_from(node, "class", owner["level"].whole(1, 20))


def class_features(entry: Node) -> list[Node]:
    listed = [each["definition"] for each in entry["classFeatures"].each]
    return listed or [
        *entry["definition.classFeatures"].each,
        *entry["subclassDefinition.classFeatures"].each,
    ]


def is_reached(feature: Node, entry: Node) -> bool:
    return (feature["requiredLevel"].number or 0) <= (entry["level"].number or 0)


def having(modifiers: Iterable[Modifier], kind: str, subtype: str = "") -> list[Modifier]:
    return [each for each in modifiers if each.type == kind and subtype in ("", each.subtype)]
