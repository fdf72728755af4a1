from django.db import models

from campaigns.models.base import Row
from campaigns.models.campaign import Campaign


class SearchBlock(Row):
    """The folded sentences of some entries in one language. Any can be made again from them."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+", db_index=False)
    language = models.CharField(max_length=8)
    edition = models.CharField(max_length=64)  # of the wording
    number = models.PositiveIntegerField()
    text = models.TextField()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["campaign", "language", "edition", "number"], name="one_search_block"
            )
        ]
