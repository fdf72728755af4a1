"""What a panel may declare to read. `sheets/reads.py` says which panel reads what.

A value is a function of the screen, compared with what it gave the last time. Rows are watched
through the journal, so that they need not be loaded to know that they are the same.
"""

from dataclasses import dataclass, fields
from operator import itemgetter
from typing import Any

from campaigns.db.rows import table_of
from campaigns.db.touches import Touch
from rules import supplies
from rules.things import Kind, Thing, walk
from sheets.core.screens import HolderScreen, Rows, SheetScreen
from sheets.models import CharacterRow

_ALL_BUT_HP = itemgetter(
    *(at for at, name in enumerate(table_of(CharacterRow).names) if name not in ("hp", "temp_hp"))
)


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
    """The history itself: any new entry, or only one of this kind."""

    tables: frozenset[str] = frozenset()
    kind: str = ""

    def changed_by(self, holder_id: str, touch: Touch) -> bool:
        return self.kind in ("", touch.kind)


def holder(screen: HolderScreen) -> object:
    """The holder's own row: its name, and who may do what with it."""
    return screen.party.sources[screen.holding.id][0]


def figures(screen: SheetScreen) -> object:
    """The character without its `hit_points`, and of its mere cargo only how much that slows it."""
    derived = screen.sheet.derived
    gear = [_but(thing, contents=None) for thing in walk(screen.sheet.things) if _counts(thing)]
    vitals = _but(derived.vitals, hp=None, temp_hp=None)
    character = _but(derived.character, things=gear, burden=None, vitals=vitals)
    worked_out = _but(derived, character=character, carrying=derived.carrying.load)
    row, record = screen.party.sources[screen.sheet.id]
    return row, _ALL_BUT_HP(record), worked_out


def hit_points(screen: SheetScreen) -> object:
    return screen.sheet.derived.vitals


def _but(facts: Any, **instead: object) -> dict[str, object]:
    return {each.name: getattr(facts, each.name) for each in fields(facts)} | instead


def _counts(thing: Thing) -> bool:
    return bool(
        (thing.worn or thing.weapon or thing.armor or thing.die or thing.kind == Kind.AMMUNITION)
        or (thing.magical or thing.needs_attunement or thing.boons or thing.effects)
        or (thing.healing or thing.uses is not None)
    )


def provisions(screen: SheetScreen) -> object:
    """What the character adds to the party's food and water, and whether it needs any."""
    amounts = [supplies.amount(screen.sheet.stock, supply) for supply in supplies.Supply]
    return amounts, screen.sheet.takes_part


def weight(screen: SheetScreen) -> object:
    """What its bearer feels of the character."""
    own = screen.sheet
    return own.row.bearer_id and (own.size, own.carrying.used.value)
