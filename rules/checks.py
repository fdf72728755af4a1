"""A character's checks, saves and attack rolls, with all that helps or hinders them.

For advantage or disadvantage that the sheet cannot know of, pass a test to `rolls.with_edge`.
"""

from collections.abc import Sequence
from dataclasses import replace

from rules import conditions
from rules.abilities import ability_label, add_training
from rules.character import Ability, Training
from rules.classes import levels_in
from rules.conditions import Condition, causes
from rules.derive import Caster, Derived
from rules.figures import Figure
from rules.phrases import Phrase, Refusal, named
from rules.rolls import D20Test, Edge, with_edge
from rules.skills import Skill

TOUGH_DC = 15
MEDICINE_DC = 10
MEDICINE_ABILITIES = (Ability.DEX, Ability.INT)
LOWEST_CONCENTRATION_DC = 10
JACK_OF_ALL_TRADES_LEVEL = 2
AURA_OF_PROTECTION_LEVEL = 6
DANGER_SENSE_LEVEL = 2
FERAL_INSTINCT_LEVEL = 7
RELIABLE_TALENT_LEVEL = 11
RELIABLE_FACE = 10
DIAMOND_SOUL_LEVEL = 14
SLIPPERY_MIND_LEVEL = 15
PASSIVE_BASE = 10
_PASSIVE_EDGE = {Edge.NORMAL: 0, Edge.ADVANTAGE: 5, Edge.DISADVANTAGE: -5}
_DULLS_DANGER_SENSE = conditions.CANNOT_ACT | {Condition.BLINDED, Condition.DEAFENED}
_NIMBLE = (Ability.STR, Ability.DEX)


def ability_check(derived: Derived, ability: Ability) -> D20Test:
    label = Phrase("roll.check", ability=ability_label(ability))
    return _check(derived, label, ability, Training.NONE)


def skill_check(derived: Derived, skill: Skill, ability: Ability | None = None) -> D20Test:
    training = derived.character.skills.get(skill, Training.NONE)
    test = _check(derived, skill.label, ability or skill.ability, training, f"skill.{skill}")
    suit = derived.outfit.suit
    if skill == Skill.STEALTH and suit and suit.armor.stealth_disadvantage:
        return replace(test, disadvantages=(*test.disadvantages, suit.label))
    return test


def initiative(derived: Derived) -> D20Test:
    test = _check(derived, Phrase("roll.initiative"), Ability.DEX, Training.NONE, "initiative")
    if levels_in(derived.character, "Barbarian") >= FERAL_INSTINCT_LEVEL:
        return with_edge(test, Edge.ADVANTAGE, Phrase("feature.feral_instinct"))
    return test


def check_training(derived: Derived, training: Training) -> Training:
    """A bard is half proficient in whatever they have not learned."""
    if training != Training.NONE:
        return training
    jack = levels_in(derived.character, "Bard") >= JACK_OF_ALL_TRADES_LEVEL
    return Training.HALF if jack else training


def save_training(derived: Derived, ability: Ability) -> Training:
    character = derived.character
    proficient = (
        ability in character.saves
        or levels_in(character, "Monk") >= DIAMOND_SOUL_LEVEL
        or (ability == Ability.WIS and levels_in(character, "Rogue") >= SLIPPERY_MIND_LEVEL)
    )
    return Training.PROFICIENT if proficient else Training.NONE


def named_test(derived: Derived, name: str) -> D20Test:
    """By a name such as `check.str`, `save.dex`, `skill.stealth` or `initiative`."""
    kind, _dot, which = name.partition(".")
    if name == "initiative":
        return initiative(derived)
    if kind == "skill" and which in list(Skill):
        return skill_check(derived, Skill(which))
    if kind in ("check", "save") and which in list(Ability):
        return (ability_check if kind == "check" else saving_throw)(derived, Ability(which))
    raise Refusal("roll.unknown")


def passive_score(derived: Derived, skill: Skill) -> Figure:
    """Advantage and disadvantage count as 5. The penalty die never counts."""
    test = skill_check(derived, skill)
    figure = Figure.base(PASSIVE_BASE, Phrase("ability.base")).add(test.bonus.value, skill.label)
    figure = figure.add(_PASSIVE_EDGE[test.edge], test.edge.label)
    return derived.apply(figure, f"passive.{skill}")


def medicine_check(derived: Derived, ability: Ability | None = None) -> D20Test:
    """With a healer's kit. Without a choice it takes the better of DEX and INT."""
    if ability is None:
        tests = (medicine_check(derived, each) for each in MEDICINE_ABILITIES)
        return max(tests, key=lambda test: test.bonus.value + _PASSIVE_EDGE[test.edge])
    if ability not in MEDICINE_ABILITIES:
        raise Refusal("roll.medicine_ability")
    label = Phrase("roll.medicine", ability=ability_label(ability))
    return replace(skill_check(derived, Skill.MEDICINE, ability), label=label, dc=MEDICINE_DC)


