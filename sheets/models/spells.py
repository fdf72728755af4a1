from django.db import models

from campaigns.models import NAME_LENGTH, CampaignRow
from sheets.models.holder import Holder
from sheets.models.traits import SheetRow


class SpellRow(SheetRow):
    """A spell that a character knows: one from the catalogue by its key, or their own."""

    key = models.CharField(max_length=80, blank=True, default="")
    level = models.PositiveSmallIntegerField(default=0)
    class_name = models.CharField(max_length=NAME_LENGTH, blank=True, default="")
    prepared = models.BooleanField(default=True)
    granted = models.BooleanField(default=False)  # by a feature, with which it goes again
    figures = models.JSONField(default=dict)  # those that differ from the catalogue's
    effects = models.JSONField(null=True)  # null: the catalogue's
    notes = models.TextField(blank=True, default="")


class Concentration(CampaignRow):
    """It shares its id with its holder, so there is never more than one."""

    SUBJECT = "holder_id"

    holder = models.OneToOneField(Holder, models.CASCADE, primary_key=True, related_name="+")
    name = models.CharField(max_length=NAME_LENGTH)
    name_de = models.CharField(max_length=NAME_LENGTH, blank=True, default="")
    duration = models.CharField(max_length=NAME_LENGTH, blank=True, default="")
    seconds_left = models.PositiveIntegerField(default=0)  # 0: not counted
    saves_owed = models.JSONField(default=list)  # the damage that each is for, oldest first
