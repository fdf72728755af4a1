from collections.abc import Set

from django.db import models

from campaigns.models import NAME_LENGTH, CampaignRow, Row
from rules.things import Kind
from sheets.models.holder import Holder

_PLACE = frozenset({"holder_id", "container_id", "worn", "attuned"})
# Every other field says what it is. Notes would make each entry as long as they are.
_BESIDE_ITS_LIKENESS = frozenset({"id", "campaign_id", "container_id", "position", "notes"})
# What is paid for or used up, piece by piece.
_WORTH = frozenset({"armor", "die", "uses"})


class Item(Row, CampaignRow):
    """A `rules.things.Thing` in its place.

    A used-up stack of coins or rations stays as a row of quantity 0, so that an old gift or
    purchase can still be undone by its difference.
    """

    SUBJECT = "holder_id"
    COUNTS = frozenset({"quantity", "uses"})
    STACK = "quantity"

    holder = models.ForeignKey(Holder, models.CASCADE, related_name="+")
    container = models.ForeignKey("self", models.CASCADE, null=True, related_name="+")
    position = models.PositiveIntegerField(default=0)
    key = models.CharField(max_length=80, blank=True, default="")
    name = models.CharField(max_length=NAME_LENGTH)
    name_de = models.CharField(max_length=NAME_LENGTH, blank=True, default="")
    kind = models.CharField(max_length=12, default=Kind.GEAR.value)
    quantity = models.PositiveIntegerField(default=1)
    bulk = models.PositiveIntegerField(default=0)
    cost_cp = models.PositiveBigIntegerField(null=True)
    capacity = models.PositiveIntegerField(null=True)
    magical = models.BooleanField(default=False)
    worn = models.BooleanField(default=False)
    needs_attunement = models.BooleanField(default=False)
    attuned = models.BooleanField(default=False)
    bonus = models.SmallIntegerField(default=0)
    uses = models.PositiveIntegerField(null=True)
    max_uses = models.PositiveIntegerField(null=True)
    die = models.CharField(max_length=3, blank=True, default="")
    healing = models.CharField(max_length=200, blank=True, default="")
    armor = models.JSONField(null=True)
    weapon = models.JSONField(null=True)
    boons = models.JSONField(null=True)
    effects = models.JSONField(null=True)  # null: the catalogue's
    magic = models.CharField(max_length=80, blank=True, default="")
    recharge = models.CharField(max_length=200, blank=True, default="")
    spells = models.JSONField(null=True)
    secret = models.CharField(max_length=16, blank=True, default="")  # an `ItemSecret`
    flame = models.CharField(max_length=6, blank=True, default="")
    fuel = models.PositiveIntegerField(default=0)
    notes = models.TextField(blank=True, default="")

    @classmethod
    def context_of(cls, changed: Set[str]) -> Set[str]:
        """Undo follows no stack to another holder, and takes along nothing that has joined it.

        Nor does it make more of what has become something else.
        """
        context = {"holder_id"}
        if changed & _PLACE:
            context |= _PLACE | {"quantity"}
        if "worn" in changed:
            context.add("armor")
        if changed & _WORTH:
            context.add("quantity")
        if "quantity" in changed:
            context |= {field.attname for field in cls._meta.concrete_fields} - _BESIDE_ITS_LIKENESS
        return context
