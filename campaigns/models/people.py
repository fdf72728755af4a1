import secrets
from enum import StrEnum

from django.db import models
from django.utils import timezone

from campaigns.models.base import NAME_LENGTH, Row
from campaigns.models.campaign import Campaign


class Role(StrEnum):
    """Weakest first."""

    INVITE = "invite"
    SHEET_READER = "sheet_reader"
    PARTY_READER = "party_reader"
    PLAYER = "player"
    GM = "gm"


def new_secret() -> str:
    return secrets.token_hex(16)


class Player(Row):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="players")
    name = models.CharField(max_length=NAME_LENGTH)
    joined = models.DateTimeField(default=timezone.now)
    # A removed player's row stays, because history and undo refer to it.
    removed = models.BooleanField(default=False)


class Link(Row):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="links")
    role = models.CharField(max_length=20)
    # Stored as it is: the GM must be able to show a link again for a new phone.
    secret = models.CharField(max_length=64, unique=True, default=new_secret)
    player = models.ForeignKey(Player, models.CASCADE, null=True, related_name="links")
    sheet_id = models.CharField(max_length=16, blank=True, default="")
    made_by = models.CharField(max_length=16, blank=True, default="")  # a player's id

    @property
    def path(self) -> str:
        return f"/l/{self.secret}"


class Grant(Row):
    """One browser's hold on one link."""

    browser = models.CharField(max_length=64)  # the hash of its cookie
    link = models.ForeignKey(Link, models.CASCADE, related_name="grants")
    chosen = models.DateTimeField(null=True)  # of several grants, the last chosen acts
    last_seen = models.DateTimeField(default=timezone.now)
    seen_revision = models.PositiveIntegerField(default=0)
    # What its person missed, until they dismiss the greeting: since when, and which revisions.
    missed_since = models.DateTimeField(null=True)
    missed_after = models.PositiveIntegerField(default=0)
    missed_until = models.PositiveIntegerField(default=0)
    # The browser's preferences. Blank is automatic, and asking for real dice.
    theme = models.CharField(max_length=8, blank=True, default="")
    rolling = models.CharField(max_length=8, blank=True, default="")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["browser", "link"], name="one_grant")]
