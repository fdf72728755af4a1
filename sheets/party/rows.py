"""What a list of the party shows of each holder."""

from dataclasses import dataclass

from rules import coins, supplies
from rules.character import Vitals
from rules.exhaustion import Exhaustion
from rules.inventory import SLOT, Carrying
from rules.phrases import Phrase
from rules.supplies import Supply
from rules.things import Kind, walk
from sheets.holdings import Holding, Party, Sheet
from sheets.inventory import reach


@dataclass(frozen=True)
class Body:
    vitals: Vitals
    max_hp: int
    ac: int
    speed: int
    exhaustion: Exhaustion
    attendance: str
    conditions: list[str]
    rest: str


@dataclass(frozen=True)
class Line:
    id: str
    route: str
    label: Phrase
    carrying: Carrying
    rations: int
    drinks: int
    copper: int
    ammunition: list[tuple[Phrase, str]]
    left_at: str
    hidden: bool
    bearer: Phrase | None
    dragged: bool
    body: Body | None

    @property
    def bar(self) -> dict[str, int]:
        return load_bar(self.carrying)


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
    return {
        "bulk": sum(each.carrying.used.value - each.burden for each in holdings),
        "rations": sum(supplies.amount(each.stock, Supply.FOOD) for each in holdings),
        "drinks": sum(supplies.amount(each.stock, Supply.WATER) for each in holdings),
        "copper": sum(coins.worth(coins.all_coins(each.things)) for each in holdings),
    }


def line_of(party: Party, holding: Holding) -> Line:
    row, stock = holding.row, holding.stock
    return Line(
        id=holding.id,
        route=holding.route,
        label=holding.label,
        carrying=holding.carrying,
        rations=supplies.amount(stock, Supply.FOOD),
        drinks=supplies.amount(stock, Supply.WATER),
        copper=coins.worth(coins.all_coins(holding.things)),
        ammunition=[(t.label, t.die) for t in walk(holding.things) if t.kind == Kind.AMMUNITION],
        left_at=reach.left_at(party, holding),
        hidden=row.hidden,
        bearer=party[row.bearer_id].label if row.bearer_id else None,
        dragged=row.dragged,
        body=_body(holding) if isinstance(holding, Sheet) else None,
    )


def _body(sheet: Sheet) -> Body:
    derived = sheet.derived
    return Body(
        vitals=derived.vitals,
        max_hp=derived.max_hp.value,
        ac=derived.ac.value,
        speed=derived.speed.value,
        exhaustion=derived.exhaustion,
        attendance=sheet.record.attendance,
        conditions=sorted(sheet.character.conditions),
        rest=sheet.record.rest_kind,
    )
