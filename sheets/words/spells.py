"""Spells, their figures and their slots."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy, npgettext_lazy, pgettext_lazy

from campaigns.wording import Words

WORDS: Words = {
    "spell.cantrip": pgettext_lazy("spell", "Cantrip"),
    "spell.level": pgettext_lazy("spell", "Level %(level)s"),
    "spell.barred": _("%(name)s cannot cast spells while this lasts: %(cause)s."),
    "spell.wrong_slot": _(
        "%(name)s cannot be cast that way. Choose a slot of its level or higher."
    ),
    "spell.unprepared": _("%(name)s is not prepared. Prepare it in the spellbook."),
    "spell.no_patient": _("Choose whom the spell is for."),
    "spell.too_many_targets": _("Too many targets for %(name)s. Choose %(most)s at most."),
    "area.sphere": _("Sphere, %(a)s ft radius"),
    "area.circle": _("Circle, %(a)s ft radius"),
    "area.radius": _("%(a)s ft around you"),
    "area.cone": _("Cone, %(a)s ft"),
    "area.cube": _("Cube, %(a)s ft"),
    "area.square": _("Square, %(a)s ft"),
    "area.line": _("Line, %(a)s × %(b)s ft"),
    "area.wall": _("Wall, %(a)s ft long, %(b)s ft high"),
    "area.cylinder": _("Cylinder, %(a)s ft radius, %(b)s ft high"),
    "slot.plain": _("Level %(level)s slot"),
    "slot.pact": _("Level %(level)s pact slot"),
    "slot.ritual": _("As a ritual"),
    "slot.free": _("Without a slot"),
    "slot.unknown": _("This character has no such spell slot."),
    "slot.none_left": _("%(slot)s: none is left. Choose another, or rest."),
    "slot.none_spent": _("%(slot)s: none is spent."),
    "school.abjuration": pgettext_lazy("school", "Abjuration"),
    "school.conjuration": pgettext_lazy("school", "Conjuration"),
    "school.divination": pgettext_lazy("school", "Divination"),
    "school.enchantment": pgettext_lazy("school", "Enchantment"),
    "school.evocation": pgettext_lazy("school", "Evocation"),
    "school.illusion": pgettext_lazy("school", "Illusion"),
    "school.necromancy": pgettext_lazy("school", "Necromancy"),
    "school.transmutation": pgettext_lazy("school", "Transmutation"),
    "measure.action": ngettext_lazy("%(count)s action", "%(count)s actions", "count"),
    "measure.bonus_action": ngettext_lazy(
        "%(count)s bonus action", "%(count)s bonus actions", "count"
    ),
    "measure.reaction": ngettext_lazy("%(count)s reaction", "%(count)s reactions", "count"),
    "measure.round": npgettext_lazy("measure", "%(count)s round", "%(count)s rounds", "count"),
    "measure.minute": npgettext_lazy("measure", "%(count)s minute", "%(count)s minutes", "count"),
    "measure.hour": npgettext_lazy("measure", "%(count)s hour", "%(count)s hours", "count"),
    "measure.day": npgettext_lazy("measure", "%(count)s day", "%(count)s days", "count"),
    "measure.feet": pgettext_lazy("measure", "%(count)s ft"),
    "measure.mile": npgettext_lazy("measure", "%(count)s mile", "%(count)s miles", "count"),
    "measure.self": pgettext_lazy("measure", "Self"),
    "measure.touch": pgettext_lazy("measure", "Touch"),
    "measure.sight": pgettext_lazy("measure", "Sight"),
    "measure.unlimited": pgettext_lazy("measure", "Unlimited"),
    "measure.special": pgettext_lazy("measure", "Special"),
    "measure.instantaneous": pgettext_lazy("measure", "Instantaneous"),
    "measure.until_dispelled": pgettext_lazy("measure", "Until dispelled"),
}
