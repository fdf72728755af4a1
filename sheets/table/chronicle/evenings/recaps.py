"""A closed evening's recap, for its page and for the group chat."""

from typing import Any

from django.utils.translation import gettext as _

from campaigns.access import Right
from campaigns.history import dates
from campaigns.history.recaps import began_after
from campaigns.models import Campaign, Evening
from campaigns.site.addresses import absolute
from campaigns.web.pages import Visit
from sheets.models.chronicle import RecapLink
from sheets.table.chronicle.evenings.drafts import draft
from sheets.table.chronicle.names import without_brackets
from sheets.table.chronicle.reading import Chronicle, day_of

LONGEST_MESSAGE = 1999


def recap_of(campaign: Campaign, evening: Evening) -> str:
    if evening.recap is not None:
        return evening.recap
    return draft(campaign, began_after(evening), evening.last_revision, standing=False)


def message(evening: Evening, recap: str, *endings: str) -> str:
    """An ending that does not fit is left off, since half a link is none."""
    text = f"{evening.title} ({day_of(evening)})\n\n{without_brackets(recap)}".strip()
    for ending in filter(None, endings):
        if len(longer := f"{text}\n\n{ending}") <= LONGEST_MESSAGE:
            text = longer
    return text


def card(visit: Visit, chronicle: Chronicle, evening: Evening) -> dict[str, Any]:
    """What `_evening.html` shows. A read-only link is not told the recap's."""
    is_last, url = evening.id == chronicle.evenings[0].id, ""
    if visit.has(Right.PLAY) and (link := RecapLink.objects.filter(evening_id=evening.id).first()):
        url = absolute(visit.request, link.path)
    recap, coming = recap_of(visit.campaign, evening), is_last and dates.upcoming(visit.campaign)
    when = _("Next evening: %(when)s") % {"when": coming.when} if coming else ""
    return {
        "id": evening.id,
        "title": evening.title,
        "day": day_of(evening),
        "recap": chronicle.html(recap),
        "notes": chronicle.html(evening.notes),
        "message": message(evening, recap, when, url),
        "url": url,
        "is_last": is_last,
        "runs": visit.has(Right.RUN),
    }
