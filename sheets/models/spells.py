from django.db import models

from campaigns.models import NAME_LENGTH
from sheets.models.traits import SheetRow


class SpellRow(SheetRow):
    """A spell that a character knows: one from the catalogue by its key, or their own."""

    key = models.CharField(max_length=80, blank=True, default="")
    level = models.PositiveSmallIntegerField(default=0)
    class_name = models.CharField(max_length=NAME_LENGTH, blank=True, default="")
    prepared = models.BooleanField(default=True)
    figures = models.JSONField(default=dict)  # those that differ from the catalogue's
    notes = models.TextField(blank=True, default="")
