"""The order of a fight. Everyone has one turn a round, however the order changes on the way."""

from collections.abc import Iterable
from dataclasses import dataclass

from rules.figures import Figure
from rules.phrases import Phrase, Refusal
from rules.rolls import D20Test


@dataclass(frozen=True)
class Place:
    id: str
    initiative: int | None
    position: int = 0
    is_character: bool = False
    dex_mod: int = 0
    last_round: int = 0  # in which it last had a turn
    able: bool = True

    @property
    def rank(self) -> tuple[bool, int, bool, int, int, str]:
        """Without initiative comes last. A tie goes to a character, then to the higher DEX."""
        unrolled, score = self.initiative is None, -(self.initiative or 0)
        return unrolled, score, not self.is_character, -self.dex_mod, self.position, self.id


def in_order(places: Iterable[Place]) -> list[Place]:
    return sorted(places, key=lambda place: place.rank)


def next_turn(places: Iterable[Place], round_now: int) -> tuple[int, Place]:
    """The round, and whose turn it is. Before the first turn the round is 0."""
    able = [place for place in in_order(places) if place.able]
    if not able:
        raise Refusal("turn.nobody")
    waiting = [place for place in able if place.last_round < round_now]
    return (round_now, waiting[0]) if waiting else (round_now + 1, able[0])


def round_of_next_turn(place: Place, round_now: int) -> int:
    return round_now if place.last_round < round_now else round_now + 1


def comes_too_late(newcomer: Place, acting: Place) -> bool:
    """Whether its place in this round has passed."""
    return newcomer.rank < acting.rank


def monster_initiative(label: Phrase, dex_mod: int) -> D20Test:
    return D20Test(Phrase("turn.initiative_of", name=label), Figure.base(dex_mod, label))
