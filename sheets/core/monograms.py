"""A character's initial on its colour, for wherever it is named."""

from django.utils.html import format_html

from sheets.models import Holder

HUES = 8


def monogram(row: Holder) -> str:
    """Characters that were made one after the other differ, and each keeps its colour."""
    if row.shared:
        return ""
    initial = next((each for each in row.name if each.isalnum()), "?").upper()
    html = '<i class="monogram hue-{}" data-initial="{}" aria-hidden="true"></i>'
    return format_html(html, row.position % HUES, initial)
