"""A character's portrait or initial on its colour, for wherever it is named."""

from collections.abc import Collection

from django.utils.html import format_html
from django.utils.safestring import SafeString

from campaigns.web.routes import to
from sheets.models import Holder

HUES = 8
_MARK = '<i class="monogram hue-{}" data-initial="{}" aria-hidden="true">{}</i>'
# The initial shows until the picture has come, which nothing else waits for.
_PICTURE = '<img src="{}" alt="" loading="lazy" fetchpriority="low">'


def monogram(row: Holder) -> str:
    """Characters that were made one after the other differ, and each keeps its colour."""
    if row.shared:
        return ""
    initial = _initial(row.name)
    portrait = row.character.portrait
    picture = portrait and format_html(_PICTURE, to(row.campaign_id, "portrait", row.id, portrait))
    return SafeString(_MARK.format(row.position % HUES, initial, picture))  # no letter is markup


def abbreviation(name: str, others: Collection[str]) -> str:
    """As little of a name as tells it from the others beside its monogram: mostly nothing."""
    if _initial(name) not in map(_initial, others):
        return ""
    starts = (name[:length] for length in range(3, len(name) - 1) if name[length - 1].isalnum())
    own = (each for each in starts if not any(other.startswith(each) for other in others))
    return next((f"{each}." for each in own), name)


def _initial(name: str) -> str:
    return next((each for each in name if each.isalnum()), "?").upper()
