from django.utils.translation import gettext_lazy as _

from campaigns.wording import Words

WORDS: Words = {
    "attendance.present": _("with the party"),
    "attendance.absent": _("absent"),
    "attendance.retired": _("retired"),
    "attendance.now_present": _("%(name)s is with the party again."),
    "attendance.now_absent": _("%(name)s is absent."),
    "attendance.now_retired": _("%(name)s retires."),
}
