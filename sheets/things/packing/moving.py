"""Several things at once to one holder, with everyone's new load shown first."""

from collections.abc import Sequence
from typing import Any

from django.http import HttpResponse, QueryDict
from django.utils.translation import gettext_lazy as _

from campaigns.access import Need, Right
from campaigns.scene import Seat
from campaigns.web.fields import Form, Id, Number
from campaigns.web.forms import Feedback, read_form
from campaigns.web.pages import Visit, page
from campaigns.web.taps import Tap, action
from rules.packing import MOST_MOVES, Move
from rules.phrases import Phrase, Refusal
from rules.things import Thing, walk
from sheets.core import reach
from sheets.core.holdings import Holding, Party
from sheets.core.loader import load_party
from sheets.things.inventory.offers import ranked
from sheets.things.inventory.places import Place
from sheets.things.inventory.placing import ways_out
from sheets.things.packing.actions import carry_out, rearranged

Picked = Sequence[tuple[Holding, Thing]]


class CountsForm(Form):
    to = Id(required=False)

    def __init__(self, *args: Any, picked: Picked, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for _holding, thing in picked:
            self.fields[f"count.{thing.id}"] = Number(
                1, thing.quantity, default=thing.quantity, label=_("How many")
            )


def _picked(seat: Seat, party: Party, sent: QueryDict) -> Picked:
    """Each `stack` is HOLDER.ITEM. What lies in a picked container goes with it."""
    names = [name.partition(".") for name in dict.fromkeys(sent.getlist("stack"))]
    if len(names) > MOST_MOVES:
        raise Refusal("packing.too_many", most=MOST_MOVES)
    picked = [party.thing(seat, holder_id, pk, Need.TAKE) for holder_id, _dot, pk in names]
    inside = {each.id for _holding, thing in picked for each in walk(thing.contents)}
    return [(holding, thing) for holding, thing in picked if thing.id not in inside]


def _moves(picked: Picked, data: dict[str, Any], target_id: str) -> list[Move]:
    return [
        Move(holding.id, thing, data[f"count.{thing.id}"], target_id)
        for holding, thing in picked
        if holding.id != target_id
    ]


@page(Right.PLAY)
def show_receivers(visit: Visit) -> HttpResponse:
    """The dialog, or with `counted` only its receivers. After a drag, `to` is the only one."""
    party = load_party(visit.campaign)
    picked = _picked(visit, party, visit.query)
    context: dict[str, Any] = {
        "picked": [(holding.id, holding.label, thing) for holding, thing in picked],
        "to": visit.query.get("to", ""),
    }
    try:
        data = read_form(CountsForm(visit.query, picked=picked), Feedback())
        context |= _loads(visit, party, picked, data)
    except Refusal as refusal:
        context["problem"] = refusal.phrase
    template = "_loads" if "counted" in visit.query else "_move"
    return visit.render(f"things/packing/{template}.html", context)


def _loads(visit: Visit, party: Party, picked: Picked, data: dict[str, Any]) -> dict[str, Any]:
    if not picked:
        raise Refusal("packing.none_picked")

    def after(target: Holding) -> Party:
        moves = _moves(picked, data, target.id)
        return party.with_things(rearranged(party, moves, {target.id: Place(target)}))

    givers = {holding.id: holding for holding, _thing in picked}
    others = [
        each
        for each in reach.within(visit, party, Need.HELP)
        if {each.id} != givers.keys() and data["to"] in ("", each.id)
    ]
    offers = ranked(party, others, after)
    possible = [offer for offer in offers if not offer.objection]
    if not possible:
        return {"problem": offers[0].objection if offers else Phrase("packing.no_receiver")}
    # Whoever gives without receiving ends up the same, wherever the things go.
    receiver = next((o for o in possible if o.before.id not in givers), possible[0]).before.id
    given = after(party[receiver])
    giving = [each for each in givers.values() if each.id != receiver]
    return {"offers": possible, "givers": ranked(party, giving, lambda _giver: given)}


@action(Right.PLAY, "packing.move_things")
def move_things(tap: Tap) -> None:
    party = load_party(tap.campaign)
    picked = _picked(tap, party, tap.data)
    if not picked:
        raise Refusal("packing.none_picked")
    data = tap.read(CountsForm, picked=picked)
    target = party.open(tap, data["to"], Need.HELP)
    moves = _moves(picked, data, target.id)
    if not moves:
        raise Refusal("item.already_there", item=picked[0][1].label)
    with ways_out(tap, pile=False) as overrule:
        carry_out(tap, party, moves, overrule=overrule)
