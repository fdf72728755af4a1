from typing import Any

from django.template import Context, Library

from campaigns.wording import word
from rules.class_features import ClassFeature
from rules.spells import Spell
from rules.summaries import of_feature, of_spell
from sheets.core.rule_texts import Shelf

register = Library()


@register.filter
def what_it_does(listed: Spell | ClassFeature) -> str:
    """A spell's or a feature's summary, for a list to choose from."""
    summary = of_spell(listed) if isinstance(listed, Spell) else of_feature(listed.key)
    return word(summary.text) if summary else ""


@register.inclusion_tag("table/reference/_full_text.html", takes_context=True)
def full_text(context: Context, kind: str, key: str | tuple[str, ...]) -> dict[str, Any]:
    """By a key, or the first of several. A view that draws many cards passes them one `shelf`."""
    keys = (key,) if isinstance(key, str) else key
    shelf = context.get("shelf") or Shelf(context["campaign_id"])
    return {"text": shelf.find(kind, *keys) if any(keys) else None}
