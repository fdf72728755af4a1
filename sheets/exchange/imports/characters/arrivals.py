"""A character as it will be saved."""

from collections.abc import Mapping, Sequence, Sized
from dataclasses import dataclass, replace

from campaigns.models import NOTES_LENGTH
from rules import spells
from rules.catalogue import Entry
from rules.character import Ability, Character, Life, Vitals
from rules.derive import Derived
from rules.dying import DECIDING_TALLY
from rules.effects.model import Mode, Trigger
from rules.figures import Figure
from rules.phrases import Phrase, Refusal
from rules.repacking import repacked
from rules.sizes import Size
from rules.spells import KnownSpell, Spell
from sheets.exchange.imports.characters.changes import amount_of
from sheets.exchange.imports.characters.drafts import MOST_HP, Draft, FoundSpell, within
from sheets.exchange.imports.characters.figures import derived_of, differences, with_overrides
from sheets.exchange.imports.characters.gifts import with_gifts
from sheets.exchange.imports.characters.stowing import check_count, stowed
from sheets.exchange.imports.characters.workings import unlike_spell
from sheets.exchange.imports.texts import cut_to, shortened

# Room is left for the features that the classes bring.
MOST_IN_A_LIST = 400


@dataclass(frozen=True)
class Arrival:
    tool: str
    character: Character
    asks_size: bool
    spells: tuple[KnownSpell, ...]
    biography: dict[str, str | int | bool]

    @property
    def derived(self) -> Derived:
        return derived_of(self.character)


def arrival_of(draft: Draft, entries: Mapping[str, Entry], remarks: list[Phrase]) -> Arrival:
    character, known = draft.character, _spells(draft.spells, remarks)
    _check_lengths(known, draft.features, draft.effects, character.attacks, character.running)
    if draft.modern:
        remarks.append(Phrase("import.rules_of_2024"))
    if draft.size is None:
        remarks.append(Phrase("import.no_size", size=character.size.label))
    things = (*stowed(draft.gear, entries, remarks), *draft.coins)
    character = resized(replace(character, things=things), draft.size or character.size, remarks)
    character = with_overrides(with_gifts(character, draft, remarks), draft, remarks)
    _check_lengths(character.features, character.adjustments)
    character = _with_slots(_with_health(character, draft, remarks), draft.slots_left)
    remarks += differences(derived_of(character), draft)
    biography = {name: _fitting(value, remarks) for name, value in draft.biography.items()}
    return Arrival(draft.tool, character, draft.size is None, known, biography)


def resized(character: Character, size: Size, remarks: list[Phrase]) -> Character:
    things, told = repacked(character.things, size)
    check_count(things)
    remarks += told
    return replace(character, size=size, things=things)


def _check_lengths(*lists: Sized) -> None:
    if any(len(each) > MOST_IN_A_LIST for each in lists):
        raise Refusal("import.list_too_long", most=MOST_IN_A_LIST)


def _spells(found: Sequence[FoundSpell], remarks: list[Phrase]) -> tuple[KnownSpell, ...]:
    known: dict[str, KnownSpell] = {}
    for each in found:
        names = (*each.identifiers, each.name, each.name.partition("(")[0])
        spell = next(filter(None, map(spells.by_name, names)), None)
        if spell is None:
            remarks.append(Phrase("import.own_spell", name=each.name))
            spell = Spell(
                each.name, each.level, concentration=each.concentration, ritual=each.ritual
            )
        elif unlike := list(dict.fromkeys(unlike_spell(each.workings, spell))):
            what = shortened(", ".join(unlike), 200)
            remarks.append(Phrase("import.as_ours", name=each.name, what=what))
        key = spell.key or spell.name.casefold()
        if key not in known or (each.prepared and not known[key].prepared):
            known[key] = KnownSpell(spell, each.class_name, each.prepared, each.notes)
    return tuple(known.values())


def _fitting(value: str | int | bool, remarks: list[Phrase]) -> str | int | bool:
    return cut_to(NOTES_LENGTH, value, remarks) if isinstance(value, str) else value


def _with_base_hp(character: Character, draft: Draft, remarks: list[Phrase]) -> Character:
    """The maximum is the file's, whichever of its bonuses the catalogue now gives."""
    derived = derived_of(character)
    given = (*draft.effects, *(effect for each in draft.features for effect in each.effects))
    theirs = sum(
        amount_of(one, derived.effects.numbers).modifier
        for effect in given
        for one in effect.changes
        if one.mode == Mode.ADD and "max_hp" in one.targets and effect.trigger == Trigger.ALWAYS
    )
    own = derived_of(replace(character, things=(), running=())).effects.knowing(
        (), **derived.effects.numbers
    )
    ours = own.figure(Figure(0), "max_hp", modes=[Mode.ADD]).value
    of_con = derived.modifiers[Ability.CON] * character.level
    found = (character.base_hp + of_con if draft.max_hp is None else draft.max_hp) + theirs
    maximum = max(1, min(MOST_HP, found))
    if maximum != found:
        remarks.append(Phrase("import.mended", field="HP", found=found, used=maximum))
    return replace(character, base_hp=within(MOST_HP, maximum - of_con - ours))


def _with_health(character: Character, draft: Draft, remarks: list[Phrase]) -> Character:
    character = _with_base_hp(character, draft, remarks)
    derived, vitals = derived_of(character), character.vitals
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
    if vitals.failures >= DECIDING_TALLY:
        return replace(vitals, life=Life.DEAD, temp_hp=0)
    if vitals.successes >= DECIDING_TALLY:
        return replace(vitals, life=Life.STABLE, successes=0, failures=0)
    return replace(vitals, life=Life.DYING)


def _with_slots(character: Character, left: Mapping[int, int]) -> Character:
    derived = derived_of(character)
    used = {
        slots.level: max(0, slots.maximum - left.get(slots.level, slots.left))
        for slots in derived.spell_slots
    }
    pact = derived.pact_slots
    pact_used = max(0, pact.maximum - left.get(0, pact.left)) if pact else 0
    return replace(character, slots_used=used, pact_slots_used=pact_used)
