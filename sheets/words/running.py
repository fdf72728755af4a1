"""Effects that run."""

from django.utils.translation import gettext_lazy as _

from campaigns.wording import Words

WORDS: Words = {
    "running.begins": _("%(name)s is under an effect: %(what)s."),
    "running.begins_for": _("%(name)s is under an effect: %(what)s (%(time)s)."),
    "running.ends": _("%(what)s ends for %(name)s."),
    "running.too_many": _("%(name)s has %(most)s effects running. End one first."),
    "running.out_of_reach": _("%(what)s cannot affect that target. Choose another."),
    "running.concentration_gone": _("The concentration that held this effect has ended."),
}
