"""What a character may still choose. None of it is ever required.

`settled` holds, by key, how many of a choice were due when its player last dealt with it. So a
choice that was dismissed comes back only with a level that brings more of it.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache

from rules import spells
from rules.beginnings import beginning_of
from rules.casting import class_of
from rules.character import Ability, Character, Training
from rules.class_features import all_features, givers_of, grants_of, keys_held
from rules.classes import CharacterClass, find_class, level_row
from rules.derive import Derived
from rules.granted_spells import added_to_list, granted_spells, learned_too, only_lent
from rules.inventory import Load
from rules.levelling import brings_improvement
from rules.phrases import Phrase
from rules.skills import Skill
from rules.species import lineage_of, species_label
from rules.spells import KnownSpell, Spell
from rules.spells_known import allowances
from rules.tables import rows

BACKGROUND_SKILLS = 2
SPECIES_CANTRIP = "species-cantrip"
# A wizard's book: spells at the first level, and at each further one.
_BOOK = (6, 2)

Settled = Mapping[str, int]


class Topic(StrEnum):
    SPECIES = "species"
    SUBCLASS = "subclass"
    OPTION = "option"
    IMPROVEMENT = "improvement"
    SKILLS = "skills"
    EXPERTISE = "expertise"
    CANTRIPS = "cantrips"
    SPELLS = "spells"
    EQUIPMENT = "equipment"
    PACKING = "packing"


@dataclass(frozen=True)
class Choice:
    topic: Topic
    key: str
    label: Phrase
    due: int
    made: int | None = None  # None where the sheet does not show it
    of: str = ""  # the class's name, or the key of the feature with the options

    @property
    def missing(self) -> int:
        return self.due - (self.made or 0)


def open_choices(
    derived: Derived, book: Sequence[KnownSpell], settled: Settled | None
) -> list[Choice]:
    """Without `settled` the sheet came finished, and at most its species is in question."""
    if settled is None:
        return list(_species(derived.character))
    choices = (
        replace(each, made=settled.get(each.key, 0)) if each.made is None else each
        for each in _all(derived, book)
        if each.due > settled.get(each.key, 0)
    )
    return [each for each in choices if each.missing > 0]


def as_finished(derived: Derived) -> dict[str, int]:
    """`settled` for a sheet that came finished, before its first new level."""
    return {each.key: each.due for each in _all(derived, ()) if each.topic != Topic.SPECIES}


def class_skills(character: Character) -> tuple[list[Skill], int]:
    """The classes' lists, and how many skills are still to come from them."""
    listed: set[Skill] = set()
    count = 0
    for place, levels in enumerate(character.classes):
        beginning = beginning_of(levels.name)
        if beginning and (more := beginning.skill_count_later if place else beginning.skill_count):
            listed, count = listed | set(beginning.skills), count + more
    return sorted(listed), max(0, count - len(listed & _chosen_skills(character)))


def untrained(character: Character) -> list[Skill]:
    return [skill for skill in Skill if skill not in _trained(character)]


def spells_to_choose(derived: Derived, book: Sequence[KnownSpell], choice: Choice) -> list[Spell]:
    """From the class's list, as high as that class alone can cast, and not in the book yet."""
    levels = range(1)
    if choice.topic == Topic.SPELLS:
        level = givers_of(derived.character)[choice.of][2]
        levels = range(1, len(level_row(choice.of, level).spell_slots) + 1)
    had = {known.spell.key for known in book if not only_lent(derived.character, known)}
    listed = spells.search("", choice.of, also=added_to_list(derived.character, choice.of))
    found = (each for each in listed if each.key not in had)
    own = Ability.INT if choice.key == SPECIES_CANTRIP else ""
    return [replace(each, ability=str(own)) for each in found if each.level in levels]


def _all(derived: Derived, book: Sequence[KnownSpell]) -> Iterator[Choice]:
    """In an order in which none changes those before it."""
    character = derived.character
    counts = _counts(character)
    yield from _species(character)
    for levels in character.classes:
        if (known := find_class(levels.name)) and counts[Topic.SUBCLASS, known.name]:
            yield _of_class(Topic.SUBCLASS, known, 1, int(bool(levels.subclass)))
    yield from _options(character, counts)
    reached = (replace(c, level=at + 1) for c in character.classes for at in range(c.level))
    yield _plain(Topic.IMPROVEMENT, sum(map(brings_improvement, reached)))
    yield _plain(Topic.SKILLS, _skills_due(character, counts), len(_chosen_skills(character)))
    experts = sum(training == Training.EXPERT for training in character.skills.values())
    yield _plain(Topic.EXPERTISE, counts[Topic.EXPERTISE, ""], experts)
    yield from _spells(derived, book, counts)
    yield _plain(Topic.EQUIPMENT, int(bool(beginning_of(character.classes[0].name))))
    yield _plain(Topic.PACKING, 1, int(derived.carrying.load == Load.FINE))


