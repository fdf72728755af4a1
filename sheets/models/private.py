"""What the journal never copies: private text and pictures."""

from django.db import models

from campaigns.models import Campaign, Player, Row


class PrivateNote(Row):
    """A player's own. It names its sheet by id only, so it outlasts a deletion that is undone."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    sheet_id = models.CharField(max_length=16)
    text = models.TextField(blank=True, default="")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "sheet_id"], name="one_note")]


class Portrait(Row):
    """Never changed: a new picture is a new row, so that undo can point at the old one."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    image = models.BinaryField()  # WebP
