"""A campaign's holders with their things, and everything that follows from them."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TypeVar

from campaigns.access import Need
from campaigns.db.memory import Same, remembered
from campaigns.db.rows import Raw
from campaigns.models import Campaign
from campaigns.scene import Seat
from rules import days, inventory, lights
from rules.carriers import fixed_limit
from rules.character import Ability, Character, Life
from rules.derive import Derived, derive, equipment, with_cargo
from rules.figures import Figure
from rules.house_rules import HouseRules
from rules.lights import Light
from rules.phrases import Phrase, Refusal, named
from rules.sight import Lighting
from rules.sizes import Size
from rules.supplies import Stock
from rules.things import Thing, Things, walk
from sheets.core.facts import Fields
from sheets.core.lighting import in_the_place, shed_by
from sheets.core.monograms import monogram
from sheets.models import Attendance, CharacterRow, Holder, HolderKind

T = TypeVar("T")

REMEMBERED_HOLDERS = 128


def label_of(row: Holder) -> Phrase:
    return Phrase("holder.pile") if row.kind == HolderKind.PILE else named(row.name, row.name_de)


@dataclass(frozen=True)
class Holding:
    row: Holder
    things: Things
    burden: int
    carrying: inventory.Carrying

    @property
    def id(self) -> str:
        return self.row.id

    @property
    def label(self) -> Phrase:
        return label_of(self.row)

    @property
    def monogram(self) -> str:
        return monogram(self.row)

    @property
    def route(self) -> str:
        return "store"

    @property
    def size(self) -> Size:
        return Size(self.row.size or Size.MEDIUM)

    @property
    def stock(self) -> Stock:
        return Stock(self.things, None, self.id)

    @property
    def misfits(self) -> tuple[Phrase, ...]:
        """The names of armor that is marked as worn, but gives nothing at its wearer's size."""
        return ()


@dataclass(frozen=True)
class Sheet(Holding):
    derived: Derived

    @property
    def record(self) -> CharacterRow:
        return self.row.character

    @property
    def character(self) -> Character:
        return self.derived.character

    @property
    def route(self) -> str:
        return "sheet"

    @property
    def size(self) -> Size:
        return self.derived.size

    @property
    def stock(self) -> Stock:
        return Stock(self.things, self.character.water, self.id)

    @property
    def misfits(self) -> tuple[Phrase, ...]:
        return self.derived.outfit.misfits

    @property
    def is_dead(self) -> bool:
        return self.character.vitals.life == Life.DEAD

    @property
    def hunger(self) -> Phrase | None:
        half_days = 0 if self.is_dead else self.record.hungry_half_days
        return days.hunger(half_days, self.derived.modifiers[Ability.CON])

    @property
    def takes_part(self) -> bool:
        """In fights and calls and, unless it is a companion, in days, rests and coin splits."""
        return (
            self.record.attendance in (Attendance.PRESENT, Attendance.COMPANION)
            and not self.is_dead
        )


class OnDemand(Mapping[str, T]):
    """Something of each holder, loaded when it is first asked for."""

    def __init__(
        self, ids: Collection[str], load: Callable[[Collection[str]], Mapping[str, T]]
    ) -> None:
        self._ids, self._load = ids, load
        self.loaded: dict[str, T] = {}

    def among(self, ids: Collection[str]) -> dict[str, T]:
        """Loads all of these that are missing at once."""
        if missing := [pk for pk in ids if pk not in self.loaded and pk in self._ids]:
            self.loaded.update(self._load(missing))
        return {pk: self.loaded[pk] for pk in ids}

    def __getitem__(self, holder_id: str) -> T:
        return (
            self.loaded[holder_id]
            if holder_id in self.loaded
            else self.among([holder_id])[holder_id]
        )

    def __contains__(self, holder_id: object) -> bool:
        return holder_id in self._ids

    def __iter__(self) -> Iterator[str]:
        return iter(self._ids)

    def __len__(self) -> int:
        return len(self._ids)


def _among(values: Mapping[str, T], ids: Collection[str]) -> dict[str, T]:
    return values.among(ids) if isinstance(values, OnDemand) else {pk: values[pk] for pk in ids}


