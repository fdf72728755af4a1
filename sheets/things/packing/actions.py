from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from campaigns.access import Need
from campaigns.scene import Scene, Seat
from rules import packing
from rules.packing import Bearer, Move, Proposal
from rules.phrases import Phrase, Refusal, Value
from rules.things import Things, walk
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
    """The caller has authorised the holder."""
    scene.say(Phrase("packing.done", name=holding.label), holding.id)
    return carry_out(scene, party, moves, overrule=overrule, of_one=True)


def carry_out(
    scene: Scene,
    party: Party,
    moves: Sequence[Move],
    *,
    overrule: bool = False,
    of_one: bool = False,
) -> Party:
    """The caller has authorised the sources. Each target is authorised here."""
    places = {pk: open_place(scene, party, pk, Need.HELP) for pk in {m.target for m in moves}}
    gone: dict[tuple[str, str], list[Phrase]] = defaultdict(list)
    for move in moves:
        reach.check_between(scene, party, party[move.source], places[move.target].holding)
        gone[move.source, move.target].append(counted(move.thing, move.count))
    trees = rearranged(party, moves, places)
    for (source, target), items in gone.items():
        way: dict[str, Value] = {"target": places[target].label, "items": items}
        said = Phrase("packing.moved", **way)
        if not of_one:
            said = Phrase("packing.moved_from", source=party[source].label, **way)
        scene.say(said, source, places[target].holding.id)
    return save_things(scene, party, trees, overrule=overrule)


def rearranged(
    party: Party, moves: Sequence[Move], places: Mapping[str, Place]
) -> dict[str, Things]:
    """The things of each holder concerned, after these moves. Nothing is saved."""
    trees = {move.source: party[move.source].things for move in moves}
    depth = {thing.id: at for tree in trees.values() for at, thing in enumerate(walk(tree))}
    # Contents leave before their container does.
    for move in sorted(moves, key=lambda move: -depth[move.thing.id]):
        place = places[move.target]
        source = target = replace(party[move.source], things=trees[move.source])
        if place.holding.id != source.id:
            things = trees.get(place.holding.id, place.holding.things)
            target = replace(place.holding, things=things)
        held = {thing.id: thing for thing in walk(source.things)}
        if move.thing.id not in held or (place.container and place.id not in held):
            raise Refusal("packing.bag_leaves", item=place.label)
        trees |= moved(source, held[move.thing.id], Place(target, place.container), move.count)
    return trees
