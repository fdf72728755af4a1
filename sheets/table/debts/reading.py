from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from campaigns.access import Need
from campaigns.scene import Seat
from rules.phrases import Phrase, Value, money
from sheets.core.holdings import label_of
from sheets.models import Holder, HolderKind
from sheets.models.chronicle import Debt


@dataclass(frozen=True)
class Owed:
    id: str
    said: Phrase
    reason: str
    holder_ids: tuple[str | None, str | None]
    can_settle: bool


def side(row: Holder) -> Phrase:
    return Phrase("debt.party") if row.kind == HolderKind.PILE else label_of(row)


def sides(debt: Debt, holders: Mapping[str, Holder]) -> dict[str, Value]:
    ids = {"debtor": debt.debtor_id, "creditor": debt.creditor_id}
    named: dict[str, Value] = {
        name: side(holders[pk]) if pk else debt.stranger for name, pk in ids.items()
    }
    if named["creditor"] == Phrase("debt.party"):
        named["creditor"] = Phrase("debt.to_the_party")
    return named


def payer_id(debt: Debt) -> str:
    """Whose player may settle it: a stranger pays when the creditor says so."""
    return debt.debtor_id or debt.creditor_id or ""


def owed(seat: Seat, holders: Iterable[Holder]) -> list[Owed]:
    """The debts between holders that this reader sees. The caller has checked `SEE_PARTY`."""
    known = {row.id: row for row in holders if seat.may(Need.READ, row)}
    return [
        Owed(
            debt.id,
            Phrase("debt.owes", money=money(debt.copper), **sides(debt, known)),
            debt.reason,
            (debt.debtor_id, debt.creditor_id),
            seat.may(Need.EDIT, known[payer_id(debt)]),
        )
        for debt in Debt.objects.filter(campaign=seat.campaign).order_by("position", "id")
        if {debt.debtor_id, debt.creditor_id} <= {None, *known}
    ]
