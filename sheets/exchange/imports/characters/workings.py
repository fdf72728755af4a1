"""The dice, saves and other figures that a file gives a spell or a thing, held against ours."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from rules import summaries
from rules.bestiary.harming import metals_in
from rules.dice import Dice
from rules.effects.terms import DAMAGE_TYPES
from rules.measures import dice_in
from rules.phrases import Phrase
from rules.spells import HEALING, Spell
from rules.things import Thing

_DICE = re.compile(r"\d+d\d+(?: ?\+ ?\d+(?:d\d+)?)*")


@dataclass(frozen=True)
class Workings:
    """What a file leaves out is empty here, and never counts as a difference."""

    amounts: tuple[tuple[str, str], ...] = ()  # of damage or healing: each a formula and a type
    saves: tuple[str, ...] = ()
    dcs: tuple[int, ...] = ()  # fixed ones
    more: tuple[str, ...] = ()  # the dice that a higher slot adds
    level: int | None = None
    feet: int = 0
    concentration: bool | None = None
    metals: tuple[str, ...] = ()
    gifts: tuple[str, ...] = ()  # of a thing that is used up, where only ours would work
    others: tuple[str, ...] = ()  # what we have no place for, as the file has it

    @property
    def healing(self) -> str:
        found = (dice_in(text) for text, kind in self.amounts if kind == HEALING)
        return next((str(each) for each in found if each and each.total(each.best_faces) > 0), "")


def unlike_spell(found: Workings, spell: Spell) -> Iterator[str]:
    """A spell's lesser figures, such as a second kind of damage, stand only in its summary."""
    summary = summaries.of_spell(spell)
    told = f"{spell.dice}, {spell.effect}, {_english(summary.text) if summary else ''}"
    stated = {term for text, _ in found.amounts for term in (dice_in(text) or Dice()).terms}
    lacks_ours = stated and not stated >= set((dice_in(spell.dice) or Dice()).terms)
    yield from _unlike(found, "" if lacks_ours else told, told)
    yield from (f"save = {each}" for each in found.saves if each not in _words(spell.save, told))
    if dice_in(spell.more) not in (None, *map(dice_in, found.more)):
        yield from (f"scaling = {each}" for each in found.more)
    if found.level not in (None, spell.level):
        yield f"level = {found.level}"
    if found.feet and spell.range.endswith(" feet") and spell.range != f"{found.feet} feet":
        yield f"range = {found.feet} ft"
    if found.concentration not in (None, spell.concentration):
        yield f"concentration = {str(found.concentration).lower()}"


def unlike_thing(found: Workings, thing: Thing) -> Iterator[str]:
    summary = summaries.of_item(*summaries.keys_of(thing))
    told = f"{thing.healing}, {_english(summary.text) if summary else ''}"
    yield from _unlike(found, told, told)
    yield from (each for each in found.metals if each not in metals_in(thing.name))
    yield from () if summary else found.gifts


def _unlike(found: Workings, our_dice: str, told: str) -> Iterator[str]:
    words = _words(told)
    known = [each for each in map(dice_in, _DICE.findall(our_dice)) if each]
    known += [Dice((term,)) for each in known for term in each.terms]
    for text, kind in found.amounts:
        dice = dice_in(text)
        is_known = dice is not None and (dice in known if dice.terms else str(dice) in words)
        if not is_known or (kind in DAMAGE_TYPES and kind not in words):
            yield f"{dice or text} {kind}".strip()
    yield from (f"DC {dc}" for dc in found.dcs if str(dc) not in words)
    yield from found.others


def _english(text: Phrase) -> str:
    return str(text.values["english"])


def _words(*texts: str) -> list[str]:
    return re.findall(r"\w+", " ".join(texts).lower())
