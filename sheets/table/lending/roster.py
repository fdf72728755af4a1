"""The access page's lists: players, their characters, and the other links."""

from campaigns.models import Role
from campaigns.people import presence
from campaigns.web.pages import Visit
from campaigns.web.panels import Panel
from sheets.core.monograms import monogram
from sheets.models import Holder, HolderKind

_STANDING = (Role.INVITE, Role.GM, Role.PARTY_READER)


def roster(visit: Visit) -> Panel:
    campaign = visit.campaign
    seen = presence.last_seen(campaign.id)
    links = list(campaign.links.select_related("player").order_by("player__joined", "id"))
    names = {link.player_id: link.player.name for link in links if link.player}
    holders = Holder.objects.filter(campaign=campaign, kind=HolderKind.CHARACTER)
    rows = list(holders.select_related("character").order_by("position", "id"))
    players = [
        {
            "link": link.id,
            "name": link.player.name,
            "seen": seen.get(link.id),
            "plays": [row.name for row in rows if row.owner_id == link.player_id],
        }
        for link in links
        if link.player
    ]
    characters = [
        (row.id, monogram(row), row.name, names.get(row.owner_id), names.get(row.borrower_id))
        for row in rows
    ]
    # The link of a deleted sheet shows nothing, and is listed again if that is undone.
    others = [(link, "") for role in _STANDING for link in links if link.role == role]
    others += [(link, row.name) for row in rows for link in links if link.sheet_id == row.id]
    listed = [(link.id, link.role, name, seen.get(link.id)) for link, name in others]
    context = {"players": players, "characters": characters, "links": listed}
    return Panel("table/lending/_roster.html", context)
