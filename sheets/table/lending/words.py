from django.utils.translation import gettext_lazy as _

from campaigns.wording import Words

WORDS: Words = {
    "lending.handed_over": _("%(name)s has a new player: %(player)s."),
    "lending.lent": _("%(name)s is lent to %(player)s for the evening."),
    "lending.returned": _("%(name)s is no longer lent."),
    "lending.own_already": _("%(name)s belongs to %(player)s already. Choose another player."),
    "lending.not_lent": _("%(name)s is not lent to anyone."),
}
