"""An effect in plain words."""

from collections.abc import Mapping, Sequence

from rules import catalogue, spells
from rules.abilities import ability_label
from rules.adjustments import TARGETS
from rules.character import Ability
from rules.class_features import all_features
from rules.classes import find_class
from rules.clock import DAY, HOUR, MINUTE
from rules.dice import MINUS
from rules.effects import formula
from rules.effects.model import (
    OWN_COUNTER,
    ROUND,
    SLOT,
    VALUED,
    Change,
    Effect,
    Mode,
    Reach,
    Trigger,
)
from rules.effects.terms import CONDITIONS, DAMAGE_TYPES, TRAITS, type_label
from rules.phrases import Phrase, Value, named

Numbers = Mapping[str, int] | None

UNITS = {"days": DAY, "hours": HOUR, "minutes": MINUTE, "rounds": ROUND}
_IN_FEET = frozenset({"darkvision", "bright_light", "dim_light"})


def described(effect: Effect, numbers: Numbers = None) -> list[Phrase]:
    """One sentence for each change, and one for its use. Known numbers are filled in."""
    sentences = changes_described(effect.changes, numbers)
    if effect.save:
        save = ability_label(Ability(effect.save))
        sentences.append(Phrase("described.save", save=save))
    if effect.damage:
        kind = [type_label(effect.damage_type)] if effect.damage_type else []
        code = "described.damage_or_half" if effect.half else "described.damage"
        sentences.append(Phrase(code, damage=[_value(effect.damage, numbers), *kind]))
    if effect.heals:
        sentences.append(Phrase("described.heals", amount=_value(effect.heals, numbers)))
    if use := _use(effect, numbers):
        sentences.append(Phrase("described.use", parts=use))
    return sentences


def changes_described(changes: Sequence[Change], numbers: Numbers = None) -> list[Phrase]:
    bright = any("bright_light" in each.targets for each in changes)
    return [change_described(each, numbers, bright=bright) for each in changes]


def change_described(change: Change, numbers: Numbers = None, *, bright: bool = True) -> Phrase:
    """Without `bright` light beside it, dim light lies beyond nothing."""
    value = _value(change.value, numbers) if change.mode in VALUED else ""
    if change.mode == Mode.ADD and not value.startswith(("-", "+", MINUS)):
        value = f"+{value}"
    how: list[Value] = []
    what = list(map(target_label, change.targets))
    if change.mode in VALUED - {Mode.MULTIPLY} and _IN_FEET.issuperset(change.targets):
        names = ("glow" if each == "dim_light" and not bright else each for each in change.targets)
        what = [Phrase(f"described.feet_of.{name}") for name in names]
        feet = Phrase("described.feet", feet=value)
        mode = Phrase(f"described.mode.{change.mode}", value=feet)
        how.append(feet if change.mode == Mode.SET else mode)
    elif change.mode != Mode.NOTE:
        how.append(Phrase(f"described.mode.{change.mode}", value=value))
    if change.type:
        how.append(type_label(change.type))
    if change.note:
        how.append(named(change.note, change.note_de))
    if change.mode == Mode.GRANT and len(how) == 1 and not change.when:
        return Phrase("described.granted", what=what)
    if not change.when:
        return Phrase("described.change", what=what, how=how)
    return Phrase(
        "described.change_when", what=what, how=how, when=list(map(when_label, change.when))
    )


def target_label(target: str) -> Phrase:
    kind, _dot, which = target.partition(".")
    if kind == "taken" and which:
        return Phrase("target.taken_of", type=type_label(which))
    if kind in ("check", "attack_ability"):
        code = "roll.check" if kind == "check" else "target.attack_ability"
        return Phrase(code, ability=ability_label(Ability(which)))
    return TARGETS.get(target) or Phrase(target if which else f"target.{target}")


def when_label(when: str) -> Phrase:
    first, *others = when.split("|", 1)
    if others:
        return Phrase("fact.either", one=when_label(first), other=when_label(others[0]))
    if when.startswith("!"):
        return Phrase("fact.not", fact=when_label(when[1:]))
    kind, _colon, key = when.partition(":")
    if key:
        return Phrase(f"fact.keyed.{kind}", name=_name_of(key))
    if when.startswith("uses_"):
        return Phrase("fact.uses", ability=ability_label(Ability(when.removeprefix("uses_"))))
    return Phrase(
        f"{'condition' if when in CONDITIONS else 'trait' if when in TRAITS else 'fact'}.{when}"
    )


def duration(seconds: int) -> Phrase:
    """In the largest unit that it fills exactly; else in rounds, rounded up."""
    unit = next((name for name, size in UNITS.items() if not seconds % size), "rounds")
    return Phrase(f"described.{unit}", count=-(-seconds // UNITS[unit]))


def _name_of(key: str) -> Value:
    plain = key.rpartition(":")[2].partition("/")[0]
    if plain in DAMAGE_TYPES:
        return type_label(plain)
    feature = next((each for each in all_features() if each.key == plain), None)
    known = feature or spells.find(plain) or catalogue.find(plain) or find_class(plain)
    return known.label if known else plain.replace("-", " ").title()


def _value(text: str, numbers: Numbers) -> str:
    is_known = (numbers or {}).keys() >= set(formula.names_in(text))
    return str(formula.work_out(text, numbers or {})) if is_known else text


def _use(effect: Effect, numbers: Numbers) -> list[Value]:
    parts: list[Value] = []
    if effect.trigger != Trigger.ALWAYS:
        parts.append(Phrase(f"trigger.{effect.trigger}"))
    if effect.chip:
        parts.append(Phrase(f"chip.{effect.chip}"))
    if effect.cost in (SLOT, OWN_COUNTER):
        parts.append(Phrase(f"described.costs_{effect.cost}", count=effect.points))
    elif effect.cost:
        parts.append(Phrase("described.costs", count=effect.points, name=_name_of(effect.cost)))
    if effect.reach != Reach.SELF:
        whom = Phrase(f"reach.{effect.reach}")
        parts.append(Phrase("described.reach", whom=whom, most=_value(effect.most, numbers)))
    if effect.aura:
        parts.append(Phrase("described.aura"))
    if effect.seconds:
        parts.append(duration(effect.seconds))
    return [*parts, *(Phrase(f"end.{each}") for each in effect.ends)]
