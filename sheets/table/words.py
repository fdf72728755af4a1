from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaigns.wording import Words

WORDS: Words = {
    "demo.furnished": _("The party sets out on the Salt Road."),
    "debt.party": _("The party"),
    "debt.to_the_party": pgettext_lazy("is owed or paid", "the party"),
    "debt.owes": _("%(debtor)s owes %(creditor)s %(money)s."),
    "debt.reason": _("For: %(reason)s"),
    "debt.paid": _("%(debtor)s pays %(creditor)s %(money)s."),
    "debt.settled": _("The debt is settled."),
    "debt.left": _("%(money)s of the debt is left."),
    "debt.struck": _("Struck off: %(what)s"),
    "debt.same_sides": _("Choose two different sides, at least one of them in the party."),
    "debt.nameless": _("Type the name of whoever is not in the party."),
    "debt.three_sides": _("Choose “Someone else” for one side, or leave the name blank."),
    "debt.nothing": _("Enter an amount above 0."),
    "debt.bad_part": _("Pay more than nothing and at most what is owed: %(money)s."),
    "debt.short": _("%(name)s: %(missing)s too little for that. Pay a part, or get more coins."),
    "debt.too_many": _("A campaign holds %(most)s debts at most. Settle or strike off an old one."),
    "purse.common_in": _("%(name)s pays %(money)s into the common purse."),
    "purse.common_out": _("%(name)s takes %(money)s from the common purse."),
    "lending.handed_over": _("%(name)s has a new player: %(player)s."),
    "lending.lent": _("%(name)s is lent to %(player)s for the evening."),
    "lending.returned": _("%(name)s is no longer lent."),
    "lending.own_already": _("%(name)s belongs to %(player)s already. Choose another player."),
    "lending.not_lent": _("%(name)s is not lent to anyone."),
    "attendance.present": _("with the party"),
    "attendance.absent": _("absent"),
    "attendance.retired": _("retired"),
    "attendance.now_present": _("%(name)s is with the party again."),
    "attendance.now_absent": _("%(name)s is absent."),
    "attendance.now_retired": _("%(name)s retires."),
}
