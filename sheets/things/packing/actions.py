from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from campaigns.access import Need
from campaigns.scene import Scene, Seat
from rules import packing
from rules.packing import Bearer, Move, Proposal
from rules.phrases import Phrase, Refusal
from rules.things import walk
from sheets.core import reach
from sheets.core.holdings import Holding, Party, Sheet
from sheets.core.saving import save_things
from sheets.models import HolderKind
from sheets.things.inventory.actions import counted, moved
from sheets.things.inventory.places import Place, open_place


def bearer_of(holding: Holding) -> Bearer:
    return Bearer(holding.id, holding.things, holding.carrying, isinstance(holding, Sheet))


def takers(seat: Seat, party: Party) -> list[Holding]:
    """The animals and vehicles that travel with the party, then its pile."""
    shared = [each for each in reach.at_hand(party) if seat.may(Need.HELP, each.row)]
    moving = (HolderKind.ANIMAL, HolderKind.VEHICLE)
    # What is put on a carried animal weighs on its bearer.
    carriers = [e for e in shared if e.row.kind in moving and not (e.row.hidden or e.row.bearer_id)]
    return [*carriers, party.pile]


def proposal(seat: Seat, party: Party, holding: Holding) -> Proposal:
    others = [each for each in takers(seat, party) if each.id != holding.row.bearer_id]
    return packing.propose([bearer_of(holding)], list(map(bearer_of, others)))


def pack(
    scene: Scene, party: Party, holding: Holding, moves: Sequence[Move], *, overrule: bool = False
) -> Party:
    """The caller has authorised the holder. Each target is authorised here."""
    trees = {holding.id: holding.things}
    gone: dict[str, list[Phrase]] = defaultdict(list)
    places = {pk: open_place(scene, party, pk, Need.HELP) for pk in {m.target for m in moves}}
    depth = {thing.id: at for at, thing in enumerate(walk(holding.things))}
    # Contents leave before their container does.
    for move in sorted(moves, key=lambda move: -depth[move.thing.id]):
        place = places[move.target]
        reach.check_between(scene, party, holding, place.holding)
        source = replace(holding, things=trees[holding.id])
        target = source
        if place.holding is not holding:
            things = trees.get(place.holding.id, place.holding.things)
            target = replace(place.holding, things=things)
        held = {thing.id: thing for thing in walk(source.things)}
        if move.thing.id not in held or (place.container and place.id not in held):
            raise Refusal("packing.bag_leaves", item=place.label)
        trees |= moved(source, held[move.thing.id], Place(target, place.container), move.count)
        gone[move.target].insert(0, counted(move.thing, move.count))
    scene.say(Phrase("packing.done", name=holding.label), holding.id)
    for pk, items in gone.items():
        said = Phrase("packing.moved", target=places[pk].label, items=items)
        scene.say(said, holding.id, places[pk].holding.id)
    return save_things(scene, party, trees, overrule=overrule)
