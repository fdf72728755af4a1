from django.utils.translation import gettext_lazy as _

from campaigns.wording import Words

WORDS: Words = {
    "defense.total": _("%(name)s rolls %(total)s to defend."),
    "defense.avoided": _("%(name)s fends off the attack with %(total)s."),
    "defense.hit": _("%(name)s is hit: %(total)s is not enough."),
    "defense.critical": _("A critical hit against %(name)s!"),
    "defense.mega": _("A MegaCrit against %(name)s!"),
    "defense.helpless": _("Against the helpless, every hit from within 5 ft is critical."),
    "defense.damage": _("Critical damage"),
    "defense.explained": _(
        "Roll d20 + AC against %(base)s + the attack bonus. A tie defends, a 20 always does, "
        "and a 1 is a critical hit."
    ),
    "saving_attack.total": _("%(name)s rolls a saving attack of %(total)s."),
    "saving_attack.lands": _("The saving attack of %(name)s lands with %(total)s."),
    "saving_attack.fails": _("The saving attack of %(name)s fails with %(total)s."),
    "saving_attack.no_dc": _("%(name)s has no spell save DC. Give a class a spellcasting ability."),
    "saving_attack.explained": _(
        "Roll d20 + your spell save DC against %(base)s + the target's save bonus, once for each "
        "target. A tie lands; 1 and 20 are nothing special."
    ),
    "opposed.need": _("You need a %(face)s or more on the d20."),
    "opposed.need_and_penalty": _(
        "You need a %(face)s or more on the d20, and %(dc)s in all after the d%(sides)s."
    ),
    "opposed.hopeless": _("Not even a 20 is enough."),
    "free_roll.label": _("Free roll"),
    "free_roll.rolled": _("%(name)s rolls %(dice)s: %(total)s"),
    "free_roll.secret": _("Only the GM sees this roll."),
}
