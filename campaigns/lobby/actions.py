from django.db import transaction

from campaigns import hooks, journal, links
from campaigns.models import Campaign, Link, Role
from campaigns.people.names import check_not_the_gms
from campaigns.scene import Scene
from rules.phrases import Phrase, Refusal

MOST_PLAYERS = 100


@transaction.atomic
def found_campaign(name: str, *, is_demo: bool = False) -> Link:
    """A new campaign. Returns its GM link."""
    campaign = Campaign.objects.create(name=name, is_demo=is_demo)
    journal.write(campaign.id, "lobby.found", _begin)
    return links.standing_link(campaign.id, Role.GM)


def _begin(scene: Scene) -> None:
    links.make_standing_links(scene.campaign)
    scene.say(Phrase("lobby.founded", name=scene.campaign.name))
    hooks.after_founding(scene)
    scene.undoable = False


def admit(scene: Scene, name: str) -> Link:
    check_not_the_gms(name)
    names = scene.campaign.players.filter(removed=False).values_list("name", flat=True)
    if name.casefold() in [taken.casefold() for taken in names]:
        raise Refusal("lobby.name_taken", name=name)
    if len(names) >= MOST_PLAYERS:
        raise Refusal("lobby.table_full", most=MOST_PLAYERS)
    scene.say(Phrase("lobby.joined", name=name))
    scene.undoable = False
    return links.add_player(scene.campaign, name)
