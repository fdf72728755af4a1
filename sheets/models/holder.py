from collections.abc import Mapping
from enum import StrEnum

from django.db import models

from campaigns.models import NAME_LENGTH, CampaignRow, Player, Row
from rules.character import Life


class HolderKind(StrEnum):
    CHARACTER = "character"
    PILE = "pile"
    STASH = "stash"
    ANIMAL = "animal"
    VEHICLE = "vehicle"
    HOARD = "hoard"


class Holder(Row, CampaignRow):
    """Anything that holds items."""

    SUBJECT = "id"

    kind = models.CharField(max_length=12)
    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    name_de = models.CharField(max_length=NAME_LENGTH, blank=True, default="")
    position = models.PositiveIntegerField(default=0)
    owner = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    borrower = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    hidden = models.BooleanField(default=False)
    left_at = models.CharField(max_length=NAME_LENGTH, blank=True, default="")
    bearer = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")
    dragged = models.BooleanField(default=False)
    # The kind of rest that the GM has called this character to, and whether it was finished.
    called_rest = models.CharField(max_length=12, blank=True, default="")
    rested = models.BooleanField(default=False)

    # An animal's figures; a character's are in its own row.
    size = models.CharField(max_length=12, blank=True, default="")
    str_mod = models.SmallIntegerField(default=0)
    con_mod = models.SmallIntegerField(default=0)
    powerful_build = models.BooleanField(default=False)
    speed = models.PositiveSmallIntegerField(default=0)
    fixed_slots = models.PositiveIntegerField(null=True)

    @property
    def shared(self) -> bool:
        return self.kind != HolderKind.CHARACTER

    @property
    def helpless(self) -> bool:
        return not self.shared and self.character.life != Life.CONSCIOUS

    def place_among(self, rows: Mapping[str, "Holder"]) -> str:
        """Where it was left, if it was. A body on a cart is where the cart is."""
        row = self
        while row.bearer_id:
            row = rows[row.bearer_id]
        return row.left_at


class Shortage(Row, CampaignRow):
    """Exhaustion from hunger or thirst that waits for the GM's word."""

    SUBJECT = "holder_id"

    holder = models.ForeignKey(Holder, models.CASCADE, related_name="+")
    day = models.PositiveIntegerField()
    supply = models.CharField(max_length=12)
    levels = models.PositiveSmallIntegerField()
    dc = models.PositiveSmallIntegerField(null=True)  # of the CON save that avoids it
