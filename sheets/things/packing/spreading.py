"""Spread the load: one proposal for the whole party, and one confirmation."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import replace

from django.http import HttpResponse

from campaigns.access import Need, Right
from campaigns.scene import Seat
from campaigns.web.fields import Flag, Form
from campaigns.web.pages import Visit, page
from campaigns.web.taps import Tap, action
from rules.inventory import Load
from rules.packing import Move
from rules.phrases import Phrase, Refusal
from rules.spreading import Spread, spread
from rules.things import walk
from sheets.core import reach
from sheets.core.holdings import Holding, Party, Sheet
from sheets.core.loader import load_party
from sheets.things.inventory.actions import counted
from sheets.things.inventory.offers import ranked
from sheets.things.inventory.places import Place, open_place
from sheets.things.packing.actions import bearer_of, carry_out, rearranged, takers

# Ranking more would hold the campaign's lock too long, so the most laden come first.
MOST_STACKS = 1000


class SpreadForm(Form):
    leave = Flag()


def _walkers(seat: Seat, party: Party) -> list[Holding]:
    """Animals first. Whoever is carried weighs on the bearer, so gives and takes nothing."""
    people = (each for each in reach.at_hand(party) if isinstance(each, Sheet) and each.takes_part)
    walking = [each for each in people if not each.row.bearer_id]
    return [each for each in (*takers(seat, party), *walking) if each.carrying.limit]


def _proposal(seat: Seat, party: Party) -> Spread:
    walkers = _walkers(seat, party)
    givers, stacks = [], 0
    for each in sorted(walkers, key=lambda each: each.carrying.room or 0):
        if stacks < MOST_STACKS and seat.may(Need.TAKE, each.row):
            givers.append(each)
            stacks += sum(1 for _thing in walk(each.things))
    helpers = [each for each in walkers if seat.may(Need.HELP, each.row)]
    return spread(list(map(bearer_of, givers)), list(map(bearer_of, helpers)))


def _mark(proposal: Spread) -> str:
    """So that only the proposal that was shown is carried out."""
    whole = (*proposal.moves, *proposal.last, *proposal.behind)
    moves = [(each.thing.id, each.count, each.target) for each in whole]
    return hashlib.blake2b(repr(moves).encode(), digest_size=8).hexdigest()


def _leaving(party: Party, proposal: Spread) -> list[Move]:
    """The rest goes to the pile, which may make room for a few small things."""
    return [*(replace(move, target=party.pile.id) for move in proposal.behind), *proposal.last]


def _told(
    party: Party, moves: Sequence[Move], places: Mapping[str, Place]
) -> list[tuple[Phrase, Phrase, Place | None]]:
    return [
        (counted(move.thing, move.count), party[move.source].label, places.get(move.target))
        for move in moves
    ]


@page(Right.PLAY)
def show_spread(visit: Visit) -> HttpResponse:
    party = load_party(visit.campaign)
    proposal = _proposal(visit, party)
    moves = [*proposal.moves, *_leaving(party, proposal)]
    places = {move.target: open_place(visit, party, move.target, Need.HELP) for move in moves}
    trees = rearranged(party, moves, places)
    after = party.with_things(trees)
    encumbered = [each for each in _walkers(visit, party) if each.carrying.load != Load.FINE]
    context = {
        "at": _mark(proposal),
        "moves": _told(party, (*proposal.moves, *proposal.last), places),
        "helps": bool(proposal.moves),
        "laden": [party[pk].label for pk in dict.fromkeys(m.source for m in proposal.behind)],
        "behind": _told(party, proposal.behind, places),
        "stuck": [party[pk].label for pk in proposal.stuck],
        "not_yours": [each.label for each in encumbered if not visit.may(Need.TAKE, each.row)],
        "all_fine": not encumbered,
        "loads": ranked(party, party.each(trees), lambda _holding: after),
    }
    return visit.render("things/packing/_spread.html", context)


@action(Right.PLAY, "packing.spread")
def spread_the_load(tap: Tap) -> None:
    party = load_party(tap.campaign)
    proposal = _proposal(tap, party)
    tap.acts_on(_mark(proposal))
    moves = list(proposal.moves)
    if tap.read(SpreadForm)["leave"]:
        moves += _leaving(party, proposal)
    if not moves:
        raise Refusal("packing.nothing_to_spread")
    sources = dict.fromkeys(move.source for move in moves)
    for pk in sources:
        tap.require(Need.TAKE, party.rows[pk])
    tap.say(Phrase("packing.spread"), *sources)
    carry_out(tap, party, moves)
