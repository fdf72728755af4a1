"""The item list as HTML: a template takes nearly three times as long for this longest loop."""

from collections.abc import Iterator, Mapping, Sequence
from html import escape

from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from campaigns.templatetags.haversack import die
from campaigns.wording import word
from rules.inventory import (
    FREE_STORAGE,
    best_value_first,
    bulk_as_carried,
    contents_bulk,
    format_bulk,
    supply_bulks,
    value_per_bulk,
)
from rules.phrases import Value, money
from rules.things import Kind, Thing
from sheets.things.inventory.marking import Marking


def draw_list(
    things: Sequence[Thing],
    campaign_id: str,
    holder_id: str,
    *,
    free_storage: bool,
    supplies: bool = True,
    appraised: bool = False,
    misfits: Sequence[Value] = (),
    secrets: Mapping[str, Value] | None = None,
) -> SafeString:
    """Nested list items. Without `supplies`, loose coins and rations are left to their own row."""
    tags = {"worn": _("equipped"), "attuned": _("attuned"), "flame": _("burning")}
    marking = Marking(campaign_id, holder_id)
    stored = supply_bulks(things, free_storage=free_storage)
    per_bulk = _("%(value)s per bulk") if appraised else ""
    hints = {
        pk: f' <small class="chip warn">{escape(word(text))}</small>'
        for pk, text in (secrets or {}).items()
    }

    def rows(level: Sequence[Thing]) -> Iterator[str]:
        for thing in level:
            count = f"{thing.quantity} × " if thing.quantity > 1 else ""
            name = word(thing.counted) if thing.kind == Kind.COIN else count + marking.name(thing)
            yield (
                f"<li><button{marking.opener(thing)}>"
                f"<span>{escape(name)}"
                f"{''.join(_marks(thing, tags, per_bulk, misfits))}{hints.get(thing.id, '')}</span>"
                f"<b>{format_bulk(stored.get(thing.id, bulk_as_carried(thing)))}</b></button>"
            )
            if thing.contents:
                yield f"<ul>{''.join(rows(thing.contents))}</ul>"
            yield "</li>"

    shown = [thing for thing in things if supplies or thing.kind not in FREE_STORAGE]
    shown.sort(key=lambda thing: (not thing.worn, bool(thing.contents)))
    return mark_safe("".join(rows(best_value_first(shown) if appraised else shown)))


def _marks(
    thing: Thing, tags: dict[str, str], per_bulk: str, misfits: Sequence[Value]
) -> Iterator[str]:
    if thing.die:
        yield f" {die(thing.die)}"
    if thing.armor:
        yield f" <small>{word(thing.armor.size.label)}</small>"
    if thing.capacity is not None:
        yield f" <small>{format_bulk(contents_bulk(thing))}/{format_bulk(thing.capacity)}</small>"
    if thing.uses is not None and not (thing.die and thing.magical):
        yield f" <small>{thing.uses}/{thing.max_uses or thing.uses}</small>"
    for flag, text in tags.items():
        if flag == "worn" and thing.worn and misfits and thing.label in misfits:
            yield f' <small class="tag warn">{_("does not fit")}</small>'
        elif getattr(thing, flag):
            yield f' <small class="tag">{text}</small>'
    if per_bulk and (value := value_per_bulk(thing)):
        yield f' <small class="worth">{per_bulk % {"value": word(money(value))}}</small>'
