from collections import Counter

from django.http import HttpResponse
from django.utils.translation import gettext_lazy as _

from campaigns.access import Need, Right
from campaigns.web.fields import Flag, Form
from campaigns.web.pages import Visit, page
from campaigns.web.taps import Tap, action
from rules.character import Ability
from rules.checks import saving_throw
from rules.exhaustion import DEADLY_LEVEL
from rules.phrases import Phrase, Refusal
from sheets.core import reach
from sheets.core.holdings import Sheet
from sheets.core.loader import load_party, open_sheet
from sheets.core.riding import riding_on
from sheets.core.rolling import say_all
from sheets.core.summaries import line_of
from sheets.models import HolderKind
from sheets.models.holder import Shortage
from sheets.vitals.clock.forms import Amount, catering_of
from sheets.vitals.days import actions
from sheets.vitals.health.actions import exhaust


class JourneyForm(Form):
    days = Amount(_("Days, each until dawn"), default=1)
    feed = Flag(label=_("The animals need feed"), help_text=_("One portion each, at every dawn."))


@page(Right.RUN)
def day_form(visit: Visit) -> HttpResponse:
    party = load_party(visit.campaign)
    context = {
        "lines": [line_of(party, sheet) for sheet in reach.travellers(party)],
        "form": JourneyForm(initial={"days": 1, "feed": visit.campaign.feeds_animals}),
        "has_animals": any(row.kind == HolderKind.ANIMAL for row in party.rows.values()),
    }
    return visit.render("vitals/days/_pass.html", context)


@action(Right.RUN, "days.pass_day", preview=True)
def pass_day(tap: Tap) -> None:
    """With `feed_asked`, `feed` holds for later dawns too."""
    tap.acts_on(tap.campaign.day)
    data = tap.read(JourneyForm)
    if "feed_asked" in tap.data:
        tap.campaign.store({"feeds_animals": data["feed"]})
    actions.pass_days(tap, data["days"], catering_of(tap))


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
        say_all(tap, sheet, told)


@action(Right.RUN, "days.waive")
def waive(tap: Tap, shortage_id: str) -> None:
    sheet, _shortage = _answered(tap, shortage_id)
    tap.say(Phrase("days.waived", name=sheet.label), sheet.id)


def _all_answered(tap: Tap) -> dict[str, int]:
    """The levels by traveller, which no longer wait. Those that allow a save count too."""
    ids = [sheet.id for sheet in reach.travellers(load_party(tap.campaign))]
    rows = Shortage.objects.filter(campaign=tap.campaign, holder_id__in=ids)
    levels: Counter[str] = Counter()
    for row in rows.order_by("holder__position"):
        levels[row.holder_id] += row.levels
    if not levels:
        raise Refusal("access.gone")
    rows.delete()
    return levels


@action(Right.RUN, "days.confirm_all")
def confirm_all(tap: Tap) -> None:
    for holder_id, levels in _all_answered(tap).items():
        exhaust(tap, open_sheet(tap, holder_id), min(levels, DEADLY_LEVEL))


@action(Right.RUN, "days.waive_all")
def waive_all(tap: Tap) -> None:
    for holder_id in _all_answered(tap):
        tap.say(Phrase("days.waived", name=open_sheet(tap, holder_id).label), holder_id)
