from django.utils.translation import gettext_lazy as _

from campaigns.wording import Words

WORDS: Words = {
    "check.rolled": _("%(name)s, %(roll)s: %(sum)s"),
    "check.failed": _("%(name)s, %(roll)s: fails without a roll (%(cause)s)."),
    "check.inspired": _("%(name)s has inspiration."),
    "check.uninspired": _("%(name)s spends their inspiration."),
    "check.modifier": _("The modifier is %(modifier)s: the score less 10, halved, rounded down."),
    "check.passive": _("The penalty die never counts for a passive score."),
}
