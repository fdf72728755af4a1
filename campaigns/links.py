"""Making, opening and ending links. Who may do so is decided in `access`."""

import secrets

from django.db.models import QuerySet
from django.utils import timezone

from campaigns import access
from campaigns.models import Campaign, Grant, Link, Player, Role
from campaigns.models.people import new_secret


def new_browser_token() -> str:
    return secrets.token_urlsafe(32)


def make_standing_links(campaign: Campaign) -> None:
    roles = (Role.GM, Role.INVITE, Role.PARTY_READER)
    Link.objects.bulk_create(Link(campaign=campaign, role=role) for role in roles)


def standing_link(campaign_id: str, role: Role) -> Link:
    return Link.objects.get(campaign_id=campaign_id, role=role)


def sheet_link(campaign_id: str, sheet_id: str, made_by: str = "") -> Link:
    """Call under the journal's lock: it makes the link if there is none."""
    link, _made = Link.objects.get_or_create(
        campaign_id=campaign_id,
        role=Role.SHEET_READER,
        sheet_id=sheet_id,
        defaults={"made_by": made_by},
    )
    return link


def add_player(campaign: Campaign, name: str) -> Link:
    player = Player.objects.create(campaign=campaign, name=name)
    return Link.objects.create(campaign=campaign, role=Role.PLAYER, player=player)


def grant(token: str, link: Link, *, take_over: bool = False) -> Grant:
    held = access.grants_of(token, link.campaign_id)
    given, _made = Grant.objects.get_or_create(browser=access.browser_key(token), link=link)
    if take_over or access.takes_over(link, held):
        choose(given)
    return given


def choose(given: Grant) -> None:
    given.chosen = timezone.now()
    given.save(update_fields=["chosen"])


def replace(link: Link, *, keep_grant: str = "") -> None:
    """A new secret, and an end to every grant that came through the old one."""
    link.secret = new_secret()
    link.save(update_fields=["secret"])
    end_grants(link.grants.exclude(pk=keep_grant), link.campaign_id)


def end(link: Link) -> None:
    end_grants(link.grants.all(), link.campaign_id)
    link.delete()


def end_grants(grants: QuerySet[Grant], campaign_id: str) -> None:
    """Call inside an action: open pages notice only when the revision rises."""
    # A phone that once joined still holds the invite, with which its finder could join again.
    browsers = list(grants.values_list("browser", flat=True))
    invites = Grant.objects.filter(link__campaign_id=campaign_id, link__role=Role.INVITE)
    invites.filter(browser__in=browsers).delete()
    grants.delete()
