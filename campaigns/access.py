"""Every permission decision."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Protocol

from django.db.models import Q, QuerySet

from campaigns.db.queries import joined
from campaigns.models import Campaign, Entry, Grant, Link, Player, Role
from rules.phrases import Refusal

COOKIE = "haversack"
GM_ID = "gm"
EVERYONE = ""


class Right(StrEnum):
    """What a link allows in its campaign as a whole."""

    JOIN = "join"
    ENTER = "enter"
    SEE_PARTY = "see_party"
    PLAY = "play"
    RUN = "run"


class Need(StrEnum):
    """What someone wants of one object."""

    READ = "read"
    HELP = "help"  # give to, heal, treat, carry
    TAKE = "take"
    EDIT = "edit"
    OWN = "own"  # what a borrower may not do: delete it, share its link
    PRIVATE = "private"


_WEAKEST = {
    Right.JOIN: Role.INVITE,
    Right.ENTER: Role.SHEET_READER,
    Right.SEE_PARTY: Role.PARTY_READER,
    Right.PLAY: Role.PLAYER,
    Right.RUN: Role.GM,
}
_RANK = {role.value: rank for rank, role in enumerate(Role)}


class Guarded(Protocol):
    @property
    def pk(self) -> Any: ...
    @property
    def campaign_id(self) -> str: ...
    @property
    def owner_id(self) -> str | None: ...
    @property
    def borrower_id(self) -> str | None: ...
    @property
    def hidden(self) -> bool: ...
    @property
    def shared(self) -> bool: ...
    @property
    def helpless(self) -> bool: ...


@dataclass(frozen=True)
class Actor:
    campaign_id: str
    role: Role
    name: str = field(default="", repr=False)  # decides nothing, so `prepared` need not see it
    player_id: str | None = None
    grant_id: str = ""
    sheet_ids: tuple[str, ...] = ()

    @property
    def id(self) -> str:
        return GM_ID if self.is_gm else self.player_id or self.role.value

    @property
    def is_gm(self) -> bool:
        return self.role is Role.GM


def host(campaign_id: str) -> Actor:
    """Whoever runs a command on the server acts as the GM."""
    return Actor(campaign_id, Role.GM)


def onlooker(campaign_id: str) -> Actor:
    """Sees what the whole table may see, and nothing hidden."""
    return Actor(campaign_id, Role.PARTY_READER)


def has(actor: Actor, right: Right) -> bool:
    return _RANK[actor.role] >= _RANK[_WEAKEST[right]]


def may(actor: Actor, need: Need, target: Guarded) -> bool:
    if target.campaign_id != actor.campaign_id or (target.hidden and not actor.is_gm):
        return False
    owns = actor.player_id is not None and actor.player_id == target.owner_id
    if need is Need.PRIVATE:
        return owns
    if need is Need.READ:
        return has(actor, Right.SEE_PARTY) or target.pk in actor.sheet_ids
    if not has(actor, Right.PLAY):
        return False
    if actor.is_gm or owns or target.shared or need is Need.HELP:
        return True
    if need is Need.TAKE and target.helpless:
        return True
    return need is not Need.OWN and actor.player_id == target.borrower_id


def plays(actor: Actor, target: Guarded) -> bool:
    """Whether it is one of this player's own or borrowed characters."""
    return actor.player_id is not None and actor.player_id in (target.owner_id, target.borrower_id)


def demand(actor: Actor, right: Right) -> None:
    if has(actor, right):
        return
    if not has(actor, Right.ENTER):
        raise Refusal("access.outsider")
    raise Refusal("access.gm_only") if has(actor, Right.PLAY) else Refusal("access.read_only")


def require(actor: Actor, need: Need, target: Guarded) -> None:
    if may(actor, need, target):
        return
    if not may(actor, Need.READ, target):
        raise Refusal("access.gone")
    demand(actor, Right.PLAY)
    raise Refusal("access.not_yours")


def may_see_link(actor: Actor, link: Link) -> bool:
    """A sheet's read-only link also takes `Need.OWN` on that sheet."""
    if link.campaign_id != actor.campaign_id or not has(actor, Right.PLAY):
        return False
    return actor.is_gm or link.player_id == actor.player_id or link.role == Role.SHEET_READER


def require_own_link(actor: Actor, link: Link) -> None:
    """To replace it. Every link is the GM's."""
    if not (has(actor, Right.PLAY) and actor.player_id and link.player_id == actor.player_id):
        demand(actor, Right.RUN)


def audiences_of(actor: Actor) -> tuple[str, str]:
    return EVERYONE, actor.id


