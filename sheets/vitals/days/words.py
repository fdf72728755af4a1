from django.utils.translation import gettext_lazy as _

from campaigns.wording import Words

WORDS: Words = {
    "days.passed": _("A day passes. Day %(day)s begins."),
    "days.used": _("Used up: %(rations)s × food, %(drinks)s × water."),
    "days.short_of_food": _("%(name)s goes hungry."),
    "days.short_of_water": _("%(name)s goes thirsty."),
    "days.proposed": _("Exhaustion +%(levels)s for %(name)s waits for the GM."),
    "days.endured": _("%(name)s bears the thirst."),
    "days.waived": _("%(name)s is spared the exhaustion."),
    "days.filled_skins": _("The party fills all waterskins."),
    "days.skins_full": _("All waterskins in reach are full already."),
}
