"""The slot grid and the item list as HTML. In Python, since these loops are a page's longest."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from campaigns.templatetags.haversack import die
from campaigns.web.routes import to
from campaigns.wording import word
from rules.inventory import (
    FREE_STORAGE,
    SLOT,
    best_value_first,
    bulk_as_carried,
    contents_bulk,
    format_bulk,
    supply_bulks,
    value_per_bulk,
)
from rules.phrases import money
from rules.slot_grid import Cell, Grid
from rules.things import Kind, Thing

COLUMNS = 6


def draw_grid(grid: Grid, campaign_id: str, holder_id: str) -> SafeString:
    html = []
    for start in range(0, len(grid.cells), COLUMNS):
        for _key, run in groupby(grid.cells[start : start + COLUMNS], _run_key):
            html.append(_run(list(run), campaign_id, holder_id))
    return mark_safe("".join(html))


def _opens(url: str) -> str:
    return f' hx-get="{url}" hx-target="#dialog"'


def _run_key(cell: Cell) -> object:
    """Neighbouring cells that one thing fills are drawn as one."""
    if len(cell.pieces) == 1 and cell.filled == SLOT:
        piece = cell.pieces[0]
        return cell.zone, piece.thing.id if piece.thing else piece.label.code
    return id(cell)


def _run(cells: Sequence[Cell], campaign_id: str, holder_id: str) -> str:
    cell = cells[0]
    if not cell.pieces:
        return f'<i class="{cell.zone}"></i>'
    thing = cell.pieces[0].thing if len(cell.pieces) == 1 else None
    names = escape(word([piece.label for piece in cell.pieces]))
    link = _opens(to(campaign_id, "item", holder_id, thing.id)) if thing else ""
    kind = "bag" if thing and thing.capacity is not None else thing.kind if thing else "mixed"
    goes_on = "" if any(piece.first for piece in cell.pieces) else " goes-on"
    fifths = -(-cell.filled * 5 // SLOT)
    classes = f"{cell.zone} {kind} span-{len(cells)} fill-{fifths}{goes_on}"
    return f'<b class="{classes}"{link} title="{names}"><span>{names}</span></b>'


def draw_list(
    things: Sequence[Thing],
    campaign_id: str,
    holder_id: str,
    *,
    free_storage: bool,
    supplies: bool = True,
    appraised: bool = False,
) -> SafeString:
    """Nested list items. Without `supplies`, loose coins and rations are left to their own row."""
    tags = {"worn": _("equipped"), "attuned": _("attuned")}
    stored = supply_bulks(things, free_storage=free_storage)
    per_bulk = _("%(value)s per bulk") if appraised else ""

    def rows(level: Sequence[Thing]) -> Iterator[str]:
        for thing in level:
            url = to(campaign_id, "item", holder_id, thing.id)
            count = f"{thing.quantity} × " if thing.quantity > 1 or thing.kind == Kind.COIN else ""
            yield (
                f"<li><button{_opens(url)}><span>{count}{escape(word(thing.label))}"
                f"{''.join(_marks(thing, tags, per_bulk))}</span>"
                f"<b>{format_bulk(stored.get(thing.id, bulk_as_carried(thing)))}</b></button>"
            )
            if thing.contents:
                yield f"<ul>{''.join(rows(thing.contents))}</ul>"
            yield "</li>"

    shown = [thing for thing in things if supplies or thing.kind not in FREE_STORAGE]
    shown.sort(key=lambda thing: (not thing.worn, bool(thing.contents)))
    return mark_safe("".join(rows(best_value_first(shown) if appraised else shown)))


def _marks(thing: Thing, tags: dict[str, str], per_bulk: str) -> Iterator[str]:
    if thing.die:
        yield f" {die(thing.die)}"
    if thing.armor:
        yield f" <small>{word(thing.armor.size.label)}</small>"
    if thing.capacity is not None:
        yield f" <small>{format_bulk(contents_bulk(thing))}/{format_bulk(thing.capacity)}</small>"
    if thing.uses is not None:
        yield f" <small>{thing.uses}/{thing.max_uses or thing.uses}</small>"
    for flag, text in tags.items():
        if getattr(thing, flag):
            yield f' <small class="tag">{text}</small>'
    if per_bulk and (value := value_per_bulk(thing)):
        yield f' <small class="worth">{per_bulk % {"value": word(money(value))}}</small>'
