from collections.abc import Sequence
from typing import Any

from django import forms
from django.http import HttpResponse
from django.utils.translation import gettext_lazy as _

from campaigns import access
from campaigns.access import Need, Right
from campaigns.scene import Seat
from campaigns.web.fields import Form, Text
from campaigns.web.pages import Visit, page
from campaigns.web.routes import to
from campaigns.web.taps import Tap, action
from rules import coins
from rules.phrases import Phrase, Refusal
from sheets.core import reach
from sheets.core.holdings import Holding, Party, Sheet
from sheets.core.loader import load_party
from sheets.core.saving import add_holder
from sheets.core.summaries import line_of
from sheets.models import HolderKind
from sheets.things.inventory.actions import counted_coins
from sheets.things.inventory.placing import ways_out
from sheets.things.loot import actions


class HoardForm(Form):
    name = Text(label=_("Name of a new hoard"))


class SharersForm(Form):
    def __init__(self, *args: Any, among: Sequence[Sheet]) -> None:
        super().__init__(*args)
        self.fields["sharers"] = forms.MultipleChoiceField(
            choices=[(sheet.id, sheet.id) for sheet in among],
            required=False,
            error_messages={"invalid_choice": _("Someone you chose is no longer with the party.")},
        )


@page(Right.RUN)
def show_hoards(visit: Visit) -> HttpResponse:
    party = load_party(visit.campaign)
    hoards = [each for each in party.holdings(visit) if each.row.kind == HolderKind.HOARD]
    context = {"lines": [line_of(party, each) for each in hoards], "form": HoardForm()}
    return visit.render("things/loot/_hoards.html", context)


@action(Right.RUN, "loot.prepare")
def prepare(tap: Tap) -> None:
    row = add_holder(tap, HolderKind.HOARD, name=tap.read(HoardForm)["name"], hidden=True)
    tap.require(Need.EDIT, row)
    tap.say(Phrase("loot.prepared", name=row.name), row.id)
    tap.goes_to = to(tap.campaign.id, "store", row.id)


@action(Right.RUN, "loot.reveal")
def reveal(tap: Tap, holder_id: str) -> None:
    hoard = load_party(tap.campaign).open(tap, holder_id, Need.EDIT)
    if not hoard.row.hidden:
        raise Refusal("loot.not_hidden", name=hoard.label)
    hoard.row.store({"hidden": False})
    tap.audience = access.EVERYONE
    # Its name stays out of the players' history, since an undo hides it again.
    tap.say(Phrase("loot.revealed"), hoard.id)
    tap.say(hoard.label, hoard.id, gm_only=True)


def _open(seat: Seat, holder_id: str) -> tuple[Party, Holding, list[Sheet]]:
    party = load_party(seat.campaign)
    source = reach.open_holder(seat, party, holder_id, Need.TAKE)
    if not actions.is_loot(source):
        raise Refusal("access.gone")
    return party, source, reach.travellers(party)


@page(Right.PLAY)
def split_form(visit: Visit, holder_id: str) -> HttpResponse:
    _party, source, present = _open(visit, holder_id)
    held = counted_coins(coins.all_coins(source.things))
    return visit.render(
        "things/loot/_split.html", {"id": source.id, "coins": held, "sharers": present}
    )


@action(Right.PLAY, "loot.split", preview=True)
def split(tap: Tap, holder_id: str) -> None:
    party, source, present = _open(tap, holder_id)
    chosen = tap.read(SharersForm, among=present)["sharers"]
    sharers = [party.sheet(tap, each.id, Need.HELP) for each in present if each.id in chosen]
    with ways_out(tap, pile=False) as overrule:
        actions.split_coins(tap, party, source, sharers, overrule=overrule)
