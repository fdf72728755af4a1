from django.db import models
from django.db.models import Q, Value
from django.db.models.functions import Left, StrIndex
from django.db.models.lookups import Exact, GreaterThan
from django.utils import timezone

from campaigns.models.base import NAME_LENGTH, Row
from campaigns.models.campaign import Campaign, CampaignRow

SCHEMA = 1
# With its heading, date and link, a recap stays under the 2,000 characters of a chat message.
LONGEST_RECAP = 1600


class Entry(Row):
    """One change to a campaign. Follow entries by revision: ids have no order."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="entries", db_index=False)
    revision = models.PositiveIntegerField()
    schema = models.PositiveSmallIntegerField(default=SCHEMA)
    at = models.DateTimeField(default=timezone.now)
    actor_id = models.CharField(max_length=16)
    actor_name = models.CharField(max_length=NAME_LENGTH, blank=True)
    key = models.CharField(max_length=64, blank=True, default="")
    # A digest of the tap's path and fields, by which a second tap like it finds this entry.
    wish = models.CharField(max_length=16, blank=True, default="")
    kind = models.CharField(max_length=60)
    lines = models.JSONField(default=list)
    dice = models.JSONField(default=list)
    changes = models.JSONField(default=list)
    checks = models.JSONField(default=list)  # the permissions it took, for undo to ask again
    subjects = models.TextField(blank=True, default="")  # ids, separated by spaces
    audience = models.CharField(max_length=16, blank=True, default="")  # all, or one actor
    group = models.CharField(max_length=16, blank=True, default="")
    goes_to = models.CharField(max_length=200, blank=True, default="")
    undoable = models.BooleanField(default=True)
    # It changed something for good, such as a link. A roll cannot be undone either, but is not.
    lasting = models.BooleanField(default=False)
    spilt = models.JSONField(default=dict)  # see `journal.spills`
    undone_by = models.PositiveIntegerField(null=True)  # a revision

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "revision"], name="one_entry_a_revision")
        ]
        indexes = [
            models.Index(fields=["campaign", "key"], name="entry_by_key"),
            models.Index(fields=["campaign", "actor_id", "revision"], name="entry_by_actor"),
        ]

    # Neither uses LIKE, for which SQLite plans the whole query anew each time that it runs.
    @staticmethod
    def about(subject_id: str) -> Q:
        return Q(GreaterThan(StrIndex("subjects", Value(subject_id)), 0))

    @staticmethod
    def of_features(*features: str) -> Q:
        kinds = (Q(Exact(Left("kind", len(each) + 1), f"{each}.")) for each in features)
        return Q(*kinds, _connector=Q.OR)


class Evening(Row, CampaignRow):
    """A game night that the GM has closed."""

    title = models.CharField(max_length=NAME_LENGTH)
    notes = models.TextField(blank=True, default="")
    date = models.CharField(max_length=10)  # ISO 8601
    last_revision = models.PositiveIntegerField()
    # Null if none was written: then it is drafted from the journal for each reader.
    recap = models.TextField(max_length=LONGEST_RECAP, null=True)  # noqa: DJ001
    # Play goes on, and the row only keeps what was written until the evening is closed again.
    reopened = models.BooleanField(default=False)
