"""What the GM does about players and links, and a player about their own."""

from django.http import HttpResponse
from django.utils.translation import gettext_lazy as _

from campaigns import access, hooks, links
from campaigns.access import Right
from campaigns.models import Link, Player, Role
from campaigns.people.names import check_not_the_gms
from campaigns.scene import Seat
from campaigns.site.addresses import reachable_by_phones
from campaigns.web.fields import Form, Text
from campaigns.web.pages import Visit, page
from campaigns.web.routes import to
from campaigns.web.shares import share
from campaigns.web.taps import Tap, action
from rules.phrases import Phrase, Refusal


class PlayerForm(Form):
    name = Text(label=_("Name"))


def seated_player(seat: Seat, player_id: str) -> Player:
    player = seat.find(Player, player_id)
    if player.removed:
        raise Refusal("access.gone")
    return player


@page(Right.RUN)
def show_link(visit: Visit, link_id: str) -> HttpResponse:
    link = visit.find(Link, link_id)
    context = {
        "link": link,
        "share": share(visit.request, link),
        "reachable": reachable_by_phones(visit.request),
        "form": link.player and PlayerForm(initial={"name": link.player.name}),
    }
    return visit.render("campaigns/people/_link.html", context)


@action(Right.PLAY, "people.replace_link")
def replace_link(tap: Tap, link_id: str) -> None:
    link = tap.find(Link, link_id)
    access.require_own_link(tap.actor, link)
    links.replace(link, keep_grant=tap.actor.grant_id)
    if link.player:
        tap.say(Phrase("people.player_link_replaced", name=link.player.name))
    else:
        which = Phrase(f"link.{link.role}")
        # Until the GM hands the new secret out, nobody has a link.
        code = "people.link_ended" if tap.data.get("end") else "people.link_replaced"
        tap.say(Phrase(code, link=which), *filter(None, [link.sheet_id]))
    tap.audience, tap.undoable = access.GM_ID, False
    if not tap.actor.is_gm:
        tap.goes_to = to(tap.campaign.id, "links")


@action(Right.RUN, "people.rename")
def rename(tap: Tap, player_id: str) -> None:
    player = seated_player(tap, player_id)
    name = tap.read(PlayerForm)["name"]
    if name == player.name:
        return
    check_not_the_gms(name)
    others = tap.campaign.players.filter(removed=False).exclude(pk=player.pk)
    if name.casefold() in [other.name.casefold() for other in others]:
        raise Refusal("people.name_taken", name=name)
    tap.say(Phrase("people.renamed", before=player.name, name=name))
    Player.objects.filter(pk=player.pk).update(name=name)
    tap.undoable = False


@action(Right.RUN, "people.remove")
def remove(tap: Tap, player_id: str) -> None:
    player = seated_player(tap, player_id)
    links.end(player.links.get(role=Role.PLAYER))
    Player.objects.filter(pk=player.pk).update(removed=True)
    tap.say(Phrase("people.removed", name=player.name))
    hooks.after_removal(tap, player)
    tap.undoable, tap.goes_to = False, to(tap.campaign.id, "access")
