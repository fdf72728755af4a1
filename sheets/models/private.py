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


class ItemSecret(Row):
    """What only the GM knows of an item. No loader reads it, so no page can give it away.

    Never changed: the pieces of a split stack share one, and undo can point at an old one.
    """

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    truth = models.JSONField(null=True)  # of an unidentified item, the fields that it hides
    note = models.TextField(blank=True, default="")
