"""Who could take something on, and how loaded they would be."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from rules.inventory import Carrying, Load
from rules.phrases import Phrase, Refusal
from sheets.core.holdings import Holding, Party, Sheet
from sheets.core.summaries import Line, line_of, load_bar


@dataclass(frozen=True)
class Offer:
    before: Line
    carrying: Carrying  # afterwards
    active: bool
    objection: Phrase | None = None

    @property
    def bar(self) -> dict[str, int]:
        return load_bar(self.carrying)


def ranked(
    party: Party, holdings: Iterable[Holding], after: Callable[[Holding], Party]
) -> list[Offer]:
    """Most room first. Piles and stashes always have room, so they follow those who travel."""
    return sorted((offer_to(party, holding, after) for holding in holdings), key=_rank)


def offer_to(party: Party, holding: Holding, after: Callable[[Holding], Party]) -> Offer:
    line, active = line_of(party, holding), not isinstance(holding, Sheet) or holding.takes_part
    try:
        return Offer(line, after(holding)[holding.id].carrying, active)
    except Refusal as refusal:
        return Offer(line, holding.carrying, active, refusal.phrase)


def _rank(offer: Offer) -> tuple[bool, bool, bool, bool, int]:
    room = offer.carrying.room
    return (
        offer.objection is not None,
        offer.carrying.load == Load.OVERLOADED,
        not offer.active or bool(offer.before.left_at),
        room is None,
        -(room or 0),
    )
