from django.db import transaction
from django.utils.translation import gettext as _

from campaigns import journal, links
from campaigns.lobby.actions import admit, found_campaign
from campaigns.models import Link
from campaigns.scene import Scene
from rules.character import Character
from rules.open_choices import Topic
from rules.phrases import Phrase
from rules.species import lineage_of
from sheets.character.characters.actions import create_character, settle_choices
from sheets.core.loader import load_party, open_sheet
from sheets.core.saving import save_things
from sheets.table.demo.cast import cast, thing
from sheets.table.demo.chronicle import keep_chronicle
from sheets.table.demo.furnishing import furnish
from sheets.table.demo.stories import tell_stories


@transaction.atomic
def make_demo() -> Link:
    """A fresh demo campaign. Returns its GM link."""
    gm_link = found_campaign(_("The Salt Road (demo)"), is_demo=True)
    for player, character in cast().items():
        _seat(gm_link.campaign_id, player, character)
    journal.write(gm_link.campaign_id, "demo.furnish", _furnish)
    return gm_link


def _seat(campaign_id: str, player: str, character: Character) -> None:
    def act(scene: Scene) -> None:
        holder = create_character(scene, character, admit(scene, player).player_id)
        if not lineage_of(character.species):
            settle_choices(open_sheet(scene, holder.id), {Topic.SPECIES: 1})
        links.sheet_link(campaign_id, holder.id)

    journal.write(campaign_id, "demo.seat", act)


def _furnish(scene: Scene) -> None:
    party = load_party(scene.campaign)
    scene.say(Phrase("demo.furnished"))
    scene.undoable = False
    save_things(scene, party, {party.pile.id: (thing("shovel"), thing("chain"), thing("lute"))})
    tell_stories(scene, party)
    keep_chronicle(scene, party)
    furnish(scene)
