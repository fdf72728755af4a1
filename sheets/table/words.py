from django.utils.translation import gettext_lazy as _

from campaigns.wording import Words

WORDS: Words = {
    "demo.furnished": _("The party sets out on the Salt Road."),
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
