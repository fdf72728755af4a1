"""A character's portrait or initial on its colour, for wherever it is named."""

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
    initial = next((each for each in row.name if each.isalnum()), "?").upper()
    portrait = row.character.portrait
    picture = portrait and format_html(_PICTURE, to(row.campaign_id, "portrait", row.id, portrait))
    return SafeString(_MARK.format(row.position % HUES, initial, picture))  # no letter is markup
