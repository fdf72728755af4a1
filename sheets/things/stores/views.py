from django.http import HttpResponse

from campaigns.access import Need, Right
from campaigns.scene import Seat
from campaigns.web.forms import in_both_languages
from campaigns.web.pages import Visit, page
from campaigns.web.routes import to
from campaigns.web.taps import Tap, action
from campaigns.wording import vocabulary
from rules import carriers
from rules.phrases import Phrase, Refusal, money, named
from sheets.core import reach
from sheets.core.editing import read_edits
from sheets.core.holdings import Holding, Party
from sheets.core.loader import load_party
from sheets.core.saving import add_holder, save_things
from sheets.models import Holder, HolderKind
from sheets.things.inventory.actions import paid
from sheets.things.inventory.placing import ways_out
from sheets.things.shop.purses import purses
from sheets.things.stores import actions
from sheets.things.stores.forms import LeavingForm, NewStoreForm, form_of, values_of


def _open(seat: Seat, holder_id: str) -> tuple[Party, Holding]:
    party = load_party(seat.campaign)
    holding = party.open(seat, holder_id, Need.EDIT)
    if holding.row.kind in (HolderKind.CHARACTER, HolderKind.PILE):
        raise Refusal("access.gone")
    if holding.row.kind == HolderKind.HOARD:
        seat.demand(Right.RUN)
    return party, holding


@page(Right.PLAY)
def new_form(visit: Visit) -> HttpResponse:
    context = {
        "form": NewStoreForm(),
        "blanks": list(actions.BLANKS),
        "payer": visit.query.get("payer"),
        "carriers": carriers.carriers(),
        "purses": purses(visit, load_party(visit.campaign)),
    }
    return visit.render("things/stores/_new.html", context)


@action(Right.PLAY, "stores.create")
def create(tap: Tap) -> None:
    data = tap.read(NewStoreForm)
    carrier = carriers.find(data["model"])
    if carrier:
        row = actions.add_carrier(tap, carrier, data["name"])
    else:
        row = _add_blank(tap, data["model"], data["name"])
        tap.goes_to = to(tap.campaign.id, "store", row.id)
    tap.say(Phrase("stores.made", name=named(row.name, row.name_de)), row.id)
    if carrier and data["purse"]:
        _pay(tap, data["purse"], carrier.cost_cp)


def _add_blank(tap: Tap, model: str, name: str) -> Holder:
    if model not in actions.BLANKS:
        raise Refusal("catalogue.unknown")
    kind, figures = actions.BLANKS[model]
    plain = in_both_languages(vocabulary()[f"blank_store.{model}"]).values
    name_de = "" if name else plain["german"]
    return add_holder(tap, kind, name=name or plain["english"], name_de=name_de, **figures)


def _pay(tap: Tap, purse_id: str, price: int) -> None:
    party = load_party(tap.campaign)
    payer = reach.open_holder(tap, party, purse_id, Need.EDIT)
    tap.say(Phrase("supplies.spent", name=payer.label, coins=money(price)), payer.id)
    with ways_out(tap, pile=False) as overrule:
        save_things(
            tap, party, {payer.id: paid(tap, payer, payer.things, price)}, overrule=overrule
        )


@page(Right.PLAY)
def edit_form(visit: Visit, holder_id: str) -> HttpResponse:
    _party, holding = _open(visit, holder_id)
    context = {
        "id": holding.id,
        "name": holding.label,
        "form": form_of(holding)(initial=values_of(holding)),
        "unloads": actions.leaves_its_load(holding),
    }
    return visit.render("things/stores/_edit.html", context)


@action(Right.PLAY, "stores.edit")
def edit(tap: Tap, holder_id: str) -> None:
    _party, holding = _open(tap, holder_id)
    edits = read_edits(tap, form_of(holding), values_of(holding), holding.label, holding.id)
    holding.row.store(edits | ({"name_de": ""} if "name" in edits else {}))


@action(Right.PLAY, "stores.leave")
def leave(tap: Tap, holder_id: str) -> None:
    party, holding = _open(tap, holder_id)
    reach.check(tap, party, holding)
    place = tap.read(LeavingForm)["place"]
    tap.say(Phrase("stores.left", name=holding.label, place=place), holding.id)
    holding.row.store({"left_at": place})


@action(Right.PLAY, "stores.fetch")
def fetch(tap: Tap, holder_id: str) -> None:
    _party, holding = _open(tap, holder_id)
    if holding.row.left_at:
        tap.say(Phrase("stores.fetched", name=holding.label), holding.id)
        holding.row.store({"left_at": ""})


@action(Right.PLAY, "stores.delete")
def delete(tap: Tap, holder_id: str) -> None:
    party, holding = _open(tap, holder_id)
    reach.check(tap, party, holding)
    actions.delete(tap, party, holding)
