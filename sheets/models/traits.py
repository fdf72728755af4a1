"""The lists on a sheet."""

from django.db import models

from campaigns.models import NAME_LENGTH, CampaignRow, Row
from rules.character import AdjustBy, Casting
from sheets.models.holder import Holder


class SheetRow(Row, CampaignRow):
    SUBJECT = "holder_id"

    holder = models.ForeignKey(Holder, models.CASCADE, related_name="+")
    position = models.PositiveIntegerField(default=0)
    name = models.CharField(max_length=NAME_LENGTH)

    class Meta:
        abstract = True


class ClassRow(SheetRow):
    level = models.PositiveSmallIntegerField()
    hit_die = models.PositiveSmallIntegerField(default=8)
    hit_dice_spent = models.PositiveSmallIntegerField(default=0)
    casting = models.CharField(max_length=12, default=Casting.NONE.value)
    spell_ability = models.CharField(max_length=3, blank=True, default="")
    subclass = models.CharField(max_length=NAME_LENGTH, blank=True, default="")


class AdjustmentRow(SheetRow):
    """A standing adjustment. Those of an item are its boons, and travel with it."""

    target = models.CharField(max_length=40)
    amount = models.IntegerField()
    effect = models.CharField(max_length=12, default=AdjustBy.ADD.value)
    active = models.BooleanField(default=True)


class FeatureRow(SheetRow):
    COUNTS = CAPPED = frozenset({"used"})

    key = models.CharField(max_length=80, blank=True, default="")
    maximum = models.PositiveIntegerField(null=True)
    used = models.PositiveIntegerField(default=0)
    restored_by = models.CharField(max_length=12, blank=True, default="")
    notes = models.TextField(blank=True, default="")
    removed = models.BooleanField(default=False)
    effects = models.JSONField(null=True)  # null: the catalogue's


class AttackRow(SheetRow):
    damage = models.CharField(max_length=200)
    damage_type = models.CharField(max_length=20, blank=True, default="")
    ability = models.CharField(max_length=3, blank=True, default="")
    proficient = models.BooleanField(default=True)
    bonus = models.SmallIntegerField(default=0)
    crit_from = models.PositiveSmallIntegerField(default=20)
    reach = models.PositiveSmallIntegerField(default=5)
    short_range = models.PositiveSmallIntegerField(default=0)
    long_range = models.PositiveSmallIntegerField(default=0)
