"""Damage by type against a monster, whose resistances are an effect like any other on it."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from rules.bestiary.model import Details
from rules.dice import Dice
from rules.effects.applying import Effects
from rules.effects.model import Change, Effect, Mode, Running
from rules.effects.terms import type_label
from rules.phrases import Phrase

Part = tuple[int, str]  # amount and type

NONMAGICAL = "nonmagical"
SPELL = "spell"
_PHYSICAL = ("taken.bludgeoning", "taken.piercing", "taken.slashing")
# What can stand in for a type: its targets, and what must be true of the blow.
GROUPS = {
    "nonmagical": (_PHYSICAL, (NONMAGICAL,)),
    "unsilvered": (_PHYSICAL, (NONMAGICAL, "!silvered")),
    "unadamantine": (_PHYSICAL, (NONMAGICAL, "!adamantine")),
    "edged": (_PHYSICAL[1:], (NONMAGICAL, "!adamantine")),
    "spells": (("taken",), (SPELL,)),
}
_METALS = {"silvered": ("silver", "silber"), "adamantine": ("adamant",)}
_MODES = (Mode.IMMUNE, Mode.RESIST, Mode.VULNERABLE)


@dataclass(frozen=True)
class Blow:
    parts: tuple[Part, ...] = ()
    facts: frozenset[str] = frozenset()

    @property
    def amount(self) -> int:
        return sum(amount for amount, _kind in self.parts)


def changes_of(details: Details) -> Iterator[Change]:
    lists = (details.immunities, details.resistances, details.vulnerabilities)
    for mode, kinds in zip(_MODES, lists, strict=True):
        for kind in kinds:
            targets, when = GROUPS.get(kind, ((f"taken.{kind}",), ()))
            yield Change(targets, mode, when=when)
    yield from (Change((f"condition.{each}",), Mode.IMMUNE) for each in details.unaffected)


def innate(details: Details) -> Running:
    return Running(Effect(tuple(changes_of(details)), "monster"))


def metals_in(name: str) -> frozenset[str]:
    """A weapon is silvered or adamantine if its name says so, in either language."""
    text = name.casefold()
    return frozenset(each for each, words in _METALS.items() if any(w in text for w in words))


def evades(details: Details, save: str, on_save: str) -> bool:
    """Whether the monster's Evasion applies: a failed save takes half, and a success nothing."""
    return details.evasion and (save, on_save) == ("dex", "half")


def taken(monster: Effects, blow: Blow) -> dict[str, int]:
    """What is left of each type."""
    amounts: Counter[str] = Counter()
    for amount, kind in blow.parts:
        amounts[kind] += amount
    left = {}
    for kind, amount in amounts.items():
        immune, resists, vulnerable = _meets(monster, kind, blow.facts)
        left[kind] = 0 if immune else amount // (1 + resists) * (1 + vulnerable)
    return left


def hurts(monster: Effects, facts: frozenset[str]) -> Callable[[str], int]:
    """What it takes of two points of a type."""
    return lambda kind: taken(monster, Blow(((2, kind),), facts))[kind]


def seen(monster: Effects, blows: Iterable[Blow]) -> list[Phrase]:
    """What anyone at the table would notice, with no figure."""
    told = {}
    for blow in blows:
        for kind in (kind for amount, kind in blow.parts if amount):
            immune, resists, vulnerable = _meets(monster, kind, blow.facts)
            if immune or resists != vulnerable:
                mode = Mode.IMMUNE if immune else Mode.RESIST if resists else Mode.VULNERABLE
                what = type_label(kind)
                told[kind] = Phrase(f"bestiary.seen_{mode}", type=what)
    return list(told.values())


def apart(
    monsters: Sequence[tuple[Effects, Details]],
    dice: Sequence[tuple[Dice, str]],
    facts: frozenset[str],
) -> list[tuple[Dice, str]]:
    """As few rolls as will do: types that are all the same to each share one, under the first."""
    rolls: dict[object, tuple[Dice, str]] = {}
    for each, kind in dice:
        alike = tuple(
            (_meets(monster, kind, facts), kind in details.regeneration_stops)
            for monster, details in monsters
        )
        so_far, first = rolls.get(alike, (Dice(), kind))
        rolls[alike] = (so_far + each, first)
    return list(rolls.values())


def _meets(monster: Effects, kind: str, facts: frozenset[str]) -> tuple[bool, ...]:
    modes = {step.change.mode for step in monster.steps(["taken", f"taken.{kind}"], facts)}
    return tuple(mode in modes for mode in _MODES)
