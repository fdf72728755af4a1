from campaigns.access import Right
from campaigns.house_rules.forms import HouseRulesForm, settings_of
from campaigns.web.fields import Prefilled
from campaigns.web.forms import in_both_languages, spoken
from campaigns.web.pages import Visit, page
from campaigns.web.panels import Page, Panel
from campaigns.web.taps import Tap, action
from rules.phrases import Phrase


@page(Right.ENTER)
def show(visit: Visit) -> Page:
    context = {
        "settings": Prefilled(HouseRulesForm, settings_of(visit.campaign)),
        "can_edit": visit.has(Right.RUN),
    }
    return Page(
        "campaigns/house_rules/page.html",
        {},
        {"main": [Panel("campaigns/house_rules/_settings.html", context)]},
    )


@action(Right.RUN, "house_rules.change")
def change(tap: Tap) -> None:
    edits = tap.edits(HouseRulesForm, settings_of(tap.campaign))
    for name, value in edits.items():
        field = HouseRulesForm.base_fields[name]
        setting = in_both_languages(field.label)
        tap.say(Phrase("house_rules.changed", setting=setting, value=spoken(field, value)))
    tap.campaign.store(edits)
