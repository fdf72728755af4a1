"""Effects that run."""

from django.utils.translation import gettext_lazy as _

from campaigns.wording import Words

WORDS: Words = {
    "running.for_the_rest": _("%(what)s adds to a hit die for: %(names)s."),
    "running.begins": _("%(name)s is under an effect: %(what)s."),
    "running.begins_for": _("%(name)s is under an effect: %(what)s (%(time)s)."),
    "running.ends": _("%(what)s ends for %(name)s."),
    "running.used": _("%(name)s uses: %(what)s."),
    "running.on_nobody": _("Nobody was chosen, so no number changes."),
    "running.only_the_first": _("%(what)s lasts only on the first targets: %(most)s at most."),
    "running.despite_the_miss": _("Despite the miss: %(amount)s damage."),
    "running.concentrating": _("Concentrating: %(spell)s"),
    "running.no_target": _("Choose whom it is for."),
    "running.no_condition": _("Choose a condition, or give your own a name."),
    "running.too_many": _("%(name)s has %(most)s effects running. End one first."),
    "running.out_of_reach": _("%(what)s cannot affect that target. Choose another."),
    "running.concentration_gone": _("The concentration that held this effect has ended."),
}
