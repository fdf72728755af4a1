"""A campaign's links, for the commands that print them."""

from collections.abc import Iterator
from typing import Any

from campaigns.models import Link, Role
from campaigns.site.addresses import absolute
from sheets.models import Holder, HolderKind

_TITLES = {Role.GM: "GM", Role.INVITE: "Invite", Role.PARTY_READER: "Party, read-only"}


def paths_of(campaign_id: str) -> dict[str, Any]:
    links = list(Link.objects.filter(campaign_id=campaign_id))
    path = {link.player_id or link.sheet_id or link.role: link.path for link in links}
    characters = Holder.objects.filter(campaign_id=campaign_id, kind=HolderKind.CHARACTER)
    return {
        "gm": path[Role.GM],
        "invite": path[Role.INVITE],
        "party": path[Role.PARTY_READER],
        "characters": [
            {"name": each.name, "edit": path.get(each.owner_id or ""), "view": path.get(each.id)}
            for each in characters.order_by("position")
        ],
    }


def lines_of(campaign_id: str) -> Iterator[str]:
    names = dict(Holder.objects.filter(campaign_id=campaign_id).values_list("id", "name"))
    links = Link.objects.filter(campaign_id=campaign_id).select_related("player")
    for link in sorted(links, key=lambda link: (link.role not in _TITLES, link.role)):
        if link.player:
            title = f"Player {link.player.name}"
        elif link.sheet_id:
            title = f"{names.get(link.sheet_id, 'A deleted character')}, read-only"
        else:
            title = _TITLES[Role(link.role)]
        yield f"  {title:<24} {absolute(None, link.path)}"
