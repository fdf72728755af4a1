from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.http import HttpResponse
from django.utils.translation import gettext_lazy as _

from campaigns.access import Need, Right
from campaigns.web.fields import Form, Id, Number
from campaigns.web.pages import Visit, page
from campaigns.web.taps import Tap, action
from rules.containers import is_magical_container
from rules.inventory import bulk_of
from rules.packing import Move
from rules.phrases import Refusal
from rules.stacks import MOST_QUANTITY
from rules.things import Thing, walk
from sheets.core import reach
from sheets.core.holdings import Holding, Sheet
from sheets.core.invariants import PACKING
from sheets.core.loader import load_party
from sheets.things.inventory.placing import ways_out
from sheets.things.packing import actions

MOST_OTHERS = 40


@dataclass(frozen=True)
class PackingLine:
    thing: Thing
    count: int
    target: str = ""

    @property
    def bulk(self) -> int:
        return bulk_of(self.thing)


class PackingForm(Form):
    """`to.ID` and `count.ID` for each stack that goes."""

    def __init__(self, *args: Any, things: Sequence[Thing], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for thing in things:
            self.fields[f"to.{thing.id}"] = Id()
            self.fields[f"count.{thing.id}"] = Number(
                0, MOST_QUANTITY, default=thing.quantity, label=_("How many")
            )


@page(Right.PLAY)
def show_proposal(visit: Visit, holder_id: str) -> HttpResponse:
    party = load_party(visit.campaign)
    holding = reach.open_holder(visit, party, holder_id, Need.EDIT)
    reach.check(visit, party, holding)
    proposal = actions.proposal(visit, party, holding)
    friends = [
        each
        for each in reach.within(visit, party, Need.HELP)
        if (each.takes_part if isinstance(each, Sheet) else not each.row.hidden)
    ]
    bags = filter(is_magical_container, holding.things)
    places: list[Thing | Holding] = [*bags, *actions.takers(visit, party), *friends]
    proposed = {move.thing.id for move in proposal.moves}
    others = [t for t in walk(holding.things) if t.id not in proposed and bulk_of(t) and not t.worn]
    others.sort(key=bulk_of, reverse=True)
    context = {
        "id": holding.id,
        "name": holding.label,
        "carrying": holding.carrying,
        "over": proposal.over.get(holding.id),
        "proposed": [PackingLine(move.thing, move.count, move.target) for move in proposal.moves],
        "others": [PackingLine(thing, thing.quantity) for thing in others[:MOST_OTHERS]],
        "places": list({each.id: each.label for each in places if each is not holding}.items()),
    }
    return visit.render("things/packing/_proposal.html", context)


@action(Right.PLAY, PACKING, preview=True)
def pack(tap: Tap, holder_id: str) -> None:
    party = load_party(tap.campaign)
    holding = reach.open_holder(tap, party, holder_id, Need.EDIT)
    tap.acts_on(holding.carrying.used.value)
    things = [thing for thing in walk(holding.things) if tap.data.get(f"to.{thing.id}")]
    data = tap.read(PackingForm, things=things)
    moves = [
        Move(holding.id, thing, count, data[f"to.{thing.id}"])
        for thing in things
        if (count := data[f"count.{thing.id}"])
    ]
    if not moves:
        raise Refusal("packing.nothing")
    with ways_out(tap, pile=False) as overrule:
        actions.pack(tap, party, holding, moves, overrule=overrule)
