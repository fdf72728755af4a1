from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaigns.wording import Words

WORDS: Words = {
    "coin.pp": pgettext_lazy("coin", "Platinum"),
    "coin.gp": pgettext_lazy("coin", "Gold"),
    "coin.ep": pgettext_lazy("coin", "Electrum"),
    "coin.sp": pgettext_lazy("coin", "Silver"),
    "coin.cp": pgettext_lazy("coin", "Copper"),
    "supplies.used_food": _("%(name)s eats a ration. Left: %(left)s."),
    "supplies.used_water": _("%(name)s drinks. Left: %(left)s."),
    "supplies.refilled_food": _("%(name)s refills the ration box."),
    "supplies.refilled_water": _("%(name)s refills the waterskin."),
    "supplies.filled_skins": _("%(name)s fills every waterskin."),
    "supplies.spent": _("%(name)s spends: %(coins)s."),
    "supplies.no_amount": _("Enter how many of at least one kind of coin."),
}
