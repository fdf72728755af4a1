"""What the table writes down between the numbers."""

from collections.abc import Set
from enum import StrEnum

from django.db import models

from campaigns.models import NAME_LENGTH, Campaign, CampaignRow, Row
from campaigns.models.people import new_secret
from sheets.models.holder import Holder

LONGEST_NOTE = 20_000


class NoteKind(StrEnum):
    NOTE = "note"
    QUEST = "quest"
    PERSON = "person"
    PLACE = "place"


class QuestState(StrEnum):
    OPEN = "open"
    DONE = "done"
    FAILED = "failed"


class Note(Row, CampaignRow):
    """Read these through `access.addressed_to`, and give each entry about one its audience."""

    SUBJECT = "id"

    kind = models.CharField(max_length=12, default=NoteKind.NOTE.value)
    title = models.CharField(max_length=NAME_LENGTH)
    aliases = models.CharField(max_length=500, blank=True, default="")  # separated by semicolons
    text = models.TextField(max_length=LONGEST_NOTE, blank=True, default="")
    state = models.CharField(max_length=12, default=QuestState.OPEN.value)
    audience = models.CharField(max_length=16, blank=True, default="")  # all, or one actor
    author_id = models.CharField(max_length=16, default="gm")
    picture_id = models.CharField(max_length=16, blank=True, default="")  # a Handout's

    @classmethod
    def context_of(cls, changed: Set[str]) -> Set[str]:
        """An undo neither reaches into a note that is secret by now, nor brings a secret out."""
        if "audience" in changed:
            return {"kind", "title", "aliases", "text", "state", "picture_id"}
        return {"audience"}


class Handout(Row):
    """Never changed: a new picture is a new row, so that undo can point at the old one."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    image = models.BinaryField()  # WebP
    # It came with a player's private note, so it is exported only while a shared one shows it.
    private = models.BooleanField(default=False)


class RecapLink(Row):
    """It names its evening by id only, so it outlasts a closing that is undone and restored."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    evening_id = models.CharField(max_length=16, unique=True)
    secret = models.CharField(max_length=64, unique=True, default=new_secret)

    @property
    def path(self) -> str:
        return f"/l/{self.secret}/recap/"


class Debt(Row, CampaignRow):
    """The side that has no holder is the `stranger`. The pile stands for the whole party."""

    COUNTS = frozenset({"copper"})

    debtor = models.ForeignKey(Holder, models.CASCADE, null=True, related_name="+")
    creditor = models.ForeignKey(Holder, models.CASCADE, null=True, related_name="+")
    stranger = models.CharField(max_length=NAME_LENGTH, blank=True, default="")
    copper = models.PositiveBigIntegerField()
    reason = models.CharField(max_length=NAME_LENGTH, blank=True, default="")
    position = models.PositiveIntegerField(default=0)
