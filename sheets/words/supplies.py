"""Coins, food, water and resource dice."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

from campaigns.wording import Words

WORDS: Words = {
    "coins.copper": ngettext_lazy("%(count)s copper coin", "%(count)s copper coins", "count"),
    "coins.silver": ngettext_lazy("%(count)s silver coin", "%(count)s silver coins", "count"),
    "coins.electrum": ngettext_lazy("%(count)s electrum coin", "%(count)s electrum coins", "count"),
    "coins.gold": ngettext_lazy("%(count)s gold coin", "%(count)s gold coins", "count"),
    "coins.platinum": ngettext_lazy("%(count)s platinum coin", "%(count)s platinum coins", "count"),
    "coins.short": _(
        "That costs %(price)s, and you are %(missing)s short. Get more coins or agree on a lower "
        "price."
    ),
    "coins.nobody": _("There is nobody to share with. Choose at least one character."),
    "coins.unreadable": _(
        "Enter an amount in whole coins, such as 12, 2.5 or 3 gp 5 sp. A number alone is gold."
    ),
    "coins.negative": _("An amount cannot be negative. Enter 0 or more."),
    "coins.bad_count": _(
        "Enter from 0 to %(most)s of each coin: copper, silver, electrum, gold or platinum."
    ),
    "supplies.no_food": _("No ration is left. Buy some or ask the party."),
    "supplies.no_water": _("No water is left. Fill a waterskin or ask the party."),
    "supplies.box_full": _("The ration box has no room. Refill it after a meal."),
    "supplies.skin_full": _("The waterskin has no room. Refill it after a drink."),
    "supplies.no_spare_food": _(
        "No rations are stowed in your containers. Buy some or take them from the party."
    ),
    "supplies.no_spare_water": _(
        "No other waterskin has water to pour in. Fill up where there is water."
    ),
    "supplies.no_skin": _(
        "No waterskin there has room for more. Hand over a whole waterskin instead."
    ),
    "trade.coins": _("Coins are not bought or sold. Receive or spend them in the purse."),
    "trade.not_empty": _("%(name)s still holds something. Empty it first."),
    "trade.no_price": _("%(name)s has no list price. Enter the price that the GM names."),
    "trade.no_refill": _("%(name)s cannot be refilled to that. Choose a larger die from the list."),
    "resource.unknown_die": _("That is no resource die. Choose one of these: %(dice)s."),
    "resource.empty": _("Nothing is left of it. Have it refilled or take a new stack."),
    "resource.bad_face": _("A %(die)s shows 1 to %(sides)s. Enter what you rolled."),
    "resource.bad_count": _("Enter from 0 to %(most)s pieces of ammunition."),
    "resource.past_full_stack": _(
        "%(name)s: a stack of ammunition never passes a d12. Start another stack."
    ),
    "resource.no_listed_price": _(
        "There is no listed price from %(die)s to %(target)s. Ask the GM to name one."
    ),
}
