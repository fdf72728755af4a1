"""Effects as plain data: the one form of the catalogue, a player's own, and exports."""

from collections.abc import Iterable, Mapping
from dataclasses import fields
from enum import Enum
from typing import Any

from rules.character import Ability
from rules.clock import DAY
from rules.effects import formula, terms
from rules.effects.model import VALUED, Change, Chip, Effect, End, Mode, Reach, Trigger
from rules.phrases import Refusal

MOST_EFFECTS = 12
MOST_CHANGES = 24
LONGEST_TEXT = 400
LONGEST_TIME = 366 * DAY
MOST_POINTS = 999

_CHOICES: Mapping[str, Any] = {"mode": Mode, "trigger": Trigger, "chip": Chip, "reach": Reach}
# Written as words with spaces between.
_LISTS: Mapping[str, Any] = {"targets": str, "when": str, "ends": End}
_LARGEST = {"melded": 10**12, "seconds": LONGEST_TIME, "points": MOST_POINTS}
_ABILITIES = frozenset(map(str, Ability))


def effects_from(data: Any) -> tuple[Effect, ...]:
    """Raises `Refusal` for whatever is wrong with it."""
    return tuple(map(effect_from, _listed(data, MOST_EFFECTS)))


def effect_from(data: Any) -> Effect:
    effect = Effect(**_values(Effect, data))
    for change in effect.changes:
        _check_change(change)
    check_formula(effect.most)
    check_formula(effect.longer)
    check_formula(effect.dc or "0")
    check_formula(effect.damage or "0", dice=True)
    check_formula(effect.heals or "0", dice=True)
    _check_among(effect.save, ("", *_ABILITIES))
    _check_among(effect.damage_type, ("", *terms.DAMAGE_TYPES))
    return effect


def as_data(value: Effect | Change) -> dict[str, Any]:
    """An effect or a change as plain data, without the fields that are at their default."""
    data: dict[str, Any] = {}
    for field in fields(value):
        held = getattr(value, field.name)
        if held == field.default:
            continue
        if field.name == "changes":
            data[field.name] = list(map(as_data, held))
        elif field.name in _LISTS:
            data[field.name] = " ".join(held)
        else:
            data[field.name] = held.value if isinstance(held, Enum) else held
    return data


def check_formula(text: str, *, dice: bool = False) -> None:
    for name in formula.names_in(text):
        if name not in terms.names():
            raise Refusal("formula.unknown_name", name=name)
    if not dice and formula.has_dice(text):
        raise Refusal("formula.no_dice_here", text=text)


def is_fact(text: str) -> bool:
    plain = text.removeprefix("!")
    return plain in terms.FACTS or bool(terms.KEYED_FACT.fullmatch(plain))


def _listed(data: Any, most: int) -> list[Any]:
    if not isinstance(data, list):
        raise Refusal("effect.unknown", what=type(data).__name__)
    if len(data) > most:
        raise Refusal("effect.too_many", most=most)
    return data


def _values(kind: type[Effect | Change], data: Any) -> dict[str, Any]:
    if not isinstance(data, dict):
        raise Refusal("effect.unknown", what=type(data).__name__)
    defaults = {field.name: field.default for field in fields(kind)}
    values: dict[str, Any] = {}
    for name, value in data.items():
        _check_among(name, defaults)
        if name == "changes":
            values[name] = tuple(map(_change_from, _listed(value, MOST_CHANGES)))
        else:
            values[name] = _value(name, value, defaults[name])
    return values


def _change_from(data: Any) -> Change:
    values = _values(Change, data)
    if not values.get("targets") or "mode" not in values:
        raise Refusal("effect.incomplete")
    return Change(**values)


def _value(name: str, value: Any, default: object) -> Any:
    if isinstance(default, int):
        fits = type(value) is type(default) and 0 <= value <= _LARGEST.get(name, 1)
    else:
        fits = isinstance(value, str) and len(value) <= LONGEST_TEXT
    if not fits:
        raise Refusal("effect.unknown", what=name)
    try:
        if name in _LISTS:
            return tuple(map(_LISTS[name], dict.fromkeys(value.split())))
        return _CHOICES[name](value) if name in _CHOICES else value
    except ValueError:
        raise Refusal("effect.unknown", what=value) from None


def _check_among(value: str, allowed: Iterable[str]) -> None:
    if value not in allowed:
        raise Refusal("effect.unknown", what=value[:80])


def _check_change(change: Change) -> None:
    for target in change.targets:
        _check_among(target, terms.MODES)
        if change.mode not in terms.MODES[target]:
            raise Refusal("effect.wrong_mode")
        if change.mode in VALUED:
            check_formula(change.value, dice=change.mode == Mode.ADD and target in terms.TAKES_DICE)
            _check_not_circular(target, change.value)
    for fact in (fact for each in change.when for fact in each.split("|")):
        if not is_fact(fact):
            raise Refusal("effect.unknown", what=fact[:80])
    _check_among(change.type, ("", *terms.DAMAGE_TYPES))
    if change.mode == Mode.NOTE and not change.note.strip():
        raise Refusal("effect.incomplete")


def _check_not_circular(target: str, text: str) -> None:
    """The proficiency bonus is worked out first, then the scores, then all else."""
    later = {"proficiency": terms.MODIFIERS | {"prof"}}.get(target)
    later = later or (terms.MODIFIERS if target in _ABILITIES else frozenset())
    for name in later.intersection(formula.names_in(text)):
        raise Refusal("formula.circular", name=name)