def saving_throw(derived: Derived, ability: Ability, dc: int | None = None) -> D20Test:
    training = save_training(derived, ability)
    bonus = add_training(derived.modifier(ability), training, derived.proficiency.value)
    awake = Condition.UNCONSCIOUS not in derived.conditions
    if awake and levels_in(derived.character, "Paladin") >= AURA_OF_PROTECTION_LEVEL:
        bonus = bonus.add(max(1, derived.modifiers[Ability.CHA]), Phrase("feature.aura"))
    test = _test(
        derived,
        Phrase("roll.save", ability=ability_label(ability)),
        derived.apply(bonus, "saves", f"save.{ability}"),
        ability,
        causes(derived.conditions, conditions.HINDERS_DEX_SAVES) if ability == Ability.DEX else (),
    )
    test = _resized(derived, test, ability)
    if ability == Ability.DEX and _senses_danger(derived):
        test = with_edge(test, Edge.ADVANTAGE, Phrase("feature.danger_sense"))
    helpless = causes(derived.conditions, conditions.FAILS_STR_AND_DEX_SAVES)
    return replace(test, dc=dc, auto_fail=helpless[0] if helpless and ability in _NIMBLE else None)


def recovery_save(derived: Derived, dc: int) -> D20Test:
    """The one test that exhaustion's own penalty die spares."""
    test = saving_throw(derived, Ability.CON, dc)
    return replace(test, label=Phrase("roll.recovery"), penalty_die=None)


def tough_save(derived: Derived) -> D20Test:
    return replace(saving_throw(derived, Ability.CON, TOUGH_DC), label=Phrase("roll.tough"))


def concentration_save(derived: Derived, damage: int) -> D20Test:
    test = saving_throw(derived, Ability.CON, max(LOWEST_CONCENTRATION_DC, damage // 2))
    return replace(test, label=Phrase("roll.concentration"))


def attack_roll(derived: Derived, label: Phrase, bonus: Figure, ability: Ability | None) -> D20Test:
    """`bonus` is the whole attack bonus, its adjustments included."""
    hindrances = causes(derived.conditions, conditions.HINDERS_ATTACKS)
    test = _test(derived, label, bonus, ability, hindrances)
    return replace(test, advantages=tuple(causes(derived.conditions, conditions.UNSEEN)))


def spell_attack(derived: Derived, caster: Caster) -> D20Test:
    return attack_roll(derived, Phrase("target.spell_attack"), caster.attack, caster.ability)


def barred_by(derived: Derived, *, spell: bool = False) -> Phrase | None:
    """What keeps the character from attacking, or from casting a spell."""
    bars = causes(derived.conditions, conditions.CANNOT_ACT)
    if not derived.exhaustion.can_attack_or_cast:
        bars.append(derived.exhaustion.label)
    if spell:
        bars += derived.outfit.unproficient
    return bars[0] if bars else None


def _check(
    derived: Derived, label: Phrase, ability: Ability, training: Training, *targets: str
) -> D20Test:
    training = check_training(derived, training)
    bonus = add_training(derived.modifier(ability), training, derived.proficiency.value)
    hindrances = causes(derived.conditions, conditions.HINDERS_CHECKS)
    test = _test(derived, label, derived.apply(bonus, "checks", *targets), ability, hindrances)
    learned = training in (Training.PROFICIENT, Training.EXPERT)
    if learned and levels_in(derived.character, "Rogue") >= RELIABLE_TALENT_LEVEL:
        test = replace(test, lowest_face=RELIABLE_FACE)
    return _resized(derived, test, ability)


def _resized(derived: Derived, test: D20Test, ability: Ability) -> D20Test:
    for spell in derived.adjustments.resizing if ability == Ability.STR else ():
        edge = Edge.ADVANTAGE if spell.amount > 0 else Edge.DISADVANTAGE
        test = with_edge(test, edge, named(spell.name))
    return test


def _senses_danger(derived: Derived) -> bool:
    alert = not derived.conditions & _DULLS_DANGER_SENSE
    return alert and levels_in(derived.character, "Barbarian") >= DANGER_SENSE_LEVEL


def _test(
    derived: Derived,
    label: Phrase,
    bonus: Figure,
    ability: Ability | None,
    hindrances: Sequence[Phrase],
) -> D20Test:
    against = list(hindrances)
    if derived.encumbered and ability in (*_NIMBLE, Ability.CON):
        against.append(Phrase("speed.encumbered"))
    if ability in _NIMBLE:
        against += derived.outfit.unproficient
    return D20Test(
        label, bonus, disadvantages=tuple(against), penalty_die=derived.exhaustion.penalty_die
    )
