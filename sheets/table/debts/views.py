from django.db.models import Count, Max
from django.http import HttpResponse

from campaigns import access
from campaigns.access import Need, Right
from campaigns.web.pages import Visit, page
from campaigns.web.panels import Panel
from campaigns.web.taps import Tap, action
from rules import coins
from rules.phrases import Phrase, Refusal, money
from sheets.core import reach, soundness
from sheets.core.holdings import Holding, Party
from sheets.core.loader import load_party
from sheets.core.saving import save_things
from sheets.models import Holder, HolderKind
from sheets.models.chronicle import Debt
from sheets.table.debts import forms
from sheets.table.debts.reading import owed, payer_id, side, sides
from sheets.things.inventory.actions import paid

_SIDES = (HolderKind.CHARACTER, HolderKind.PILE)


def panel(visit: Visit, party: Party) -> Panel:
    context = {
        "debts": owed(visit, party.rows.values()),
        "common": _copper(party.pile),
        "can_edit": visit.has(Right.PLAY),
    }
    return Panel("table/debts/_debts.html", context)


def _copper(holding: Holding) -> int:
    return coins.worth(coins.all_coins(holding.things))


def _own_first(visit: Visit, party: Party, need: Need) -> list[Holder]:
    rows = [row for row in party.rows.values() if row.kind in _SIDES and visit.may(need, row)]
    return sorted(rows, key=lambda row: not access.plays(visit.actor, row))


@page(Right.PLAY)
def new(visit: Visit) -> HttpResponse:
    rows = _own_first(visit, load_party(visit.campaign), Need.READ)
    context = {"form": forms.DebtForm(), "sides": [(row.id, side(row)) for row in rows]}
    return visit.render("table/debts/_new.html", context)


@action(Right.PLAY, "debts.record")
def record(tap: Tap) -> None:
    data, party = tap.read(forms.DebtForm), load_party(tap.campaign)
    ids = [pk for pk in (data["debtor"], data["creditor"]) if pk]
    for pk in ids:
        if party.open(tap, pk, Need.HELP).row.kind not in _SIDES:
            raise Refusal("access.gone")
    if data["stranger"] and len(ids) == 2:
        tap.feedback.bad_fields.append("stranger")
        raise Refusal("debt.three_sides")
    others = Debt.objects.filter(campaign=tap.campaign).aggregate(
        count=Count("id"), last=Max("position", default=0)
    )
    debt = Debt(
        campaign=tap.campaign,
        debtor_id=data["debtor"] or None,
        creditor_id=data["creditor"] or None,
        stranger=data["stranger"],
        copper=data["amount"],
        reason=data["reason"],
        position=others["last"] + 1,
    )
    soundness.check_debt(vars(debt))
    soundness.check_debt_count(others["count"] + 1)
    debt.save(force_insert=True)
    tap.say(Phrase("debt.owes", money=money(debt.copper), **sides(debt, party.rows)), *ids)
    if debt.reason:
        tap.say(Phrase("debt.reason", reason=debt.reason), *ids)


@page(Right.PLAY)
def show(visit: Visit, debt_id: str) -> HttpResponse:
    debt, party = visit.find(Debt, debt_id), load_party(visit.campaign)
    for each in owed(visit, party.rows.values()):
        if each.id == debt.id:
            context = {
                "debt": each,
                "at": debt.copper,
                "form": forms.PaymentForm(),
                "offers_common": debt.debtor_id and party.pile.id not in each.holder_ids,
                "can_strike": visit.may(Need.EDIT, party.rows[_striker_id(debt)]),
            }
            return visit.render("table/debts/_debt.html", context)
    raise Refusal("access.gone")


@action(Right.PLAY, "debts.settle", preview=True)
def settle(tap: Tap, debt_id: str) -> None:
    debt, party = tap.find(Debt, debt_id), load_party(tap.campaign)
    party.open(tap, payer_id(debt), Need.EDIT)
    tap.acts_on(debt.copper)
    data = tap.read(forms.PaymentForm)
    copper = debt.copper if data["amount"] is None else data["amount"]
    if not 0 < copper <= debt.copper:
        tap.feedback.bad_fields.append("amount")
        raise Refusal("debt.bad_part", money=money(debt.copper))
    named = sides(debt, party.rows)
    payer = party[debt.debtor_id] if debt.debtor_id else None
    payee = party.open(tap, debt.creditor_id, Need.HELP) if debt.creditor_id else None
    if data["common"] and payer:
        payer = party.open(tap, party.pile.id, Need.EDIT)
        named["debtor"] = side(payer.row)
    if payer is payee:
        raise Refusal("debt.same_sides")
    about, left = _ids_of(debt), debt.copper - copper
    tap.say(Phrase("debt.paid", money=money(copper), **named), *about)
    tap.say(Phrase("debt.left", money=money(left)) if left else Phrase("debt.settled"), *about)
    if left:
        debt.store({"copper": left})
    else:
        debt.delete()
    _move_coins(tap, party, payer, payee, copper)


@action(Right.PLAY, "debts.strike")
def strike(tap: Tap, debt_id: str) -> None:
    debt, party = tap.find(Debt, debt_id), load_party(tap.campaign)
    party.open(tap, _striker_id(debt), Need.EDIT)
    what = Phrase("debt.owes", money=money(debt.copper), **sides(debt, party.rows))
    tap.say(Phrase("debt.struck", what=what), *_ids_of(debt))
    debt.delete()


def _striker_id(debt: Debt) -> str:
    """Only the creditor lets a debt go, unless that is a stranger."""
    return debt.creditor_id or debt.debtor_id or ""


def _ids_of(debt: Debt) -> list[str]:
    return [pk for pk in (debt.debtor_id, debt.creditor_id) if pk]


@page(Right.PLAY)
def purse(visit: Visit) -> HttpResponse:
    party = load_party(visit.campaign)
    own = party.each(row.id for row in _own_first(visit, party, Need.EDIT) if not row.shared)
    context = {
        "form": forms.PurseForm(),
        "common": _copper(party.pile),
        "purses": [(each.id, each.label, _copper(each)) for each in own],
    }
    return visit.render("table/debts/_purse.html", context)


@action(Right.PLAY, "debts.common_purse")
def use_purse(tap: Tap) -> None:
    data, party = tap.read(forms.PurseForm), load_party(tap.campaign)
    sheet, pile = party.sheet(tap, data["holder"], Need.EDIT), party.pile
    if not data["amount"]:
        raise Refusal("debt.nothing")
    said = Phrase(f"purse.common_{data['way']}", name=sheet.label, money=money(data["amount"]))
    tap.say(said, sheet.id, pile.id)
    payer, payee = (sheet, pile) if data["way"] == "in" else (pile, sheet)
    _move_coins(tap, party, payer, payee, data["amount"])


def _move_coins(
    tap: Tap, party: Party, payer: Holding | None, payee: Holding | None, copper: int
) -> None:
    """The amount is exact: a coin that is too large is changed, as in a shop."""
    trees = {}
    if payer and payee:
        reach.check_between(tap, party, payer, payee)
    if payer:
        if (missing := copper - _copper(payer)) > 0:
            raise Refusal("debt.short", name=side(payer.row), missing=money(missing))
        trees[payer.id] = paid(tap, payer, payer.things, copper)
    if payee:
        trees[payee.id] = coins.receive(payee.things, coins.as_change(copper))
    save_things(tap, party, trees)
