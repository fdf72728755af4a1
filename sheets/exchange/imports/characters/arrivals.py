"""A character as it will be saved."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from campaigns.models import NOTES_LENGTH
from rules import creation, spells
from rules.adjustments import with_boons
from rules.catalogue import Entry
from rules.character import Ability, Character, Life, Vitals
from rules.derive import Derived, derive
from rules.hit_points import TOUGH_PER_LEVEL
from rules.house_rules import HouseRules
from rules.phrases import Phrase, Refusal
from rules.repacking import repacked
from rules.search import fold
from rules.sizes import Size
from rules.spells import KnownSpell, Spell
from sheets.exchange.imports.characters.drafts import MOST_HP, Draft, FoundSpell, plain_name
from sheets.exchange.imports.characters.stowing import check_count, stowed
from sheets.exchange.imports.texts import shortened

# Room is left for the features that the classes bring.
MOST_IN_A_LIST = 400
_DEATH_SAVES = 3
_FLAGS = {
    "tough": ("Tough", "Zäh"),
    "durable": ("Durable", "Widerstandsfähig"),
    "heavy_armor_master": ("Heavy Armor Master", "Meister der schweren Rüstungen"),
    "powerful_build": ("Powerful Build", "Kräftiger Körperbau", "Equine Build", "Little Giant"),
}


@dataclass(frozen=True)
class Arrival:
    tool: str
    character: Character
    asks_size: bool
    spells: tuple[KnownSpell, ...]
    biography: dict[str, str | int | bool]

    @property
    def derived(self) -> Derived:
        return _derived(self.character)


def arrival_of(draft: Draft, entries: Mapping[str, Entry], remarks: list[Phrase]) -> Arrival:
    character = _with_feats(draft.character, remarks)
    known = _spells(draft.spells, remarks)
    for each in (known, character.features, character.adjustments, character.attacks):
        if len(each) > MOST_IN_A_LIST:
            raise Refusal("import.list_too_long", most=MOST_IN_A_LIST)
    if draft.size is None:
        remarks.append(Phrase("import.no_size", size=character.size.label))
    things = (*stowed(draft.gear, entries, remarks), *draft.coins)
    character = resized(replace(character, things=things), draft.size or character.size, remarks)
    character = _with_slots(_with_health(character, draft, remarks), draft.slots_left)
    biography = {name: _fitting(value, remarks) for name, value in draft.biography.items()}
    return Arrival(draft.tool, character, draft.size is None, known, biography)


def resized(character: Character, size: Size, remarks: list[Phrase]) -> Character:
    things, told = repacked(character.things, size)
    check_count(things)
    remarks += told
    return replace(character, size=size, things=things)


def _derived(character: Character) -> Derived:
    """Unsaved things have no ids yet, by which their boons could find them."""
    things = tuple(replace(thing, id=str(at)) for at, thing in enumerate(character.things))
    return derive(with_boons(replace(character, things=things)), HouseRules())


def _spells(found: Sequence[FoundSpell], remarks: list[Phrase]) -> tuple[KnownSpell, ...]:
    known: dict[str, KnownSpell] = {}
    for each in found:
        spell = spells.by_name(each.name) or spells.by_name(each.name.partition("(")[0])
        if spell is None:
            remarks.append(Phrase("import.own_spell", name=each.name))
            spell = Spell(
                each.name, each.level, concentration=each.concentration, ritual=each.ritual
            )
        key = spell.key or spell.name.casefold()
        if key not in known or (each.prepared and not known[key].prepared):
            known[key] = KnownSpell(spell, each.class_name, each.prepared, each.notes)
    return tuple(known.values())


def _fitting(value: str | int | bool, remarks: list[Phrase]) -> str | int | bool:
    if not isinstance(value, str) or len(value) <= NOTES_LENGTH:
        return value
    remarks.append(Phrase("import.cut", text=shortened(value, 40), most=NOTES_LENGTH))
    return shortened(value, NOTES_LENGTH)


def _with_feats(character: Character, remarks: list[Phrase]) -> Character:
    names = {plain_name(feature.name) for feature in character.features}
    found = [flag for flag, titles in _FLAGS.items() if names & set(map(fold, titles))]
    remarks += [Phrase("import.feat", name=_FLAGS[flag][0]) for flag in found]
    return replace(
        character,
        reviewed=False,  # the other tool's figures may have any feature in them already
        tough="tough" in found,
        durable="durable" in found,
        heavy_armor_master="heavy_armor_master" in found,
        powerful_build=character.powerful_build or "powerful_build" in found,
    )


def _with_health(character: Character, draft: Draft, remarks: list[Phrase]) -> Character:
    # The other tool's figure has Tough in it already.
    tough = TOUGH_PER_LEVEL * character.level * character.tough
    derived = _derived(replace(character, base_hp=character.base_hp - tough))
    natural = derived.natural_max_hp.value if draft.max_hp is None else draft.max_hp
    maximum = max(1, min(MOST_HP, natural))
    if maximum != natural:
        remarks.append(Phrase("import.mended", field="HP", found=natural, used=maximum))
    character = creation.with_maximum_hp(character, maximum, derived.modifiers[Ability.CON])
    derived, vitals = _derived(character), character.vitals
    left = vitals.hp if draft.damage is None else derived.rested_max_hp.value - draft.damage
    if left > derived.max_hp.value:
        remarks.append(Phrase("import.hp_cut", hp=left, most=derived.max_hp.value))
    if vitals.exhaustion:
        remarks.append(Phrase("import.exhaustion", level=vitals.exhaustion))
    vitals = _with_life(replace(vitals, hp=max(0, min(left, derived.max_hp.value))))
    if not vitals.hp:
        remarks.append(Phrase("import.down", life=Phrase(f"life.{vitals.life}")))
    return replace(character, vitals=vitals)


def _with_life(vitals: Vitals) -> Vitals:
    if vitals.hp:
        return replace(vitals, successes=0, failures=0)
    if vitals.failures >= _DEATH_SAVES:
        return replace(vitals, life=Life.DEAD, temp_hp=0)
    if vitals.successes >= _DEATH_SAVES:
        return replace(vitals, life=Life.STABLE, successes=0, failures=0)
    return replace(vitals, life=Life.DYING)


def _with_slots(character: Character, left: Mapping[int, int]) -> Character:
    derived = _derived(character)
    used = {
        slots.level: max(0, slots.maximum - left.get(slots.level, slots.left))
        for slots in derived.spell_slots
    }
    pact = derived.pact_slots
    pact_used = max(0, pact.maximum - left.get(0, pact.left)) if pact else 0
    return replace(character, slots_used=used, pact_slots_used=pact_used)
