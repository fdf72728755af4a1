"""Where a thing can lie: loose on a holder, or in one of its containers."""

from dataclasses import dataclass, replace

from campaigns.access import Need
from campaigns.scene import Seat
from rules.phrases import Phrase, Refusal
from rules.stacks import added, replaced
from rules.things import Thing, Things, walk
from sheets.core import reach
from sheets.core.holdings import Holding, Party
from sheets.things.inventory.forms import PILE


@dataclass(frozen=True)
class Place:
    holding: Holding
    container: Thing | None = None

    @property
    def id(self) -> str:
        return self.container.id if self.container else self.holding.id

    @property
    def label(self) -> Phrase:
        return self.container.label if self.container else self.holding.label

    def with_added(self, things: Things, thing: Thing) -> Things:
        """`things` are the holder's, perhaps changed since this place was found."""
        if self.container is None:
            return added(things, thing)
        container = next(each for each in walk(things) if each.id == self.container.id)
        filled = replace(container, contents=added(container.contents, thing))
        return replaced(things, container, filled)


def open_place(seat: Seat, party: Party, place_id: str, need: Need) -> Place:
    """Putting a thing into someone's container is editing their sheet, whatever `need` says."""
    if place_id == PILE:
        place_id = party.pile.id
    if place_id in party.rows:
        return Place(reach.open_holder(seat, party, place_id, need))
    if place_id not in party.items:
        raise Refusal("access.gone")
    holder_id = party.items[place_id]["holder_id"]
    return Place(*reach.open_thing(seat, party, holder_id, place_id, Need.EDIT))


def place_of(holding: Holding, thing: Thing) -> Place:
    around = (each for each in walk(holding.things) if any(t is thing for t in each.contents))
    return Place(holding, next(around, None))
