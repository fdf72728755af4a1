from typing import Any

from django.template import Context, Library

from sheets.core.rule_texts import Shelf

register = Library()


@register.inclusion_tag("table/reference/_full_text.html", takes_context=True)
def full_text(context: Context, kind: str, key: str | tuple[str, ...]) -> dict[str, Any]:
    """By a key, or the first of several. A view that draws many cards passes them one `shelf`."""
    keys = (key,) if isinstance(key, str) else key
    shelf = context.get("shelf") or Shelf(context["campaign_id"])
    return {"text": shelf.find(kind, *keys) if any(keys) else None}
