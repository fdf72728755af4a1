"""Where features put their panels. Each does so from its own `panels.py`."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, wraps
from typing import Any, Generic, Self, TypeVar, cast

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from campaigns import access
from campaigns.access import Need
from campaigns.discovery import modules_named
from campaigns.memory import remembered
from campaigns.web.pages import Visit
from campaigns.web.panels import Panel
from rules.derive import Derived
from rules.things import Thing
from sheets.holdings import Holding, Party, Sheet

T = TypeVar("T")

REMEMBERED_SHEETS = 64


@dataclass(frozen=True)
class Screen:
    visit: Visit
    party: Party
    _found: dict[object, Any] = field(default_factory=dict, init=False)

    def once(self, read: Callable[[Self], T]) -> T:
        """For what several panels of one page need."""
        if read not in self._found:
            self._found[read] = read(self)
        return cast(T, self._found[read])

    @property
    def mine(self) -> list[Sheet]:
        """The characters that this player owns or has borrowed."""
        sheets = self.party.sheets(self.visit)
        return [sheet for sheet in sheets if access.plays(self.visit.actor, sheet.row)]


@dataclass(frozen=True)
class HolderScreen(Screen):
    holding: Holding

    @cached_property
    def can_edit(self) -> bool:
        return self.visit.may(Need.EDIT, self.holding.row)


@dataclass(frozen=True)
class SheetScreen(HolderScreen):
    holding: Sheet

    @property
    def sheet(self) -> Sheet:
        return self.holding

    def panel(self, template: str, slot: str, **context: object) -> Panel:
        return SheetAlone(self.sheet, self.can_edit).panel(template, slot, **context)


@dataclass(frozen=True)
class SheetAlone:
    """A character with no party around it, and no reader but for `can_edit`."""

    sheet: Sheet
    can_edit: bool

    def panel(self, template: str, slot: str, **context: object) -> Panel:
        """Pass only what the template shows: the panel is drawn again when any of it changes."""
        return Panel(template, {"id": self.sheet.id, "can_edit": self.can_edit, **context}, slot)


def sheet_alone(make: Callable[[SheetAlone], Panel]) -> Callable[[SheetScreen], Panel]:
    """For a maker that does not query: it runs again only when the character has changed."""

    @wraps(make)
    def recall(screen: SheetScreen) -> Panel:
        made = screen.once(_made_before)
        if make not in made:
            made[make] = make(SheetAlone(screen.sheet, screen.can_edit))
        return made[make]

    return recall


def _made_before(screen: SheetScreen) -> dict[object, Panel]:
    rows = screen.party.sources[screen.sheet.id]
    return _made_for(screen.sheet.derived, rows, screen.can_edit, get_language())


@remembered(REMEMBERED_SHEETS)
def _made_for(derived: Derived, *key: object) -> dict[object, Panel]:
    return {}


@dataclass(frozen=True)
class ItemScreen(HolderScreen):
    thing: Thing


S = TypeVar("S", bound=Screen)
Maker = Callable[[S], Panel | None]


class Place(Generic[S]):
    def __init__(self) -> None:
        self._makers: list[tuple[int, Maker[S]]] = []

    def __call__(self, order: int) -> Callable[[Maker[S]], Maker[S]]:
        def register(maker: Maker[S]) -> Maker[S]:
            self._makers.append((order, maker))
            self._makers.sort(key=lambda each: each[0])
            return maker

        return register

    def panels(self, screen: S) -> list[Panel]:
        modules_named("panels")
        return [panel for _order, maker in self._makers if (panel := maker(screen))]

    def html(self, screen: S) -> list[SafeString]:
        """For a dialog, whose parts are not followed one by one."""
        frame = {"campaign_id": screen.party.campaign.id}
        return [render_to_string(p.template, {**p.context, **frame}) for p in self.panels(screen)]


# On a page, return None only for what a link never gets to see. A panel that has nothing to
# show for now must still be there, empty, to be filled later.

# Slots: name, status, play, inventory, rest, party, sheet, dock, dialogs.
on_sheet: Place[SheetScreen] = Place()
# The page of a holder that is no character. Slots: head, inventory.
on_store: Place[HolderScreen] = Place()
# Slots: tools, table, side, below.
on_party: Place[Screen] = Place()
in_item_dialog: Place[ItemScreen] = Place()
# What opens when someone taps another holder in a list.
in_holder_dialog: Place[HolderScreen] = Place()