def addressed_to(actor: Actor) -> Q:
    """The notes that this reader may see. Not even the GM sees a player's private ones."""
    if not has(actor, Right.SEE_PARTY):
        return Q(pk__in=[])
    return Q(campaign_id=actor.campaign_id, audience__in=audiences_of(actor))


def keeps(actor: Actor, author_id: str) -> bool:
    """Anyone who plays may edit a note that they see. This is for hiding or deleting it."""
    return has(actor, Right.PLAY) and (actor.is_gm or actor.id == author_id)


def entries_for(actor: Actor) -> QuerySet[Entry]:
    """The history that this reader may see, newest first."""
    entries = Entry.objects.filter(
        campaign_id=actor.campaign_id, audience__in=audiences_of(actor)
    ).order_by("-revision")
    if has(actor, Right.SEE_PARTY):
        return entries
    about_their_sheets = Q(pk__in=[])
    for sheet_id in actor.sheet_ids:
        about_their_sheets |= Entry.about(sheet_id)
    return entries.filter(about_their_sheets)


def may_read_line(actor: Actor, line: Mapping[str, Any]) -> bool:
    if line.get("gm_only"):
        return actor.is_gm
    about = line.get("about")
    return has(actor, Right.SEE_PARTY) or not about or bool(set(about) & set(actor.sheet_ids))


def may_undo(actor: Actor, entry: Entry) -> bool:
    return has(actor, Right.PLAY) and (actor.is_gm or entry.actor_id == actor.id)


def browser_key(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


_HELD = """campaigns_grant
    JOIN campaigns_link ON campaigns_link.id = link_id
    JOIN campaigns_campaign ON campaigns_campaign.id = campaigns_link.campaign_id
    LEFT JOIN campaigns_player ON campaigns_player.id = player_id
    WHERE browser = %s"""


def grants_of(token: str, campaign_id: str | None = None) -> list[Grant]:
    """A browser's grants; in each campaign the one that acts comes first."""
    found = []
    campaigns: dict[str, Campaign] = {}
    rows = joined((Grant, Link, Campaign, Player), _HELD, browser_key(token))
    for grant, link, campaign, player in rows:
        if campaign_id in (None, campaign.id):
            link.campaign, link.player = campaigns.setdefault(campaign.id, campaign), player
            grant.link = link
            found.append(grant)
    found.sort(key=lambda g: (g.chosen.timestamp() if g.chosen else 0, _RANK[g.link.role]))
    return found[::-1]


def takes_over(link: Link, held: Sequence[Grant]) -> bool:
    """A weaker link is kept beside the acting one; it never takes its place."""
    return not held or _RANK[link.role] >= _RANK[held[0].link.role]


def actor_of(grant: Grant, held: Iterable[Grant] = ()) -> Actor:
    link = grant.link
    return Actor(
        campaign_id=link.campaign_id,
        role=Role(link.role),
        name=link.player.name if link.player else "",
        player_id=link.player_id,
        grant_id=grant.id,
        sheet_ids=tuple(g.link.sheet_id for g in (grant, *held) if g.link.sheet_id),
    )


def acting(held: Sequence[Grant], grant_id: str = "") -> tuple[Actor, Campaign]:
    """Who acts. A page or a queued tap names its grant, and never gets another."""
    for grant in held:
        if grant_id in ("", grant.id):
            return actor_of(grant, held), grant.link.campaign
    raise Refusal("access.outsider")


def member_among(held: Sequence[Grant]) -> Actor | None:
    """Who this browser is at the table already, so that nobody joins twice."""
    return next((actor for actor in map(actor_of, held) if has(actor, Right.PLAY)), None)


def identities(held: Sequence[Grant]) -> list[Actor]:
    """Everyone that this browser may act as. Its links to single sheets count as one reader."""
    actors: dict[str, Actor] = {}
    for actor in map(actor_of, held):
        if has(actor, Right.ENTER):
            actors.setdefault(actor.id, actor)
    return list(actors.values())


def demand_invite(held: Sequence[Grant]) -> None:
    if not any(grant.link.role == Role.INVITE for grant in held):
        raise Refusal("access.read_only")


def stream_grant(token: str, campaign_id: str, grant_id: str) -> str | None:
    try:
        actor, _campaign = acting(grants_of(token, campaign_id), grant_id)
    except Refusal:
        return None
    return actor.grant_id if has(actor, Right.ENTER) else None


def living_grants(grant_ids: Iterable[str]) -> set[str]:
    return set(Grant.objects.filter(pk__in=list(grant_ids)).values_list("pk", flat=True))
