from django.db import models

from campaigns.models import NAME_LENGTH, CampaignRow, Row
from sheets.models.encounters import Combatant
from sheets.models.holder import Holder


class RunningEffect(Row, CampaignRow):
    """A `rules.effects.model.Running` on one character or monster."""

    SUBJECT = "holder_id"

    holder = models.ForeignKey(Holder, models.CASCADE, null=True, related_name="+")
    combatant = models.ForeignKey(Combatant, models.CASCADE, null=True, related_name="+")
    caster = models.ForeignKey(Holder, models.CASCADE, null=True, related_name="+")
    source = models.CharField(max_length=NAME_LENGTH, blank=True, default="")  # if no caster
    position = models.PositiveIntegerField(default=0)
    # Those begun together share it, and end together.
    group = models.CharField(max_length=16, blank=True, default="")
    effect = models.JSONField()
    seconds_left = models.PositiveIntegerField(default=0)  # 0: no time limit
    concentration = models.BooleanField(default=False)  # it ends with its caster's


class LibraryEntry(Row, CampaignRow):
    """Effects that the table has made, to be copied onto a feature, spell or item."""

    name = models.CharField(max_length=NAME_LENGTH)
    position = models.PositiveIntegerField(default=0)
    effects = models.JSONField(default=list)
