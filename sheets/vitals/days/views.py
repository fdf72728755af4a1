from django.http import HttpResponse

from campaigns.access import Need, Right
from campaigns.web.pages import Visit, page
from campaigns.web.taps import Tap, action
from rules.character import Ability
from rules.checks import saving_throw
from rules.phrases import Phrase, Refusal
from rules.supplies import Supply
from sheets.core import reach
from sheets.core.holdings import Sheet
from sheets.core.loader import load_party, open_sheet
from sheets.core.riding import riding_on
from sheets.core.summaries import line_of
from sheets.models.holder import Shortage
from sheets.vitals.days import actions
from sheets.vitals.health.actions import exhaust

EVERYONE = "all"


@page(Right.RUN)
def day_form(visit: Visit) -> HttpResponse:
    party = load_party(visit.campaign)
    lines = [line_of(party, sheet) for sheet in reach.travellers(party)]
    return visit.render("vitals/days/_pass.html", {"lines": lines, "everyone": EVERYONE})


@action(Right.RUN, "days.pass_day", preview=True)
def pass_day(tap: Tap) -> None:
    """The fields `food` and `water` list who need not use their own."""
    tap.acts_on(tap.campaign.day)
    party = load_party(tap.campaign)
    named = {supply: set(tap.data.getlist(supply)) for supply in Supply}
    provided = {
        sheet.id: frozenset(supply for supply in Supply if named[supply] & {sheet.id, EVERYONE})
        for sheet in reach.travellers(party)
    }
    actions.pass_day(tap, party, provided)


@action(Right.RUN, "days.fill_all_skins")
def fill_all_skins(tap: Tap) -> None:
    actions.fill_all_skins(tap, load_party(tap.campaign))


def _answered(tap: Tap, shortage_id: str) -> tuple[Sheet, Shortage]:
    shortage = tap.find(Shortage, shortage_id)
    sheet = open_sheet(tap, shortage.holder_id, Need.EDIT)
    shortage.delete()
    return sheet, shortage


@action(Right.RUN, "days.confirm")
def confirm(tap: Tap, shortage_id: str) -> None:
    sheet, shortage = _answered(tap, shortage_id)
    exhaust(tap, sheet, shortage.levels)
    tap.say(Phrase(f"days.short_of_{shortage.supply}", name=sheet.label), sheet.id)


@action(Right.RUN, "days.roll_save")
def roll_save(tap: Tap, shortage_id: str) -> None:
    sheet, shortage = _answered(tap, shortage_id)
    if shortage.dc is None:
        raise Refusal("access.gone")
    with riding_on(tap, sheet) as riding:
        made, told = riding.save("thirst", lambda now: saving_throw(now, Ability.CON, shortage.dc))
        if made:
            tap.say(Phrase("days.endured", name=sheet.label), sheet.id)
        else:
            exhaust(tap, sheet, shortage.levels)
        for phrase in told:
            tap.say(phrase, sheet.id)


@action(Right.RUN, "days.waive")
def waive(tap: Tap, shortage_id: str) -> None:
    sheet, _shortage = _answered(tap, shortage_id)
    tap.say(Phrase("days.waived", name=sheet.label), sheet.id)
