from django.utils.translation import gettext_lazy as _

from campaigns.wording import Words

WORDS: Words = {
    "spells.cantrips": _("Cantrips"),
    "spells.cast": _("%(name)s casts %(spell)s (%(way)s)"),
    "spells.dice": _("Its dice: %(dice)s"),
    "spells.of_class": _("%(roll)s (%(source)s)"),
    "spells.rolled": _("%(name)s rolls for %(spell)s"),
    "spells.learned": _("%(name)s learns %(spell)s"),
    "spells.known_already": _("%(spell)s is in the spellbook already."),
    "spells.forgotten": _("%(name)s strikes %(spell)s from the spellbook"),
    "spells.prepared": _("%(name)s prepares %(spell)s"),
    "spells.unprepared": _("%(name)s no longer has %(spell)s prepared"),
    "spells.slot_spent": _("%(name)s spends: %(slot)s"),
    "spells.slot_regained": _("%(name)s regains: %(slot)s"),
    "spells.nothing_to_roll": _("%(spell)s has nothing to roll."),
    "spells.against_save": _("%(roll)s against %(save)s"),
    "spells.aimed": _("%(roll)s, on %(target)s"),
    "spells.numbered": _("%(roll)s (%(number)s of %(of)s)"),
    "spells.lands": _("It lands on %(target)s."),
    "spells.resisted": _("%(target)s resists."),
    "spells.if_resisted": _("Whoever resists takes %(amount)s."),
    "concentration.begun": _("Concentrating on %(spell)s."),
    "concentration.ended": _("%(name)s no longer concentrates on %(spell)s."),
    "concentration.kept": _("%(name)s keeps concentration on %(spell)s."),
    "concentration.owed": _("%(spell)s needs a concentration save, DC %(dc)s."),
    "concentration.no_save": _("No concentration save is waiting."),
    "concentration.none": _("%(name)s is not concentrating on anything."),
}
