from django.utils.translation import gettext_lazy as _

from campaigns.wording import Words

WORDS: Words = {
    "health.hurt": _("%(name)s takes %(amount)s damage."),
    "health.hurt_after": _("%(name)s takes %(amount)s damage (%(steps)s)."),
    "health.found_dead": _("%(name)s is already dead."),
    "health.healing": _("Healing"),
    "health.paid": _("%(name)s spends: %(cost)s."),
    "health.treats": _("%(healer)s treats %(name)s."),
    "health.kit_used": _("%(name)s uses the healer's kit. Uses left: %(uses)s."),
    "health.examines": _("%(healer)s examines %(name)s."),
    "health.restores": _("%(healer)s casts a Restoration on %(name)s."),
    "health.healed": _("%(name)s is healed by %(amount)s."),
    "health.shielded": _("The temporary HP of %(name)s change."),
    "health.exhausted": _("%(name)s grows more exhausted."),
    "health.relieved": _("%(name)s loses a level of exhaustion."),
    "health.tough_save": _("%(name)s fights off exhaustion."),
}
