"""Dice, d20 tests and minions."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy, pgettext_lazy

from campaigns.wording import Words

WORDS: Words = {
    "dice.sum": _("%(sum)s = %(total)s"),
    "dice.unreadable": _("“%(text)s” is not a roll. Write it like 2d6+1d4+3."),
    "dice.too_long": _("A roll can be %(most)s characters long at most. Shorten it."),
    "dice.too_many": _("One roll takes %(most)s dice at most. Split it up."),
    "dice.too_many_sides": _("The largest die is a d%(most)s."),
    "dice.number_too_large": _("A roll can add or subtract %(most)s at most."),
    "dice.wrong_count": _(
        "Dice needed: %(wanted)s. Dice entered: %(given)s. Enter one number for each die."
    ),
    "dice.no_such_face": _(
        "A d%(sides)s cannot show %(face)s. Enter a number from 1 to %(sides)s."
    ),
    "edge.normal": pgettext_lazy("edge", "Normal"),
    "edge.advantage": pgettext_lazy("edge", "Advantage"),
    "edge.disadvantage": pgettext_lazy("edge", "Disadvantage"),
    "roll.check": pgettext_lazy("roll", "%(ability)s check"),
    "roll.save": pgettext_lazy("roll", "%(ability)s save"),
    "roll.initiative": pgettext_lazy("roll", "Initiative"),
    "roll.medicine": pgettext_lazy("roll", "%(ability)s (Medicine)"),
    "roll.recovery": pgettext_lazy("roll", "CON save to recover"),
    "roll.verdict": "%(result)s: %(name)s, %(roll)s.",
    "roll.tough": pgettext_lazy("roll", "Tough save"),
    "roll.concentration": pgettext_lazy("roll", "Concentration save"),
    "roll.defense": pgettext_lazy("roll", "Defense roll"),
    "roll.saving_attack": pgettext_lazy("roll", "Saving attack"),
    "roll.chosen": _("chosen for this roll"),
    "roll.opponent": _("the opponent has %(edge)s"),
    "roll.advantage": _("Advantage: %(causes)s."),
    "roll.disadvantage": _("Disadvantage: %(causes)s."),
    "roll.cancelled": _("Advantage and disadvantage cancel out."),
    "roll.steady": _("%(cause)s: the disadvantage does not count."),
    "roll.highest": _("%(cause)s: %(dice)s at its highest."),
    "roll.reliable": _("Reliable Talent: the d20 counts as %(face)s at least."),
    "roll.penalty": _("Exhaustion takes off a d%(sides)s."),
    "roll.auto_fail": _("Fails whatever the die shows: %(cause)s."),
    "roll.sum_of_two": _("%(sum)s = %(total)s (%(edge)s: %(d20s)s)"),
    "roll.medicine_ability": _("Treating the dying takes DEX or INT. Choose one of the two."),
    "roll.expression": _("%(roll)s, %(dice)s: %(sum)s."),
    "roll.mega_die": _("Critical hit! Roll a second d20"),
    "roll.mega_on": _("A MegaCrit on: %(faces)s."),
    "roll.mega": _("The second d20 shows %(face)s: MegaCrit! The doubled dice show their maximum."),
    "roll.not_mega": _("The second d20 shows %(face)s: no MegaCrit. The dice are doubled."),
    "roll.critical_dice": _("%(plain)s becomes %(critical)s."),
    "roll.needs_a_d20": _("Advantage and disadvantage need a roll that starts with one d20."),
    "resource.not_ammunition": _("%(item)s is no ammunition. Choose its die instead."),
    "resource.counted": _("Coins and rations are counted, so %(item)s cannot have a die."),
    "outcome.avoided": pgettext_lazy("outcome", "Miss"),
    "outcome.hit": pgettext_lazy("outcome", "Hit"),
    "outcome.critical": pgettext_lazy("outcome", "Critical hit"),
    "minion.attack": pgettext_lazy("minion", "An attack"),
    "minion.failed_save": pgettext_lazy("minion", "A failed save"),
    "minion.other": pgettext_lazy("minion", "Other damage"),
    "minion.none_fall": _("No minion falls."),
    "minion.fall": ngettext_lazy(
        "%(chain)s: one minion falls.", "%(chain)s: %(count)s minions fall.", "count"
    ),
    "minion.bad_numbers": _(
        "A minion has at least 1 HP, and neither damage nor the number in reach can be negative."
    ),
}
