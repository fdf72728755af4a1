"""The full rule texts that a campaign has loaded."""

from django.db import models

from campaigns.models import NAME_LENGTH, Campaign, CampaignRow, Row


class RuleFile(Row, CampaignRow):
    """A file that is in use."""

    name = models.CharField(max_length=NAME_LENGTH)
    language = models.CharField(max_length=2)
    part = models.CharField(max_length=20)
    count = models.PositiveIntegerField(default=0)
    # No foreign key: texts that only an undo could bring back are cleared away in time.
    texts_id = models.CharField(max_length=16)


class RuleTexts(Row):
    """Too long for the journal, so never changed: undo points at the earlier row."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    revision = models.PositiveIntegerField(default=0)  # the campaign's, when they were loaded
    passages = models.JSONField(default=dict)  # lists of `Passage`, by the catalogue's key
