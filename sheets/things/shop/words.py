from django.utils.translation import gettext_lazy as _

from campaigns.wording import Words

WORDS: Words = {
    "shop.bought": _("%(name)s buys %(item)s for %(price)s."),
    "shop.sold": _("%(name)s sells %(item)s for %(price)s."),
    "shop.refilled": _("%(item)s: refilled from %(die)s to %(target)s for %(price)s."),
    "shop.altered": _("%(item)s: altered to size %(size)s for %(price)s."),
    "shop.money_now": _("%(name)s then has %(money)s."),
}
