"""A D&D Beyond character. Its `campaign` and `username` name other people and are never read."""

from collections.abc import Sequence
from dataclasses import replace

from rules.character import Ability, Casting, Character, ClassLevel, Vitals
from rules.conditions import Condition
from rules.phrases import Phrase
from rules.sizes import Size
from sheets.exchange.imports.beyond import traits
from sheets.exchange.imports.beyond.inventory import read_inventory
from sheets.exchange.imports.beyond.modifiers import (
    ABILITY_BY_ID,
    ABILITY_NAMES,
    USUAL_CAP,
    Modifier,
    having,
    standing_modifiers,
)
from sheets.exchange.imports.beyond.values import TOOL, read_values
from sheets.exchange.imports.characters import drafts
from sheets.exchange.imports.characters.drafts import MOST_HP, MOST_SCORE, MOST_SPEED, Draft
from sheets.exchange.imports.characters.nodes import Node

_SIZES = {str(number): size for number, size in enumerate(Size, start=2)}
_EXHAUSTION = "4"
# Conditions are numbered by name, with exhaustion among them.
_CONDITIONS = dict(zip(map(str, (1, 2, 3, *range(5, 16))), map(str, Condition), strict=True))
_CASTING = {"1": Casting.FULL, "2": Casting.HALF, "3": Casting.THIRD}
# The ids of the books that hold the 2024 rules, and the first id of their classes.
_BOOKS_OF_2024 = frozenset({"145", "148"})
_CLASSES_OF_2024 = range(2_190_875, 2_190_887)


def find_sheet(root: Node) -> Node | None:
    sheets = (root, root["data"], root["character"])
    return next(
        (each.called("") for each in sheets if each["stats"] and each["classes"].given), None
    )


def read_sheet(sheet: Node) -> Draft:
    entries = sorted(sheet["classes"].records(), key=lambda each: not each["isStartingClass"])
    classes = [_class_level(entry) for entry in entries]
    standing, values = list(standing_modifiers(sheet)), read_values(sheet)
    scores = {ability: _score(sheet, ability, standing) for ability in Ability}
    fixed = [each for each in Ability if _stat(sheet["overrideStats"], each).number]
    caps = {each: None if each in fixed else _cap(each, standing) for each in Ability}
    gear, of_items = read_inventory(sheet, values.of_things, caps)
    listed = [
        *filter(traits.is_on_the_sheet, standing),
        *filter(traits.is_a_plain_proficiency, of_items),
    ]
    override = sheet["overrideHitPoints"].whole(0, MOST_HP) or None
    effective = [
        each
        for each in standing
        if not traits.is_on_the_sheet(each)
        and not (override and each.subtype.startswith("hit-points"))
    ]
    features, loose = traits.features(sheet, effective)
    race = sheet["race"]
    species = race.either("fullName", "baseName").text
    character = drafts.blank_character(sheet["name"], species, classes, scores)
    character = _with_senses(traits.with_training(character, listed, values), race, listed)
    conditions = {each["id"].key: each["level"] for each in sheet["conditions"].each}
    character = replace(
        character,
        base_hp=0 if override else sheet["baseHitPoints"].required(0, MOST_HP),
        vitals=Vitals(
            0,
            temp_hp=sheet["temporaryHitPoints"].whole(0, MOST_HP),
            exhaustion=conditions[_EXHAUSTION].whole(0, 6, 1) if _EXHAUSTION in conditions else 0,
            successes=3
            if sheet["deathSaves.isStabilized"]
            else sheet["deathSaves.successCount"].whole(0, 3),
            failures=sheet["deathSaves.failCount"].whole(0, 3),
        ),
        conditions=frozenset(_CONDITIONS[key] for key in conditions if key in _CONDITIONS),
        slots_used={
            each["level"].whole(0, 9): each["used"].whole(0, 99)
            for each in sheet["spellSlots"].each
        },
        pact_slots_used=sum(each["used"].whole(0, 99) for each in sheet["pactMagic"].each),
    )
    sheet.remarks.extend(
        Phrase("import.unread", name=each["name"].text or each["definition.name"].text or "?")
        for each in (*sheet["customActions"].each, *sheet["creatures"].each)
    )
    return Draft(
        TOOL,
        character,
        size=_size(race, standing),
        gear=gear,
        coins=drafts.coins_in(sheet["currencies"]),
        spells=list(traits.spells(sheet)),
        biography=traits.biography(sheet, [*standing, *of_items]),
        max_hp=override,
        damage=sheet["removedHitPoints"].whole(0, MOST_HP),
        features=features,
        effects=[*loose, *values.effects],
        overrides=values.overrides,
        stated={str(each): scores[each] for each in fixed} | _stated_slots(entries),
        modern=any(_is_modern(each["definition"]) for each in entries),
    )


