"""What the maker of a panel is given, and the pages that several features share."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial, wraps
from itertools import chain
from typing import Any, Generic, Self, TypeVar, cast

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from campaigns import access
from campaigns.access import Need
from campaigns.db.touches import Touch
from campaigns.models import Journaled
from campaigns.web.pages import Visit
from campaigns.web.panels import Panel, Planned, Slots
from rules.things import Thing
from sheets.core.holdings import Holding, Party, Sheet

T = TypeVar("T")

_ALONE: set[object] = set()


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
        visit, party = self.visit, self.party
        rows = (row for row in party.rows.values() if access.plays(visit.actor, row))
        holdings = (party[row.id] for row in rows if visit.may(Need.READ, row))
        return [each for each in holdings if isinstance(each, Sheet)]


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

    def panel(self, template: str, **context: object) -> Panel:
        return SheetAlone(self.sheet, self.can_edit).panel(template, **context)


@dataclass(frozen=True)
class SheetAlone:
    """A character with no party around it, and no reader but for `can_edit`."""

    sheet: Sheet
    can_edit: bool

    def panel(self, template: str, **context: object) -> Panel:
        """Pass only what the template shows: the panel is drawn again when any of it changes."""
        return Panel(template, {"id": self.sheet.id, "can_edit": self.can_edit, **context})


def sheet_alone(make: Callable[[SheetAlone], Panel]) -> Callable[[SheetScreen], Panel]:
    """For a maker that does not query: it runs again only when the character has changed."""

    @wraps(make)
    def maker(screen: SheetScreen) -> Panel:
        return make(SheetAlone(screen.sheet, screen.can_edit))

    _ALONE.add(maker)
    return maker


@dataclass(frozen=True)
class ItemScreen(HolderScreen):
    thing: Thing


@dataclass(frozen=True)
class Rows:
    """Those of the whole campaign, in these tables."""

    tables: frozenset[str]

    @classmethod
    def of(cls, *models: type[Journaled]) -> "Rows":
        return cls(frozenset(model._meta.label_lower for model in models))

    def changed_by(self, holder_id: str, touch: Touch) -> bool:
        return not self.tables.isdisjoint(touch.tables)


def whole_sheet(screen: SheetScreen) -> object:
    """The whole character, but for its spellbook."""
    return screen.party.sources[screen.sheet.id], screen.sheet.derived


S = TypeVar("S", bound=Screen)
Maker = Callable[[S], Panel | None]
Read = Rows | Callable[[S], object]


class Place(Generic[S]):
    """A page or dialog whose panels `sheets/pages.py` lists."""

    def __init__(self) -> None:
        self._slots: Mapping[str, Sequence[Maker[S]]] = {}
        self._reads: dict[Maker[S], Sequence[Read[S]]] = {}
        self._dormant: set[Maker[S]] = set()

    def shows(self, **slots: Sequence[Maker[S]]) -> None:
        self._slots = slots

    def declare(self, read: Sequence[Read[S]], *makers: Maker[S]) -> None:
        """These makers read nothing else, apart from who their reader is."""
        self._reads |= dict.fromkeys(makers, read)

    def wakes(self, read: Sequence[Read[S]], *makers: Maker[S]) -> None:
        """For panels that are mostly blank: nothing else can give them something to show."""
        self.declare(read, *makers)
        self._dormant.update(makers)

    def panels(self, screen: S) -> Slots:
        return {
            name: [self._plan(maker, screen) for maker in makers]
            for name, makers in self._slots.items()
        }

    def _plan(self, maker: Maker[S], screen: S) -> Planned:
        values, tables = [], []
        usual: Sequence[Any] = [whole_sheet] if maker in _ALONE else []
        for read in self._reads.get(maker, usual):
            if isinstance(read, Rows):
                own = screen.holding.id if isinstance(screen, HolderScreen) else ""
                tables.append(partial(read.changed_by, own))
            else:
                values.append(screen.once(read))
        return Planned(maker, partial(maker, screen), values, tables, maker in self._dormant)

    def html(self, screen: S, but: str = "") -> list[SafeString]:
        """For a dialog, whose parts are not followed one by one. It leaves out the slot `but`."""
        frame = {"campaign_id": screen.party.campaign.id}
        slots = (makers for name, makers in self._slots.items() if name != but)
        panels = filter(None, (make(screen) for make in chain.from_iterable(slots)))
        return [render_to_string(each.template, {**each.context, **frame}) for each in panels]


on_sheet: Place[SheetScreen] = Place()
# The page of a holder that is no character.
on_store: Place[HolderScreen] = Place()
on_party: Place[Screen] = Place()
in_item_dialog: Place[ItemScreen] = Place()
# What opens when someone taps another holder in a list.
in_holder_dialog: Place[HolderScreen] = Place()