@dataclass
class Party:
    """As it was when loaded: after a write, use the party that the write returns, or load again."""

    campaign: Campaign
    rows: Mapping[str, Holder]
    characters: Mapping[str, Character]  # without their things
    things: Mapping[str, Things]
    items: Mapping[str, Fields]
    # Each holder's own row and its character's, as the loader read them.
    sources: Mapping[str, tuple[Raw, ...]] = field(default_factory=dict)
    _holdings: dict[str, Holding] = field(default_factory=dict, init=False)

    def __getitem__(self, holder_id: str) -> Holding:
        if holder_id not in self._holdings:
            self._holdings[holder_id] = self._work_out(self.rows[holder_id])
        return self._holdings[holder_id]

    def each(self, holder_ids: Iterable[str]) -> list[Holding]:
        """Several holders, whose items are read in one query."""
        return [self[pk] for pk in _among(self.things, list(holder_ids))]

    @property
    def pile(self) -> Holding:
        return next(self[pk] for pk, row in self.rows.items() if row.kind == HolderKind.PILE)

    def holdings(self, seat: Seat, need: Need = Need.READ) -> list[Holding]:
        """Characters first."""
        rows = sorted(self.rows.values(), key=lambda row: row.shared)
        return self.each(row.id for row in rows if seat.may(need, row))

    def sheets(self, seat: Seat, need: Need = Need.READ) -> list[Sheet]:
        return [each for each in self.holdings(seat, need) if isinstance(each, Sheet)]

    def open(self, seat: Seat, holder_id: str, need: Need) -> Holding:
        if holder_id not in self.rows:
            raise Refusal("access.gone")
        seat.require(need, self.rows[holder_id])
        return self[holder_id]

    def sheet(self, seat: Seat, holder_id: str, need: Need) -> Sheet:
        holding = self.open(seat, holder_id, need)
        if not isinstance(holding, Sheet):
            raise Refusal("access.gone")
        return holding

    def thing(self, seat: Seat, holder_id: str, item_id: str, need: Need) -> tuple[Holding, Thing]:
        """A tap names the holder too, so that of two who take one sword the second is told."""
        holding = self.open(seat, holder_id, need)
        for thing in walk(holding.things):
            if thing.id == item_id:
                return holding, thing
        raise Refusal("access.gone")

    def with_things(self, things: Mapping[str, Things]) -> "Party":
        """The party as it would be. Nothing is saved."""
        changed = OnDemand(self.rows, lambda ids: _among(self.things, ids))
        changed.loaded.update(things)
        return replace(self, things=changed)

    @cached_property
    def lights(self) -> list[Light]:
        """All that shine where the party is. It reads everyone's items."""
        return [
            light
            for pk, things in _among(self.things, in_the_place(self.rows)).items()
            for light in (
                lights.of_things(things)
                if self.rows[pk].shared
                else shed_by(self.characters[pk], Same(things))
            )
        ]

    @property
    def lighting(self) -> Lighting:
        """That of the place, or what the party's lights make of it."""
        place = self.campaign.lighting
        return Lighting.BRIGHT if place == Lighting.BRIGHT else lights.lighting(place, self.lights)

    def _lighting_of(self, row: Holder) -> Lighting:
        is_lit = self.lighting == Lighting.BRIGHT or row.id not in in_the_place(self.rows)
        return Lighting.BRIGHT if is_lit else self.lighting

    def _work_out(self, row: Holder) -> Holding:
        things = self.things[row.id]
        borne = [self[pk] for pk, each in self.rows.items() if each.bearer_id == row.id]
        burden = sum(
            inventory.body_bulk(body.size, body.carrying.used.value, dragged=body.row.dragged)
            for body in borne
        )
        if row.shared:
            used = inventory.carried(things, free_storage=False, burden=burden)
            return Holding(row, things, burden, inventory.carrying(_limit(row), used))
        facts = Same(things), burden, self._lighting_of(row), self.campaign.house_rules
        derived = _derived(self.characters[row.id], *facts)
        return Sheet(row, things, burden, derived.carrying, derived)


@remembered(REMEMBERED_HOLDERS)
def _derived(
    bare: Character, things: Same, burden: int, lighting: str, house_rules: HouseRules
) -> Derived:
    """The loader hands out the same objects for as long as their rows are the same."""
    character = replace(bare, things=things.value, burden=burden, lighting=lighting)
    equipped = _Equipped(character, lighting, tuple(map(id, equipment(character.things))))
    return with_cargo(_derived_with_any_cargo(bare, equipped, house_rules), character)


@dataclass(frozen=True)
class _Equipped:
    character: Character = field(compare=False)  # which keeps the things' ids in use
    lighting: str
    equipment: tuple[int, ...]


@remembered(REMEMBERED_HOLDERS)
def _derived_with_any_cargo(_bare: Character, first: _Equipped, house_rules: HouseRules) -> Derived:
    return derive(first.character, house_rules)


def _limit(row: Holder) -> Figure | None:
    if row.fixed_slots is not None:
        return fixed_limit(row.fixed_slots)
    if not row.size:
        return None
    return inventory.slot_limit(
        Size(row.size), row.str_mod, row.con_mod, powerful_build=row.powerful_build
    )
