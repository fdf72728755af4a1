"""A D&D Beyond character's proficiencies, features, spells and story."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from rules.character import Ability, Character, RestKind, Training
from rules.class_features import find_feature
from rules.classes import find_class
from rules.effects.model import Effect
from rules.phrases import Phrase
from sheets.exchange.imports.beyond import workings
from sheets.exchange.imports.beyond.changes import SCORES, effects_of
from sheets.exchange.imports.beyond.modifiers import (
    ABILITY_BY_ID,
    ABILITY_NAMES,
    SKILL_NAMES,
    Modifier,
    class_features,
    having,
    is_reached,
    replaced,
)
from sheets.exchange.imports.beyond.values import TOOL, Values
from sheets.exchange.imports.characters import drafts
from sheets.exchange.imports.characters.drafts import (
    MOST_USES,
    MOST_XP,
    FoundFeature,
    FoundSpell,
    Uses,
    lines,
)
from sheets.exchange.imports.characters.nodes import Node

_ARMOR = {f"{kind}-armor": kind for kind in ("light", "medium", "heavy")} | {"shields": "shield"}
_WEAPONS = {"simple-weapons": "simple", "martial-weapons": "martial"}
_SAVES = {f"{name}-saving-throws": ability for ability, name in ABILITY_NAMES.items()}
_RANKS = {
    "half-proficiency": Training.HALF,
    "proficiency": Training.PROFICIENT,
    "expertise": Training.EXPERT,
}
_DEFENSES = ("resistance", "immunity", "vulnerability")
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


def is_a_plain_proficiency(each: Modifier) -> bool:
    """With armor, a weapon or a tool. The sheet keeps those in lists, wherever they come from."""
    is_a_roll = each.subtype in (*_SAVES, *SKILL_NAMES.values(), "initiative", "saving-throws")
    return each.type in _RANKS and not is_a_roll and not each.subtype.endswith("ability-checks")


def is_on_the_sheet(each: Modifier) -> bool:
    """Whether one of the character's own goes into a score or a list, and so is no effect."""
    if is_a_plain_proficiency(each) or (each.subtype in SCORES and each.type in ("bonus", "set")):
        return True
    if each.origin == "race" and each.subtype in ("darkvision", "innate-speed-walking"):
        return True
    is_listed = (
        (each.type in _RANKS and each.subtype in SKILL_NAMES.values())
        or (each.type == "proficiency" and each.subtype in _SAVES)
        or (each.type in _DEFENSES and bool(drafts.damage_types([each.subtype])))
    )
    return is_listed and not each.restriction


def with_training(character: Character, modifiers: Sequence[Modifier], values: Values) -> Character:
    trained = {each.subtype for each in having(modifiers, "proficiency")}
    skills = {
        str(skill): rank
        for kind, rank in _RANKS.items()
        for skill, name in SKILL_NAMES.items()
        if having(modifiers, kind, name)
    }
    skills |= values.skills
    saves = {_SAVES[name] for name in trained if name in _SAVES} or character.saves

    def damage(kind: str) -> frozenset[str]:
        return frozenset(drafts.damage_types(each.subtype for each in having(modifiers, kind)))

    weapons = {_WEAPONS.get(name) or drafts.weapon_key(name) for name in trained} - {""}
    armor = frozenset(_ARMOR[name] for name in trained if name in _ARMOR)
    return replace(
        character,
        skills={name: rank for name, rank in skills.items() if rank != Training.NONE},
        saves=frozenset(each for each in Ability if values.saves.get(each, each in saves)),
        armor_training=armor or character.armor_training,
        weapon_training=frozenset(weapons) or character.weapon_training,
        resistances=damage("resistance"),
        immunities=damage("immunity"),
        vulnerabilities=damage("vulnerability"),
    )


def definitions(sheet: Node) -> Iterator[tuple[str, Node]]:
    """Of every trait, class feature, option and feat that the character has, with its origin."""
    yield from (("race", each["definition"]) for each in sheet["race.racialTraits"].each)
    gone = replaced(sheet)
    for entry in sheet["classes"].each:
        reached = (each for each in class_features(entry) if is_reached(each, entry))
        yield from (("class", each) for each in reached if each["id"].key not in gone)
    for origin in _ORIGINS:
        yield from ((origin, each["definition"]) for each in sheet["options"][origin].each)
    yield from (("feat", each["definition"]) for each in sheet["feats"].each)


def features(sheet: Node, modifiers: Sequence[Modifier]) -> tuple[list[FoundFeature], list[Effect]]:
    """With the effects of these modifiers, and then those that belong to no feature."""
    found, names = [], {}
    for origin, each in definitions(sheet):
        name = each["name"].text
        if name and not _is_a_heading(name):
            names[origin, each["id"].key] = name
            notes = each.either("description", "snippet").prose
            found.append(FoundFeature(name, notes=notes, of_a_class=origin == "class"))
    given = defaultdict(list)
    for one in modifiers:
        given[names.get((one.origin, one.component), "")].append(one)
    loose = effects_of(TOOL, given.pop("", []), sheet.remarks)
    for name, own in given.items():
        found.append(FoundFeature(name, effects=tuple(effects_of(name, own, sheet.remarks))))
    return [*found, *_counters(sheet, names)], loose


def _is_a_heading(name: str) -> bool:
    """The 2024 books put the level in front of a feature that comes again."""
    plain = name.lower().lstrip("0123456789: ")
    return plain in _NO_FEATURES or (plain.startswith("core ") and plain.endswith(" traits"))


def _counters(sheet: Node, names: Mapping[tuple[str, str], str]) -> Iterator[FoundFeature]:
    counted = set()
    for origin in _ORIGINS:
        for action in sheet["actions"][origin].each:
            name, uses = action["name"].text, _uses(action["limitedUse"])
            if not name or not uses:
                continue
            # "Ki Points" counts the feature "Ki", and "Sorcery Points" the "Font of Magic".
            owner = names.get((origin, action["componentId"].key), "")
            known, own = find_feature(owner), find_feature(name)
            is_its = name.startswith(owner) or (known and known.uses and own in (None, known))
            if owner and is_its and owner not in counted:
                counted.add(name := owner)
            notes = action.either("description", "snippet").prose
            apart = origin == "feat" and bool(owner) and own is not None and own is not known
            yield FoundFeature(name, notes=notes, uses=uses, apart=apart)


def _uses(uses: Node) -> Uses | None:
    most = str(max(0, uses["maxUses"].whole(-1, MOST_USES)))
    if ability := ABILITY_BY_ID.get(uses["statModifierUsesId"].key):
        most = f"max(1, {most} {'*' if uses['operator'].key == '2' else '+'} {ability})"
    if uses["useProficiencyBonus"]:
        most += " * prof" if uses["proficiencyBonusOperator"].key == "2" else " + prof"
    if most == "0":
        return None
    reset, spent = uses["resetType"].key, uses["numberUsed"].whole(0, MOST_USES)
    return Uses(most, spent, rest=_RESTS.get(reset), odd_recovery=bool(uses["resetDice"]))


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
    if _uses(entry["limitedUse"]):
        entry.remarks.append(Phrase("import.free_casts", name=definition["name"].text))
    return FoundSpell(
        definition["name"].text or "?",
        level,
        class_name,
        prepared=prepared or not level,
        concentration=bool(definition["concentration"]),
        ritual=bool(definition["ritual"]),
        notes=definition["description"].prose,
        workings=workings.of_a_spell(entry),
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
