"""D&D Beyond's modifiers, from which scores, HP and proficiencies follow."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from rules.character import Ability
from rules.skills import Skill
from sheets.exchange.imports.characters.drafts import MOST_ADJUSTMENT, level_name
from sheets.exchange.imports.characters.nodes import Node

_NAMES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
ABILITY_NAMES = dict(zip(Ability, _NAMES, strict=True))
ABILITY_BY_ID = {str(number): ability for number, ability in enumerate(Ability, start=1)}
SKILL_NAMES = {skill: skill.replace("_", "-") for skill in Skill}

USUAL_CAP = 20
_BONUS_TYPES = {"1": "prof", "2": "spell"}


@dataclass(frozen=True)
class Modifier:
    type: str
    subtype: str
    amount: int
    ability: Ability | None
    label: str
    component: str  # the id of the feature or item that gives it
    origin: str  # race, class, background, feat or item
    restriction: str
    formula: str  # all that it adds: its number, dice, modifier and proficiency
    levels: str = "level"  # a formula for those that a bonus for each level counts
    cap: int = USUAL_CAP  # past which it raises no score

    @property
    def as_written(self) -> str:
        limit = f"({self.restriction})" if self.restriction else ""
        return " ".join(filter(None, (self.type, self.subtype, self.formula, limit)))


def modifier_from(node: Node, origin: str, levels: str = "level") -> Modifier:
    dice = node.either("dice", "die")
    amount = (node["value"] if dice else node.either("value", "fixedValue")).whole(
        -MOST_ADJUSTMENT, MOST_ADJUSTMENT
    )
    ability = ABILITY_BY_ID.get(node["statId"].key)
    parts = (
        dice["diceString"].key,
        ability,
        *(_BONUS_TYPES.get(each, "?") for each in node["bonusTypes"].keys),
        "" if dice["diceString"] else str(amount or ""),
    )
    return Modifier(
        node["type"].keyword,
        node["subType"].keyword,
        amount,
        ability,
        node["friendlySubtypeName"].text or node["subType"].text.replace("-", " ").capitalize(),
        node["componentId"].key,
        origin,
        node["restriction"].key,
        " + ".join(filter(None, parts)).replace("+ -", "- "),
        levels,
    )


def standing_modifiers(sheet: Node) -> Iterator[Modifier]:
    """All but those of items, and of class features that are out of reach or replaced."""
    for origin in ("race", "background", "feat"):
        yield from (modifier_from(node, origin) for node in sheet["modifiers"][origin].each)
    classes = sheet["classes"].each
    gone = replaced(sheet)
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
            yield modifier_from(node, "class")
            continue
        owner, feature = found
        is_second = len(classes) > 1 and owner["isStartingClass"].value is False
        barred = is_second and node["availableToMulticlass"].value is False
        if is_reached(feature, owner) and not barred and feature["id"].key not in gone:
            levels = level_name(owner["definition.name"].key, owner["level"].whole(1, 20))
            yield modifier_from(node, "class", levels)


def replaced(sheet: Node) -> set[str]:
    """The ids of the class features that optional ones stand in for."""
    return {each["affectedClassFeatureId"].key for each in sheet["optionalClassFeatures"].each} - {
        ""
    }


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
