"""A D&D Beyond character's proficiencies, features, spells and story."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rules.abilities import modifier, proficiency_bonus
from rules.character import Character, Feature, RestKind, Training
from rules.classes import find_class
from rules.skills import Skill
from sheets.exchange.imports.beyond.modifiers import (
    ABILITY_BY_ID,
    ABILITY_NAMES,
    SKILL_NAMES,
    Modifier,
    class_features,
    having,
    is_reached,
)
from sheets.exchange.imports.characters import drafts
from sheets.exchange.imports.characters.drafts import MOST_USES, MOST_XP, FoundSpell, lines
from sheets.exchange.imports.characters.nodes import Node

_ARMOR = {f"{kind}-armor": kind for kind in ("light", "medium", "heavy")} | {"shields": "shield"}
_WEAPONS = {"simple-weapons": "simple", "martial-weapons": "martial"}
_SAVES = {f"{name}-saving-throws": ability for ability, name in ABILITY_NAMES.items()}
_RANKS = {
    "half-proficiency": Training.HALF,
    "proficiency": Training.PROFICIENT,
    "expertise": Training.EXPERT,
}
_SKILL_OVERRIDE = "26"
# Skills are numbered from 2, by ability and then by name.
_SKILL_BY_ID = {
    str(number): skill
    for number, skill in enumerate(
        sorted(Skill, key=lambda skill: list(ABILITY_NAMES).index(skill.ability)), start=2
    )
}
_TRAINING_BY_ID = {str(number): training for number, training in enumerate(Training, start=1)}
_RESTS = {"1": RestKind.SHORT, "2": RestKind.LONG, "3": RestKind.LONG}
_ALIGNMENTS = (
    *("Lawful Good", "Neutral Good", "Chaotic Good", "Lawful Neutral", "Neutral"),
    *("Chaotic Neutral", "Lawful Evil", "Neutral Evil", "Chaotic Evil"),
)
# Headings of the rule books, whose content is on the sheet in other places.
_NO_FEATURES = frozenset(
    {"hit points", "proficiencies", "equipment", "age", "size", "speed", "alignment", "languages"}
    | {"ability score increase", "ability score increases", "ability score improvement"}
)
_ORIGINS = ("race", "class", "background", "feat")


def with_training(character: Character, sheet: Node, modifiers: Sequence[Modifier]) -> Character:
    trained = {each.subtype for each in having(modifiers, "proficiency")}
    skills = {
        str(skill): rank
        for kind, rank in _RANKS.items()
        for skill, name in SKILL_NAMES.items()
        if having(modifiers, kind, name)
    }
    for each in sheet["characterValues"].each:
        skill, rank = _SKILL_BY_ID.get(each["valueId"].key), _TRAINING_BY_ID.get(each["value"].key)
        if each["typeId"].key == _SKILL_OVERRIDE and skill and rank:
            skills[str(skill)] = rank

    def damage(kind: str) -> frozenset[str]:
        found = (each.subtype for each in having(modifiers, kind) if not each.restricted)
        return frozenset(drafts.damage_types(found))

    weapons = {_WEAPONS.get(name) or drafts.weapon_key(name) for name in trained} - {""}
    armor = frozenset(_ARMOR[name] for name in trained if name in _ARMOR)
    return replace(
        character,
        skills={name: rank for name, rank in skills.items() if rank != Training.NONE},
        saves=frozenset(_SAVES[name] for name in trained if name in _SAVES) or character.saves,
        armor_training=armor or character.armor_training,
        weapon_training=frozenset(weapons) or character.weapon_training,
        resistances=damage("resistance"),
        immunities=damage("immunity"),
        vulnerabilities=damage("vulnerability"),
    )


def definitions(sheet: Node) -> Iterator[Node]:
    """Of every trait, class feature, option and feat that the character has."""
    yield from (each["definition"] for each in sheet["race.racialTraits"].each)
    for entry in sheet["classes"].each:
        yield from (each for each in class_features(entry) if is_reached(each, entry))
    yield from (each["definition"] for origin in _ORIGINS for each in sheet["options"][origin].each)
    yield from (each["definition"] for each in sheet["feats"].each)


def features(character: Character, sheet: Node) -> tuple[Feature, ...]:
    found: dict[str, Feature] = {}
    for each in definitions(sheet):
        name = each["name"].text
        if name and name.lower() not in _NO_FEATURES:
            found.setdefault(name, Feature(name, notes=each.either("description", "snippet").prose))
    names = {each["id"].key: each["name"].text for each in definitions(sheet)}
    for action in (each for origin in _ORIGINS for each in sheet["actions"][origin].each):
        uses, name = action["limitedUse"], action["name"].text
        if name and (most := _maximum(character, uses)):
            # "Ki Points" counts the feature "Ki".
            owner = names.get(action["componentId"].key, "")
            if owner in found and name.startswith(owner) and not found[owner].maximum:
                name = owner
            found[name] = replace(
                found.get(name)
                or Feature(name, notes=action.either("description", "snippet").prose),
                maximum=most,
                used=uses["numberUsed"].whole(0, most),
                restored_by=_RESTS.get(uses["resetType"].key),
            )
    return tuple(found.values())


def _maximum(character: Character, uses: Node) -> int:
    most = uses["maxUses"].whole(-1, MOST_USES)
    if ability := ABILITY_BY_ID.get(uses["statModifierUsesId"].key):
        most = max(1, most + modifier(character.scores[ability]))
    if uses["useProficiencyBonus"]:
        bonus = proficiency_bonus(character.level).value
        most = most * bonus if uses["proficiencyBonusOperator"].key == "2" else most + bonus
    return max(0, min(MOST_USES, most))


def spells(sheet: Node) -> Iterator[FoundSpell]:
    classes = {each["id"].key: each["definition"] for each in sheet["classes"].each}
    for group in sheet["classSpells"].each:
        source = classes.get(group["characterClassId"].key, Node(None, []))
        known = find_class(source["name"].key)
        name = known.name if known else source["name"].text
        for entry in group["spells"].each:
            chosen = entry["prepared"] or entry["alwaysPrepared"]
            yield _spell(entry, name, prepared=bool(chosen or not source["spellPrepareType"]))
    for origin in (*_ORIGINS, "item"):
        yield from (_spell(entry, "", prepared=True) for entry in sheet["spells"][origin].each)


def _spell(entry: Node, class_name: str, *, prepared: bool) -> FoundSpell:
    definition = entry["definition"]
    level = definition["level"].whole(0, 9)
    return FoundSpell(
        definition["name"].text or "?",
        level,
        class_name,
        prepared=prepared or not level,
        concentration=bool(definition["concentration"]),
        ritual=bool(definition["ritual"]),
        notes=definition["description"].prose,
    )


def biography(sheet: Node, modifiers: Sequence[Modifier]) -> dict[str, str | int | bool]:
    elsewhere = {*_ARMOR, *_WEAPONS, *_SAVES, *SKILL_NAMES.values(), "self"}
    tools = [
        each.label
        for each in having(modifiers, "proficiency")
        if each.subtype not in elsewhere and not drafts.weapon_key(each.subtype)
    ]
    languages = [each.label for each in having(modifiers, "language")]
    for each in sheet["customProficiencies"].each:
        (languages if each["type"].key == "3" else tools).append(each["name"].text)
    looks = ("traits.appearance", "gender", "age", "height", "weight", "eyes", "hair", "skin")
    character = ("personalityTraits", "ideals", "bonds", "flaws")
    background = sheet["background"].either("definition.name", "customBackground.name")
    return {
        "background": background.text,
        "alignment": ("", *_ALIGNMENTS)[sheet["alignmentId"].whole(0, len(_ALIGNMENTS))],
        "xp": sheet["currentXp"].whole(0, MOST_XP),
        "inspiration": bool(sheet["inspiration"]),
        "languages": lines(languages, ", "),
        "other_proficiencies": lines(tools, ", "),
        "appearance": lines(sheet[name].prose for name in looks),
        "traits": lines(sheet["traits"][name].prose for name in character),
        "notes": lines((each.prose for each in sheet["notes"].each), "\n\n"),
    }
