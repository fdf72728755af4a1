"""What is on a monster, turned round for the player who rolls in its place."""

from collections.abc import Iterator
from dataclasses import replace

from rules.character import Ability
from rules.effects.applying import Effects, EffectStep, Facts, Held
from rules.effects.formula import negated
from rules.effects.model import Change, Effect, End, Mode
from rules.figures import Figure
from rules.phrases import Phrase

_TURNED = {
    Mode.ADVANTAGE: Mode.DISADVANTAGE,
    Mode.DISADVANTAGE: Mode.ADVANTAGE,
    Mode.ADD: Mode.ADD,
    Mode.NOTE: Mode.NOTE,
}


def attacking(monster: Effects, *, ranged: bool = False, conditions: bool = False) -> list[Held]:
    """The monster's effects on a defense roll. On a call, the GM has settled its conditions."""
    facts = ["ranged"] if ranged else ["melee", "adjacent"]
    return list(
        _turned(monster, _steps(monster, ["attack"], facts), "defense", conditions=conditions)
    )


def saving(monster: Effects, ability: Ability, facts: Facts = ()) -> list[Held]:
    """The monster's effects on a saving attack at it."""
    return list(_turned(monster, _of_a_save(monster, ability, facts), "saving_attack"))


def fails(monster: Effects, ability: Ability, facts: Facts = ()) -> bool:
    return any(step.change.mode == Mode.FAIL for step in _of_a_save(monster, ability, facts))


def attacked(monster: Effects, *, adjacent: bool) -> list[Held]:
    """The monster's effects on an attack at it."""
    steps = _steps(monster, ["defense"], ["adjacent"] * adjacent)
    return list(_turned(monster, steps, "attack", "spell_attack"))


def armor_class(monster: Effects, ac: int) -> int:
    return monster.figure(Figure(ac), "ac").value


def _of_a_save(monster: Effects, ability: Ability, facts: Facts) -> list[EffectStep]:
    return _steps(monster, ["saves", f"save.{ability}"], [f"uses_{ability}", *facts])


def _turned(
    monster: Effects, steps: list[EffectStep], *targets: str, conditions: bool = False
) -> Iterator[Held]:
    """Its conditions are usually in the roll already, by `monsters`."""
    for held in monster.held:
        own = (step for step in steps if step.held.effect is held.effect)
        changes = tuple(_change(step, targets) for step in own if step.change.mode in _TURNED)
        if changes and (conditions or not held.effect.key.startswith("condition:")):
            ends = (End.USE,) if End.USE in held.effect.ends else ()
            effect = Effect(
                changes,
                f"opponent:{held.effect.key or held.label.code}",
                chip=held.effect.chip,
                ends=ends,
            )
            label = Phrase("rider.on_the_opponent", name=held.label)
            yield Held(effect, label, running=True, origin_id=held.origin_id)


def _change(step: EffectStep, targets: tuple[str, ...]) -> Change:
    value = str(negated(step.dice())) if step.change.mode == Mode.ADD else ""
    mode = _TURNED[step.change.mode]
    return replace(step.change, targets=targets, mode=mode, value=value, when=())


def _steps(monster: Effects, targets: list[str], facts: Facts) -> list[EffectStep]:
    """Those of its chips too, which are the player's to choose once they are turned round."""
    chosen = {each.effect.key: 0 for each in monster.held if each.asks}
    return Effects.of(monster.held, chosen).knowing(monster.facts).steps(targets, facts)
