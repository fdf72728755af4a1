"""What was left somewhere is out of the players' reach. The GM may still arrange it."""

from campaigns.access import Need, Right
from campaigns.scene import Seat
from rules.phrases import Refusal
from rules.things import Thing
from sheets.core.holdings import Holding, Party, Sheet
from sheets.models import Attendance, HolderKind


def left_at(party: Party, holding: Holding) -> str:
    return holding.row.place_among(party.rows)


def at_hand(party: Party) -> list[Holding]:
    """The holders that travel with the party. Loot is not the party's until it is taken."""
    holdings = party.each(pk for pk, row in party.rows.items() if row.kind != HolderKind.HOARD)
    return [each for each in holdings if not left_at(party, each) and not _retired(each)]


def taking_part(seat: Seat, party: Party) -> list[Sheet]:
    """The characters, of those that this reader sees, who take part in fights and calls."""
    return [sheet for sheet in party.sheets(seat) if sheet.takes_part]


def travellers(party: Party) -> list[Sheet]:
    """The characters who take part in days, party rests and coin splits."""
    holdings = party.each(party.rows)
    sheets = [each for each in holdings if isinstance(each, Sheet) and each.takes_part]
    people = (each for each in sheets if each.record.attendance != Attendance.COMPANION)
    return [sheet for sheet in people if not left_at(party, sheet)]


def _retired(holding: Holding) -> bool:
    return isinstance(holding, Sheet) and holding.record.attendance == Attendance.RETIRED


def within(seat: Seat, party: Party, need: Need) -> list[Holding]:
    """The holders to offer in a list."""
    holdings = party.holdings(seat, need)
    return [each for each in holdings if seat.has(Right.RUN) or not left_at(party, each)]


def may(seat: Seat, holding: Holding, need: Need) -> bool:
    return seat.may(need, holding.row) and (seat.has(Right.RUN) or not holding.row.left_at)


def check(seat: Seat, party: Party, holding: Holding) -> None:
    if (place := left_at(party, holding)) and not seat.has(Right.RUN):
        raise Refusal("item.out_of_reach", name=holding.label, place=place)


def check_between(seat: Seat, party: Party, one: Holding, other: Holding) -> None:
    if one is not other:
        check(seat, party, one)
        check(seat, party, other)


def open_holder(seat: Seat, party: Party, holder_id: str, need: Need) -> Holding:
    """Characters reach their own things wherever they are."""
    holding = party.open(seat, holder_id, need)
    if holding.row.shared:
        check(seat, party, holding)
    return holding


def open_thing(
    seat: Seat, party: Party, holder_id: str, item_id: str, need: Need
) -> tuple[Holding, Thing]:
    holding, thing = party.thing(seat, holder_id, item_id, need)
    if holding.row.shared:
        check(seat, party, holding)
    return holding, thing
