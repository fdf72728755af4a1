"""A D&D Beyond character. Its `campaign` and `username` name other people and are never read."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from rules.armor_class import UNARMORED
from rules.character import Ability, AdjustBy, Adjustment, Casting, Character, ClassLevel, Vitals
from rules.classes import levels_in
from rules.conditions import Condition
from rules.phrases import Phrase
from rules.sizes import Size
from rules.things import ArmorKind, Boon
from sheets.exchange.imports.beyond import traits
from sheets.exchange.imports.beyond.inventory import read_inventory
from sheets.exchange.imports.beyond.modifiers import (
    ABILITY_BY_ID,
    ABILITY_NAMES,
    Modifier,
    having,
    standing_modifiers,
)
from sheets.exchange.imports.characters import drafts
from sheets.exchange.imports.characters.drafts import MOST_HP, MOST_SCORE, MOST_SPEED, Draft, Gear
from sheets.exchange.imports.characters.nodes import Node

TOOL = "D&D Beyond"

_SIZES = {str(number): size for number, size in enumerate(Size, start=2)}
_USUAL_CAP = 20
_EXHAUSTION = "4"
# Conditions are numbered by name, with exhaustion among them.
_CONDITIONS = dict(zip(map(str, (1, 2, 3, *range(5, 16))), map(str, Condition), strict=True))
_CASTING = {"1": Casting.FULL, "2": Casting.HALF, "3": Casting.THIRD}
_AC_OVERRIDES = {"1": AdjustBy.SET, "2": AdjustBy.ADD, "3": AdjustBy.ADD}
# Counted elsewhere: in the HP, in an item's own bonus, or by our rules for the class.
_COUNTED = ("hit-points-per-level", "magic", "unarmored-movement", "ability-score-maximum")


def find_sheet(root: Node) -> Node | None:
    sheets = (root, root["data"], root["character"])
    return next(
        (each.called("") for each in sheets if each["stats"] and each["classes"].given), None
    )


def read_sheet(sheet: Node) -> Draft:
    entries = sorted(sheet["classes"].records(), key=lambda each: not each["isStartingClass"])
    classes = [_class_level(entry) for entry in entries]
    standing = list(standing_modifiers(sheet, sum(each.level for each in classes)))
    gear, of_items = read_inventory(sheet)
    modifiers = [*standing, *of_items]
    scores = {ability: _score(sheet, ability, standing) for ability in Ability}
    race = sheet["race"]
    species = race.either("fullName", "baseName").text
    character = drafts.blank_character(sheet["name"], species, classes, scores)
    character = _with_senses(traits.with_training(character, sheet, modifiers), race, modifiers)
    character = _with_unarmored_defense(character, standing)
    armored = any(_is_worn_suit(each) for each in gear)
    a_level = having(modifiers, "bonus", "hit-points-per-level")
    conditions = {each["id"].key: each["level"] for each in sheet["conditions"].each}
    override = sheet["overrideHitPoints"].whole(0, MOST_HP) or None
    character = replace(
        character,
        base_hp=(0 if override else sheet["baseHitPoints"].required(0, MOST_HP))
        + sheet["bonusHitPoints"].whole(-MOST_HP, MOST_HP)
        + sum(each.amount * (each.levels or character.level) for each in a_level),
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
        features=traits.features(character, sheet),
        adjustments=tuple(_adjustments(sheet, standing, armored)),
        slots_used={
            each["level"].whole(0, 9): each["used"].whole(0, 99)
            for each in sheet["spellSlots"].each
        },
        pact_slots_used=sum(each["used"].whole(0, 99) for each in sheet["pactMagic"].each),
    )
    unread = (each.label for each in having(modifiers, "bonus") if _is_unread(each))
    sheet.remarks.extend(Phrase("import.effect", name=label) for label in unread)
    sheet.remarks.extend(
        Phrase("import.unread", name=each["name"].text or each["definition.name"].text or "?")
        for each in (*sheet["customActions"].each, *sheet["creatures"].each)
    )
    caps = {ability: _item_room(sheet, ability, scores[ability], modifiers) for ability in Ability}
    return Draft(
        TOOL,
        character,
        size=_size(race, standing),
        gear=[_capped(each, caps) for each in gear],
        coins=drafts.coins_in(sheet["currencies"]),
        spells=list(traits.spells(sheet)),
        biography=traits.biography(sheet, modifiers),
        max_hp=override,
        damage=sheet["removedHitPoints"].whole(0, MOST_HP),
    )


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
    return replace(levels, subclass=subclass["name"].text)


def _stat(stats: Node, ability: Ability) -> Node:
    found = (each["value"] for each in stats.each if ABILITY_BY_ID.get(each["id"].key) == ability)
    return next(found, stats[ability])


def _cap(ability: Ability, modifiers: Sequence[Modifier]) -> int:
    raised = having(modifiers, "bonus", "ability-score-maximum")
    return _USUAL_CAP + sum(each.amount for each in raised if each.ability in (ability, None))


def _score(sheet: Node, ability: Ability, standing: Sequence[Modifier]) -> int:
    """Without items, whose boons come on top while they are worn."""
    if (override := _stat(sheet["overrideStats"], ability)).number:
        return override.whole(1, MOST_SCORE)
    name = f"{ABILITY_NAMES[ability]}-score"
    base = _stat(sheet["stats"], ability).required(1, MOST_SCORE)
    raised = base + sum(each.amount for each in having(standing, "bonus", name))
    score = min(raised, max(base, _cap(ability, standing)))
    score += _stat(sheet["bonusStats"], ability).whole(-MOST_SCORE, MOST_SCORE)
    return min(MOST_SCORE, max(1, score, *(each.amount for each in having(standing, "set", name))))


def _item_room(
    sheet: Node, ability: Ability, score: int, modifiers: Sequence[Modifier]
) -> int | None:
    """How much an item can still add. None where the player has fixed the score."""
    if _stat(sheet["overrideStats"], ability).number:
        return None
    return max(0, _cap(ability, modifiers) - score)


def _capped(gear: Gear, rooms: Mapping[Ability, int | None]) -> Gear:
    def capped(boon: Boon) -> Boon | None:
        if boon.target not in rooms:
            return boon
        room = rooms[Ability(boon.target)]
        if room is None:
            return None
        return replace(boon, amount=min(boon.amount, room)) if boon.effect == AdjustBy.ADD else boon

    boons = tuple(filter(None, map(capped, gear.thing.boons)))
    return replace(gear, thing=replace(gear.thing, boons=boons))


def _is_worn_suit(gear: Gear) -> bool:
    armor = gear.thing.armor
    return gear.thing.worn and armor is not None and armor.kind != ArmorKind.SHIELD


def _is_unread(bonus: Modifier) -> bool:
    return bonus.boon is None and bonus.subtype not in _COUNTED


def _adjustments(sheet: Node, standing: Sequence[Modifier], armored: bool) -> Iterator[Adjustment]:
    names = {each["id"].key: each["name"].text for each in traits.definitions(sheet)}
    for each in standing:
        boon, name = each.boon, names.get(each.component) or each.label
        if boon and boon.target not in tuple(Ability) and name != "Fast Movement":
            idle = each.subtype == ("unarmored-armor-class" if armored else "armored-armor-class")
            yield Adjustment(name, boon.target, boon.amount, active=not idle)
    for value in sheet["characterValues"].each:
        if (effect := _AC_OVERRIDES.get(value["typeId"].key)) and value["value"].number:
            yield Adjustment(TOOL, "ac", value["value"].whole(-99, 99), effect)


def _with_senses(character: Character, race: Node, modifiers: Sequence[Modifier]) -> Character:
    walk = race["weightSpeeds.normal.walk"]
    if not walk:
        race.remarks.append(Phrase("import.no_speed", speed=character.speed))
    innate = [each.amount for each in having(modifiers, "set", "innate-speed-walking")]
    dark = [each for each in modifiers if each.subtype == "darkvision"]
    other = max((each.amount for each in dark if each.origin != "race"), default=0)
    return replace(
        character,
        speed=min(MOST_SPEED, max([walk.whole(0, MOST_SPEED) or character.speed, *innate])),
        species_darkvision=any(each.origin == "race" for each in dark),
        other_darkvision=max(0, min(MOST_SPEED, other)),
    )


def _with_unarmored_defense(character: Character, standing: Sequence[Modifier]) -> Character:
    by_class = levels_in(character, "Monk") or levels_in(character, "Barbarian")
    for each in having(standing, "set", "unarmored-armor-class"):
        if each.ability and not by_class:
            character = replace(character, unarmored_ability=each.ability)
        elif 0 < each.amount <= _USUAL_CAP and not each.ability:
            character = replace(character, natural_armor=UNARMORED + each.amount)
    return character


def _size(race: Node, standing: Sequence[Modifier]) -> Size | None:
    """A species that offers two sizes has the player's choice as a modifier, if at all."""
    names = [*(each.subtype for each in having(standing, "size")), race["size"].key.lower()]
    chosen = next((Size(name) for name in names[:-1] if name in tuple(Size)), None)
    if race["sizeId"].given:
        return chosen or _SIZES.get(race["sizeId"].key)
    return chosen or next((size for size in Size if size == names[-1]), None)
