"""Named changes to scores and derived numbers."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from rules.abilities import ability_label
from rules.character import Ability, AdjustBy, Adjustment, Character
from rules.dice import signed
from rules.phrases import Phrase, named
from rules.search import fold
from rules.skills import PASSIVE_SKILLS, Skill
from rules.things import Thing

TARGETS: Mapping[str, Phrase] = {
    **{str(ability): ability_label(ability) for ability in Ability},
    "size": Phrase("target.size"),
    "slots": Phrase("target.slots"),
    "speed": Phrase("target.speed"),
    "ac": Phrase("target.ac"),
    "max_hp": Phrase("target.max_hp"),
    "proficiency": Phrase("target.proficiency"),
    "initiative": Phrase("roll.initiative"),
    "saves": Phrase("target.saves"),
    **{f"save.{each}": Phrase("roll.save", ability=ability_label(each)) for each in Ability},
    "checks": Phrase("target.checks"),
    **{f"skill.{skill}": skill.label for skill in Skill},
    **{f"passive.{each}": Phrase("target.passive", skill=each.label) for each in PASSIVE_SKILLS},
    "attack": Phrase("target.attack"),
    "damage": Phrase("target.damage"),
    "spell_dc": Phrase("target.spell_dc"),
    "spell_attack": Phrase("target.spell_attack"),
    "crit_from": Phrase("target.crit_from"),
    **{f"spell_slots.{level}": Phrase("target.spell_slots", level=level) for level in range(1, 10)},
    "spell_slots.pact": Phrase("target.pact_slots"),
}

# A set value replaces the usual one, bonuses add to that, and a floor looks at the result.
_ORDER = (AdjustBy.SET, AdjustBy.ADD, AdjustBy.AT_LEAST)
_RESIZING = {*fold("Enlarge Reduce Vergrössern Verkleinern").split()}


def effect_label(effect: AdjustBy) -> Phrase:
    return Phrase(f"effect.{effect}")


def magic_works(thing: Thing) -> bool:
    return thing.attuned or not thing.needs_attunement


@dataclass(frozen=True)
class Adjustments:
    """The adjustments that apply right now, in the order they apply."""

    in_force: tuple[Adjustment, ...] = ()


def adjustments_of(character: Character) -> Adjustments:
    working = {thing.id for thing in character.things if thing.worn and magic_works(thing)}
    in_force = (
        each
        for each in with_boons(character).adjustments
        if each.active and (not each.thing_id or each.thing_id in working)
    )
    return Adjustments(tuple(sorted(in_force, key=lambda each: _ORDER.index(each.effect))))


def resized(steps: int) -> Adjustment:
    """The spell's change of size: one step up or down."""
    return Adjustment("Enlarge" if steps > 0 else "Reduce", "size", steps)


def is_resizing(adjustment: Adjustment) -> bool:
    is_one_step = adjustment.effect == AdjustBy.ADD and abs(adjustment.amount) == 1
    return (
        adjustment.target == "size"
        and is_one_step
        and bool(_RESIZING & {*fold(adjustment.name).split()})
    )


def described(target: str, effect: str, amount: int) -> Phrase:
    """As in "STR = 19" or "Speed +10"."""
    signs = {
        AdjustBy.ADD: signed(amount),
        AdjustBy.SET: f"= {amount}",
        AdjustBy.AT_LEAST: f"≥ {amount}",
    }
    what = TARGETS.get(target) or named(target)
    return Phrase("effect.described", what=what, change=signs[AdjustBy(effect)])


def with_boons(character: Character) -> Character:
    """The character with its things' boons among its adjustments. The things need ids."""
    boons = [
        Adjustment(thing.name, boon.target, boon.amount, AdjustBy(boon.effect), thing.id)
        for thing in character.things
        for boon in thing.boons
    ]
    if not boons:
        return character
    others = (each for each in character.adjustments if each not in boons)
    return replace(character, adjustments=(*others, *boons))