def _plain(topic: Topic, due: int, made: int | None = None) -> Choice:
    return Choice(topic, topic.value, Phrase(f"open.{topic}"), due, made)


def _of_class(topic: Topic, known: CharacterClass, due: int, made: int) -> Choice:
    label = Phrase(f"open.{topic}", what=known.label)
    return Choice(topic, f"{topic}-{known.name.lower()}", label, due, made, known.name)


def _species(character: Character) -> Iterator[Choice]:
    """An earlier release knew fewer names, and took the others to have no darkvision."""
    lineage = lineage_of(character.species)
    in_doubt = lineage[-1].darkvision if lineage else bool(character.species)
    if in_doubt and not character.species_darkvision:
        label = Phrase("open.species", what=species_label(character.species))
        yield Choice(Topic.SPECIES, Topic.SPECIES.value, label, 1)


def _options(character: Character, counts: Counter[tuple[str, str]]) -> Iterator[Choice]:
    held, grants = keys_held(character), grants_of(character)
    made = Counter(each.option_of for each in all_features() if each.key in held)
    choices = []
    for key in (key for key in held if key in _openers() and key in grants):
        due = counts[key, ""] or int(str(grants[key].detail or 1))
        choices.append(Choice(Topic.OPTION, key, grants[key].feature.label, due, made[key], key))
    # A pact boon comes before the invocations that need it.
    yield from sorted(choices, key=lambda each: each.due)


def _skills_due(character: Character, counts: Counter[tuple[str, str]]) -> int:
    of_classes = class_skills(replace(character, skills={}))[1]
    return of_classes + BACKGROUND_SKILLS + counts[Topic.SKILLS, ""]


def _trained(character: Character) -> set[Skill]:
    enough = (Training.PROFICIENT, Training.EXPERT)
    return {skill for skill in Skill if character.skills.get(skill) in enough}


def _chosen_skills(character: Character) -> set[Skill]:
    given = {Skill(name) for each in lineage_of(character.species) for name in each.skills}
    return _trained(character) - given


def _spells(
    derived: Derived, book: Sequence[KnownSpell], counts: Counter[tuple[str, str]]
) -> Iterator[Choice]:
    granted = granted_spells(derived.character)
    chosen = [k for k in book if k.spell.key not in granted or learned_too(derived.character, k)]
    if due := counts[SPECIES_CANTRIP, ""]:
        made = sum(bool(known.spell.ability and not known.spell.level) for known in chosen)
        label = Phrase("open.cantrips", what=species_label(derived.character.species))
        yield Choice(Topic.CANTRIPS, SPECIES_CANTRIP, label, due, made, "Wizard")
    for allowed in allowances(derived, book):
        levels = allowed.caster.source
        if not (known := find_class(levels.name)):
            continue
        cantrips = _of_class(Topic.CANTRIPS, known, allowed.most_cantrips or 0, allowed.cantrips)
        yield replace(cantrips, due=cantrips.due + counts[cantrips.key, ""])
        due = allowed.most_spells or 0
        if known.name == "Wizard":
            due = _BOOK[0] + _BOOK[1] * (levels.level - 1)
        own = (each for each in chosen if class_of(derived, each) == allowed.caster)
        made = sum(bool(each.spell.level and not each.spell.ability) for each in own)
        yield _of_class(Topic.SPELLS, known, due, made)


def _counts(character: Character) -> Counter[tuple[str, str]]:
    """By the choice and its giver, and by the choice and "" for all givers together."""
    givers = givers_of(character)
    counts: Counter[tuple[str, str]] = Counter()
    for row in _rows():
        if row["giver"] in givers and givers[row["giver"]][2] >= int(row["level"]):
            for giver in (row["giver"], ""):
                counts[row["choice"], giver] += int(row["count"])
    return counts


@cache
def _rows() -> list[dict[str, str]]:
    return rows("choices")


@cache
def _openers() -> frozenset[str]:
    return frozenset(each.option_of for each in all_features())