def _is_modern(definition: Node) -> bool:
    books = {each["sourceId"].key for each in definition["sources"].each}
    return bool(books & _BOOKS_OF_2024) or definition["id"].key in map(str, _CLASSES_OF_2024)


def _stated_slots(entries: Sequence[Node]) -> dict[str, int]:
    """Those in the table of a single class that casts, unless they are pact slots."""
    definition = entries[0]["definition"]
    if len(entries) > 1 or not definition["canCastSpells"] or definition["name"].key == "Warlock":
        return {}
    row = dict(definition["spellRules.levelSpellSlots"].pairs).get(entries[0]["level"].key)
    counts = row.each[:9] if row else []
    return {f"spell_slots.{at}": count.whole(0, 99) for at, count in enumerate(counts, start=1)}


def _class_level(entry: Node) -> ClassLevel:
    definition, subclass = entry["definition"], entry["subclassDefinition"]
    sides = definition["hitDice"].whole(0, 100)
    levels = drafts.class_named(definition["name"], "", entry["level"], sides, entry["hitDiceUsed"])
    for each, usual in ((definition, Casting.HALF), (subclass, Casting.THIRD)):
        ability = ABILITY_BY_ID.get(each["spellCastingAbilityId"].key)
        if levels.casting == Casting.NONE and each["canCastSpells"] and ability:
            casting = _CASTING.get(definition["spellRules.multiClassSpellSlotDivisor"].key, usual)
            if casting == Casting.HALF and levels.name.casefold() == "artificer":
                casting = Casting.HALF_UP
            levels = replace(
                levels, casting=casting if each is definition else usual, spell_ability=ability
            )
    return drafts.with_subclass(levels, subclass["name"].text)


def _stat(stats: Node, ability: Ability) -> Node:
    found = (each["value"] for each in stats.each if ABILITY_BY_ID.get(each["id"].key) == ability)
    return next(found, stats[ability])


def _cap(ability: Ability, modifiers: Sequence[Modifier]) -> int:
    raised = having(modifiers, "bonus", "ability-score-maximum")
    return USUAL_CAP + sum(each.amount for each in raised if each.ability in (ability, None))


def _score(sheet: Node, ability: Ability, standing: Sequence[Modifier]) -> int:
    """Without items, whose effects come on top while they are worn."""
    if (override := _stat(sheet["overrideStats"], ability)).number:
        return override.whole(1, MOST_SCORE)
    name = f"{ABILITY_NAMES[ability]}-score"
    base = _stat(sheet["stats"], ability).required(1, MOST_SCORE)
    raised = base + sum(each.amount for each in having(standing, "bonus", name))
    score = min(raised, max(base, _cap(ability, standing)))
    score += _stat(sheet["bonusStats"], ability).whole(-MOST_SCORE, MOST_SCORE)
    return min(MOST_SCORE, max(1, score, *(each.amount for each in having(standing, "set", name))))


def _with_senses(character: Character, race: Node, modifiers: Sequence[Modifier]) -> Character:
    walk = race["weightSpeeds.normal.walk"]
    if not walk:
        race.remarks.append(Phrase("import.no_speed", speed=character.speed))
    innate = [each.amount for each in having(modifiers, "set", "innate-speed-walking")]
    is_dark = any(each.subtype == "darkvision" for each in modifiers)
    return replace(
        character,
        speed=min(MOST_SPEED, max([walk.whole(0, MOST_SPEED) or character.speed, *innate])),
        species_darkvision=is_dark or (character.species_darkvision and not race["racialTraits"]),
    )


def _size(race: Node, standing: Sequence[Modifier]) -> Size | None:
    """A species that offers two sizes has the player's choice as a modifier, if at all."""
    names = [*(each.subtype for each in having(standing, "size")), race["size"].key.lower()]
    chosen = next((Size(name) for name in names[:-1] if name in tuple(Size)), None)
    if race["sizeId"].given:
        return chosen or _SIZES.get(race["sizeId"].key)
    return chosen or next((size for size in Size if size == names[-1]), None)
