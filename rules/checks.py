"""A character's checks, saves and attack rolls, with all that helps or hinders them.

For advantage or disadvantage that the sheet cannot know of, pass a test to `rolls.with_edge`.
"""

from collections.abc import Sequence
from dataclasses import replace

from rules.abilities import ability_label, add_training
from rules.character import Ability, Training
from rules.derive import Caster, Derived
from rules.effects.applying import Facts
from rules.effects.model import Mode
from rules.figures import Figure
from rules.phrases import Phrase, Refusal
from rules.rolls import D20Test, Edge
from rules.skills import Skill

TOUGH_DC = 15
MEDICINE_DC = 10
MEDICINE_ABILITIES = (Ability.DEX, Ability.INT)
LOWEST_CONCENTRATION_DC = 10
PASSIVE_BASE = 10
_PASSIVE_EDGE = {Edge.NORMAL: 0, Edge.ADVANTAGE: 5, Edge.DISADVANTAGE: -5}
_TRAINING = {Mode.HALF_PROFICIENT: Training.HALF, Mode.PROFICIENT: Training.PROFICIENT}
_TRAINING_FACTS = {
    Training.HALF: ("half_trained",),
    Training.PROFICIENT: ("trained",),
    Training.EXPERT: ("trained", "expert"),
}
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
    return _check(derived, Phrase("roll.initiative"), Ability.DEX, Training.NONE, "initiative")


def check_training(derived: Derived, training: Training, *targets: str) -> Training:
    """What was learnt, or what an effect on all checks or on these targets makes of it."""
    return _trained(derived, training, "checks", *targets)


def save_training(derived: Derived, ability: Ability) -> Training:
    learnt = Training.PROFICIENT if ability in derived.character.saves else Training.NONE
    return _trained(derived, learnt, "saves", f"save.{ability}")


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
    return _save(derived, Phrase("roll.save", ability=ability_label(ability)), ability, dc)


def recovery_save(derived: Derived, dc: int) -> D20Test:
    """The one test that exhaustion's own penalty die spares."""
    test = saving_throw(derived, Ability.CON, dc)
    return replace(test, label=Phrase("roll.recovery"), penalty_die=None)


def tough_save(derived: Derived) -> D20Test:
    return replace(saving_throw(derived, Ability.CON, TOUGH_DC), label=Phrase("roll.tough"))


def concentration_save(derived: Derived, damage: int) -> D20Test:
    dc = max(LOWEST_CONCENTRATION_DC, damage // 2)
    return _save(derived, Phrase("roll.concentration"), Ability.CON, dc, "concentration")


def attack_roll(
    derived: Derived,
    label: Phrase,
    bonus: Figure,
    ability: Ability | None,
    target: str = "attack",
    facts: Facts = (),
) -> D20Test:
    """`bonus` is the whole attack bonus, its flat changes included."""
    return derived.effects.roll(_test(derived, label, bonus, ability), target, facts=facts)


def spell_attack(derived: Derived, caster: Caster, facts: Sequence[str] = ()) -> D20Test:
    """`facts` are those of the spell."""
    label, trained = Phrase("target.spell_attack"), Phrase("training.proficient")
    bonus = derived.modifier(caster.ability).add(derived.proficiency.value, trained)
    bonus = derived.apply(bonus, "spell_attack", facts=facts)
    if caster.fixed_attack:
        bonus = caster.attack
    return attack_roll(derived, label, bonus, caster.ability, "spell_attack", facts)


def barred_by(derived: Derived, *, spell: bool = False) -> Phrase | None:
    """What keeps the character from attacking, or from casting a spell."""
    bars = derived.effects.causes(Mode.GRANT, "trait.cannot_act")
    if not derived.exhaustion.can_attack_or_cast:
        bars.append(derived.exhaustion.label)
    if spell:
        bars += derived.outfit.unproficient + derived.effects.causes(
            Mode.GRANT, "trait.cannot_cast"
        )
    return bars[0] if bars else None


def _trained(derived: Derived, learnt: Training, *targets: str) -> Training:
    modes = {step.change.mode for step in derived.effects.steps(targets)}
    given = (training for mode, training in _TRAINING.items() if mode in modes)
    return max([learnt, *given], key=list(Training).index)


def _check(
    derived: Derived, label: Phrase, ability: Ability, training: Training, *more: str
) -> D20Test:
    targets = ("checks", f"check.{ability}", *more)
    return _trained_test(derived, label, ability, _trained(derived, training, *targets), targets)


def _save(derived: Derived, label: Phrase, ability: Ability, dc: int | None, *more: str) -> D20Test:
    targets = ("saves", f"save.{ability}", *more)
    training = _trained(derived, save_training(derived, ability), *more)
    return replace(_trained_test(derived, label, ability, training, targets), dc=dc)


def _trained_test(
    derived: Derived, label: Phrase, ability: Ability, training: Training, targets: Sequence[str]
) -> D20Test:
    facts = [f"uses_{ability}", *_TRAINING_FACTS.get(training, ())]
    bonus = add_training(derived.modifier(ability), training, derived.proficiency.value)
    test = _test(derived, label, derived.apply(bonus, *targets, facts=facts), ability)
    return derived.effects.roll(test, *targets, facts=facts)


def _test(derived: Derived, label: Phrase, bonus: Figure, ability: Ability | None) -> D20Test:
    against = []
    if derived.encumbered and ability in (*_NIMBLE, Ability.CON):
        against.append(Phrase("speed.encumbered"))
    if ability in _NIMBLE:
        against += derived.outfit.unproficient
    return D20Test(
        label, bonus, disadvantages=tuple(against), penalty_die=derived.exhaustion.penalty_die
    )
