"""The slot grid as HTML: a tile for each stack, as wide as its bulk or its name, then the room."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

from campaigns.templatetags.haversack import icon
from campaigns.wording import word
from rules.inventory import (
    SLOT,
    Carrying,
    bulk_as_carried,
    contents_bulk,
    format_bulk,
    supply_bulks,
)
from rules.phrases import Phrase
from rules.things import Thing
from sheets.things.inventory.icons import icon_of
from sheets.things.inventory.marking import Marking

COLUMNS = 6
MOST_TILES = 120
MOST_EMPTY = 60
_LETTERS_IN_A_COLUMN = 6


def draw_grid(
    things: Sequence[Thing],
    carrying: Carrying,
    campaign_id: str,
    holder_id: str,
    *,
    free_storage: bool,
    burden: int,
) -> SafeString:
    """What the purse and the ration box hold for free is left to their own row."""
    limit = carrying.limit.value if carrying.limit else 0
    stored = supply_bulks(things, free_storage=free_storage)
    drawing = _Drawing(Marking(campaign_id, holder_id), stored, free_storage, limit * SLOT)
    tiles = list(drawing.tiles(thing for thing in things if stored.get(thing.id, True)))
    if burden:
        name = word(Phrase("carried.creatures"))
        tiles.append(f"<div{_tile('person', name, 1, burden, past=drawing.take(burden))}")
    first = -(-carrying.used.value // SLOT)
    empty = range(first, carrying.maximum or 0)[:MOST_EMPTY]
    tiles += ["<i></i>" if slot < limit else '<i class="past"></i>' for slot in empty]
    return mark_safe("".join(tiles))


@dataclass
class _Drawing:
    marking: Marking
    stored: dict[str, int]
    free_storage: bool
    room: int  # the bulk left before Encumbered
    tiles_left: int = MOST_TILES

    def take(self, bulk: int) -> bool:
        """Whether some of it lies past the limit."""
        self.room -= bulk
        return bool(bulk) and self.room < 0

    def _opener(self, thing: Thing) -> str:
        """A shortcut to its row in the list, which has none for the purse and the ration box."""
        return "" if self.free_storage and thing.id in self.stored else self.marking.opener(thing)

    def tiles(self, things: Iterable[Thing], *, weighs: bool = True) -> Iterator[str]:
        for thing in sorted(things, key=lambda each: (bool(each.contents), not each.worn)):
            if not self.tiles_left:
                return
            self.tiles_left -= 1
            bulk = self.stored.get(thing.id, bulk_as_carried(thing))
            inside = contents_bulk(thing) if thing.contents and weighs and not thing.magical else 0
            past = weighs and self.take(bulk - inside)
            tile = _tile(icon_of(thing), self.marking.name(thing), thing.quantity, bulk, past=past)
            tile = f"<div{self._opener(thing)}{tile}"
            if thing.contents:
                contents = "".join(self.tiles(thing.contents, weighs=bool(inside)))
                tile = f'<div class="tiles outline">{tile}{contents}</div>'
            yield tile


def _breadth(text: str) -> int:
    """In letters, of which m and w take the room of two."""
    return len(text) + sum(map(text.lower().count, "mw"))


@lru_cache(2048)
def _tile(picture: str, name: str, quantity: int, bulk: int, *, past: bool) -> str:
    """All of it but the start of its tag."""
    figures = len(f"{quantity} {format_bulk(bulk)}")
    letters = max(len(name) // 2, *map(_breadth, name.split()), figures)
    width = min(max(-(-bulk // SLOT), -(-letters // _LETTERS_IN_A_COLUMN)), COLUMNS)
    count = f"<b>×{quantity}</b>" if quantity > 1 else ""
    return (
        f' class="tile {picture} wide-{width}{" past" if past else ""}">{icon(picture)}{count}'
        f"<small>{format_bulk(bulk)}</small><span>{escape(name)}</span></div>"
    )
