from campaigns.scene import Scene
from rules.effects.model import Running
from rules.effects.reading import as_data
from rules.phrases import Phrase
from rules.sizes import Size
from sheets.character.characters.actions import create_character
from sheets.combat.spells.actions import learn
from sheets.core.saving import add_rows
from sheets.exchange.exports.character import Exported, read_character, store_character
from sheets.exchange.imports.characters.arrivals import resized
from sheets.exchange.imports.characters.files import Parcel
from sheets.models import CharacterRow, Holder
from sheets.models.effects import RunningEffect


def import_character(
    scene: Scene, parcel: Parcel, size: Size | None = None, ours: Exported | None = None
) -> Holder:
    """`size` answers a file that does not state one. `ours` is the parcel's, if it is read."""
    arrival, owner_id = parcel.arrival, scene.actor.player_id
    if arrival is None:
        return store_character(scene, ours or read_character(parcel.ours, scene.campaign), owner_id)
    character, told = arrival.character, list[Phrase]()
    if size and arrival.asks_size:
        character = resized(character, size, told)
    holder = create_character(scene, character, owner_id)
    CharacterRow.objects.filter(pk=holder.id).update(**arrival.biography)
    add_rows(holder, RunningEffect, list(map(_running_fields, character.running)))
    learn(holder, arrival.spells)
    for phrase in (Phrase("import.source", tool=arrival.tool), *told):
        scene.say(phrase, holder.id)
    return holder


def _running_fields(running: Running) -> dict[str, object]:
    return {"effect": as_data(running.effect), "seconds_left": running.seconds_left}
