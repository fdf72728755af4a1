"""The header's Undo, which names what it will take back."""

from typing import Any

from django import template
from django.template import Context

from campaigns import access
from campaigns.access import Right
from campaigns.journal.telling import Told, tell
from campaigns.journal.undo import last_change

register = template.Library()


@register.inclusion_tag("campaigns/history/_undo.html", takes_context=True)
def undo_button(context: Context, out_of_band: bool = False) -> dict[str, Any]:
    if not access.has(context["actor"], Right.PLAY):
        return {}
    return {"campaign_id": context["campaign_id"], "last": _last(context), "oob": out_of_band}


def _last(context: Context) -> Told | None:
    told: Told | None = context.get("told")
    # Most taps have just made the entry, which saves a query.
    is_newest = told and told.revision == context["campaign"].revision
    if told and is_newest and told.can_undo and not told.takes_back and not told.is_repeat:
        return told
    entry = last_change(context["actor"])
    return tell(context["actor"], entry) if entry else None
