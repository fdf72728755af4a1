"""What a panel may declare to read. `sheets/reads.py` says which panel reads what.

A value is a function of the screen, compared with what it gave the last time. Rows are watched
through the journal, so that they need not be loaded to know that they are the same.
"""

from collections.abc import Callable
from dataclasses import dataclass, fields
from operator import attrgetter, itemgetter
from typing import Any

from campaigns.db.rows import table_of
from campaigns.db.touches import Touch
from rules.character import Character, Vitals
from rules.derive import Derived
from rules.things import Kind, Thing, walk
from sheets.core.screens import HolderScreen, Rows, SheetScreen
from sheets.core.summaries import goods_of
from sheets.models import CharacterRow

_ALL_BUT_HP = itemgetter(
    *(at for at, name in enumerate(table_of(CharacterRow).names) if name not in ("hp", "temp_hp"))
)


def _all_but(kind: Any, *left_out: str) -> Callable[[Any], object]:
    return attrgetter(*(each.name for each in fields(kind) if each.name not in left_out))


_THING = _all_but(Thing, "contents")
_VITALS = _all_but(Vitals, "hp", "temp_hp")
_CHARACTER = _all_but(Character, "things", "burden", "vitals")
_DERIVED = _all_but(Derived, "character", "carrying")


class OwnRows(Rows):
    """Only those of the page's holder."""

    def changed_by(self, holder_id: str, touch: Touch) -> bool:
        return holder_id in touch.subjects and super().changed_by(holder_id, touch)


class OthersRows(Rows):
    """All of the other holders', and those of anyone in these tables."""

    def changed_by(self, holder_id: str, touch: Touch) -> bool:
        by_others = bool(touch.tables) and touch.subjects != {holder_id}
        return by_others or super().changed_by(holder_id, touch)


@dataclass(frozen=True)
class Entries(Rows):
    """The history itself: any new entry, or only one of these kinds."""

    tables: frozenset[str] = frozenset()
    kinds: tuple[str, ...] = ()

    def changed_by(self, holder_id: str, touch: Touch) -> bool:
        return not self.kinds or touch.kind in self.kinds


def holder(screen: HolderScreen) -> object:
    """The holder's own row: its name, and who may do what with it."""
    return screen.party.sources[screen.holding.id][0]


def figures(screen: SheetScreen) -> object:
    """The character without its `hit_points`, and of its mere cargo only how much that slows it."""
    derived = screen.sheet.derived
    gear = [_THING(thing) for thing in walk(screen.sheet.things) if _counts(thing)]
    facts = _CHARACTER(derived.character), _VITALS(derived.vitals), _DERIVED(derived)
    row, record = screen.party.sources[screen.sheet.id]
    return row, _ALL_BUT_HP(record), gear, facts, derived.carrying.load


def hit_points(screen: SheetScreen) -> object:
    return screen.sheet.derived.vitals


def _counts(thing: Thing) -> bool:
    return bool(
        (thing.worn or thing.weapon or thing.armor or thing.die or thing.kind == Kind.AMMUNITION)
        or (thing.magical or thing.needs_attunement or thing.boons or thing.effects)
        or (thing.healing or thing.uses is not None)
    )


def provisions(screen: SheetScreen) -> object:
    """What the character adds to the party's food and water, and whether it needs any."""
    goods = goods_of(screen.sheet)
    return goods.rations, goods.drinks, screen.sheet.takes_part


def weight(screen: SheetScreen) -> object:
    """What its bearer feels of the character."""
    own = screen.sheet
    return own.row.bearer_id and (own.size, own.carrying.used.value)
