"""What a list of the party shows of each holder."""

from dataclasses import dataclass, replace

from campaigns.db.memory import remembered
from rules import coins, flames, supplies
from rules.character import Vitals
from rules.derive import Derived
from rules.exhaustion import Exhaustion
from rules.inventory import SLOT, Carrying
from rules.phrases import Phrase
from rules.supplies import Supply
from rules.things import Kind, Thing, Things, walk
from sheets.core import reach
from sheets.core.chips import StatusChip, chips_on
from sheets.core.holdings import REMEMBERED_HOLDERS, Holding, Party, Sheet
from sheets.models.spells import Concentration


@dataclass(frozen=True)
class Body:
    vitals: Vitals
    max_hp: int
    ac: int
    speed: int
    exhaustion: Exhaustion
    attendance: str
    effects: list[StatusChip]
    rest: str
    hunger: Phrase | None = None


@dataclass(frozen=True)
class Goods:
    rations: int
    drinks: int
    copper: int
    ammunition: list[tuple[Phrase, str]]
    for_light: list[Thing]

    def amount(self, supply: Supply) -> int:
        return self.rations if supply == Supply.FOOD else self.drinks


@dataclass(frozen=True)
class Line:
    id: str
    route: str
    label: Phrase
    monogram: str
    carrying: Carrying
    goods: Goods
    left_at: str
    hidden: bool
    bearer: Phrase | None
    dragged: bool
    body: Body | None

    @property
    def bar(self) -> dict[str, int]:
        return load_bar(self.carrying)

    @property
    def standing(self) -> object:
        """All that it says but the load and the goods."""
        place = self.left_at, self.hidden, self.bearer, self.dragged
        return self.label, self.monogram, place, self.body


def goods_of(holding: Holding) -> Goods:
    return _goods(holding.things, holding.stock.water)


@remembered(REMEMBERED_HOLDERS)
def _goods(things: Things, water: int | None) -> Goods:
    everything = list(walk(things))
    return Goods(
        supplies.rations(things),
        supplies.drinks(things, water or 0),
        coins.worth(coins.all_coins(things)),
        [(thing.label, thing.die) for thing in everything if thing.kind == Kind.AMMUNITION],
        list(filter(flames.is_for_light, everything)),
    )


def load_bar(carrying: Carrying) -> dict[str, int]:
    """In hundredths of the maximum."""
    limit, maximum = carrying.limit, carrying.maximum
    if not limit or not maximum:
        return {}
    used = min(carrying.used.value * 100 // (maximum * SLOT), 100)
    return {"used": used, "limit": limit.value * 100 // maximum}


def totals_of(party: Party) -> dict[str, int]:
    """What the party has with it. A carried body's things count once, as its own."""
    holdings = reach.at_hand(party)
    goods = list(map(goods_of, holdings))
    return {
        "bulk": sum(each.carrying.used.value - each.burden for each in holdings),
        "rations": sum(each.rations for each in goods),
        "drinks": sum(each.drinks for each in goods),
        "copper": sum(each.copper for each in goods),
    }


def line_of(party: Party, holding: Holding, held: Concentration | None = None) -> Line:
    row = holding.row
    return Line(
        id=holding.id,
        route=holding.route,
        label=holding.label,
        monogram=holding.monogram,
        carrying=holding.carrying,
        goods=goods_of(holding),
        left_at=reach.left_at(party, holding),
        hidden=row.hidden,
        bearer=party[row.bearer_id].label if row.bearer_id else None,
        dragged=row.dragged,
        body=_body(holding, held) if isinstance(holding, Sheet) else None,
    )


def shown_vitals(derived: Derived) -> Vitals:
    """In a beast's form, with its HP."""
    return replace(derived.vitals, hp=derived.form.hp) if derived.form else derived.vitals


def _body(sheet: Sheet, held: Concentration | None) -> Body:
    derived = sheet.derived
    return Body(
        vitals=shown_vitals(derived),
        max_hp=derived.hit_points[1],
        ac=derived.ac.value,
        speed=derived.speed.value,
        exhaustion=derived.exhaustion,
        attendance=sheet.record.attendance,
        effects=chips_on(sheet, held),
        rest=sheet.record.rest_kind,
        hunger=sheet.hunger,
    )
