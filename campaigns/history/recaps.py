"""The full log of an evening, as plain text."""

from datetime import date
from itertools import groupby

from django.db.models import Max, Q
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from campaigns import access
from campaigns.history import reading
from campaigns.journal.telling import Told
from campaigns.models import Evening
from campaigns.wording import word
from rules.phrases import Phrase

MOST_LINES = 300
# Undo, access and corrected fields are bookkeeping, not story.
_STORY = Q(undone_by=None) & ~Q(kind__regex=r"^(history|people|lending|lobby)\.")


def began_after(evening: Evening) -> int:
    """The revision at which the evening before it was closed."""
    earlier = Evening.objects.filter(
        campaign_id=evening.campaign_id, last_revision__lt=evening.last_revision, reopened=False
    )
    return int(earlier.aggregate(last=Max("last_revision", default=0))["last"])


def recap(evening: Evening) -> str:
    """The same for every reader, since it is made to be passed on."""
    began = began_after(evening)
    reach = min(evening.last_revision - began, reading.REACH)
    reader = access.onlooker(evening.campaign_id)
    stretch = reading.read(reader, evening.last_revision, MOST_LINES, _STORY, reach)
    sentences = [_sentence(told) for told in reversed(stretch.entries) if not _is_edit(told)]
    lines = [_line(text, len(list(repeats))) for text, repeats in groupby(sentences)]
    if stretch.older > began:
        lines.insert(0, _("(What came before this is in the history.)"))
    heading = f"{evening.title} ({date_format(date.fromisoformat(evening.date))})"
    return "\n\n".join(filter(None, [heading, evening.notes, "\n".join(lines)]))


def _is_edit(told: Told) -> bool:
    return isinstance(told.headline, Phrase) and told.headline.code == "edit.changed"


def _sentence(told: Told) -> str:
    return " ".join(word(line) for line in (told.headline, *told.details))


def _line(text: str, times: int) -> str:
    return f"• {text}" if times == 1 else f"• {text} ({times}×)"
