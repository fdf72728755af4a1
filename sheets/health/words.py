from django.utils.translation import gettext_lazy as _

from campaigns.wording import Words

WORDS: Words = {
    "health.hurt": _("%(name)s takes %(amount)s damage."),
    "health.healed": _("%(name)s is healed by %(amount)s."),
    "health.shielded": _("The temporary HP of %(name)s change."),
    "health.exhausted": _("%(name)s grows more exhausted."),
    "health.relieved": _("%(name)s loses a level of exhaustion."),
    "health.tough_save": _("%(name)s fights off exhaustion."),
}
