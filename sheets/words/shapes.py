"""Beasts' forms, companions and sorcery points."""

from django.utils.translation import gettext_lazy as _

from campaigns.wording import Words

WORDS: Words = {
    "beast.attacks": _("%(count)s attacks in one action"),
    "beast.climb": _("climbs %(feet)s ft"),
    "beast.swim": _("swims %(feet)s ft"),
    "beast.fly": _("flies %(feet)s ft"),
    "form.lost": _("%(beast)s: %(amount)s HP lost, %(hp)s left."),
    "shape.taken": _("%(name)s takes a form: %(beast)s."),
    "shape.left": _("%(name)s changes back."),
    "shape.none": _("%(name)s has no form to take now. That needs Wild Shape or Polymorph."),
    "shape.not_open": _("That form is not open at this level: %(beast)s. Choose another."),
    "sorcery.made": _("%(name)s makes a slot of level %(level)s from %(points)s points."),
    "sorcery.burnt": _("%(name)s gets sorcery points for: %(slot)s."),
    "attendance.companion": _("companion"),
    "attendance.now_companion": _("%(name)s is a companion now, and eats and earns nothing."),
}
