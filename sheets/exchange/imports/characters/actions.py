from campaigns.scene import Scene
from campaigns.wording import to_json
from rules.effects.reading import as_data
from rules.phrases import Phrase
from rules.sizes import Size
from sheets.character.characters.actions import create_character
from sheets.combat.spells.actions import learn
from sheets.core.loader import load_party
from sheets.core.saving import load_of
from sheets.exchange.exports.character import Exported, read_character, store_character
from sheets.exchange.imports.characters.arrivals import resized
from sheets.exchange.imports.characters.files import Parcel
from sheets.models import CharacterRow, Holder
from sheets.models.effects import RunningEffect
from sheets.things.packing import actions as packing


def import_character(
    scene: Scene,
    parcel: Parcel,
    size: Size | None = None,
    ours: Exported | None = None,
    *,
    pack: bool = False,
) -> Holder:
    """`size` answers a file that does not state one. `ours` is the parcel's, if it is read."""
    holder = _store(scene, parcel, size, ours)
    if pack:
        party = load_party(scene.campaign)
        if moves := packing.proposal(scene, party, party[holder.id]).moves:
            # The load before packing is never carried.
            passing = to_json(load_of(party[holder.id]))
            scene.lines[:] = [line for line in scene.lines if line["phrase"] != passing]
            packing.pack(scene, party, party[holder.id], moves)
    return holder


def _store(scene: Scene, parcel: Parcel, size: Size | None, ours: Exported | None) -> Holder:
    arrival, owner_id = parcel.arrival, scene.actor.player_id
    if arrival is None:
        return store_character(scene, ours or read_character(parcel.ours, scene.campaign), owner_id)
    character, told = arrival.character, list[Phrase]()
    if size and arrival.asks_size:
        character = resized(character, size, told)
    holder = create_character(scene, character, owner_id)
    CharacterRow.objects.filter(pk=holder.id).update(**arrival.biography)
    RunningEffect.objects.bulk_create(
        RunningEffect(
            campaign=scene.campaign,
            holder=holder,
            position=position,
            effect=as_data(each.effect),
            seconds_left=each.seconds_left,
        )
        for position, each in enumerate(character.running)
    )
    learn(holder, arrival.spells)
    for phrase in (Phrase("import.source", tool=arrival.tool), *told):
        scene.say(phrase, holder.id)
    return holder
