from django.db import models

from campaigns.models import NAME_LENGTH, CampaignRow, Row


class ListedItem(Row, CampaignRow):
    """A line of the campaign's own item list: a change to the catalogue's, or a new one."""

    key = models.CharField(max_length=80)  # the catalogue's, or one from `listing.new_key`
    name = models.CharField(max_length=NAME_LENGTH)
    bulk = models.PositiveIntegerField()
    cost_cp = models.PositiveBigIntegerField(null=True)
    capacity = models.PositiveIntegerField(null=True)
    category = models.CharField(max_length=NAME_LENGTH, blank=True, default="")
    notes = models.TextField(blank=True, default="")
