from django.utils.translation import gettext_lazy as _

from campaigns.wording import Words

WORDS: Words = {
    "explain.limits": _("Above %(limit)s: Encumbered. The maximum is %(maximum)s."),
    "explain.fine": _("Within the limit: nothing slows you down."),
    "explain.encumbered": _(
        "Encumbered: half speed, and disadvantage on checks, attacks and saves "
        "that use STR, DEX or CON."
    ),
    "explain.overloaded": _("Past the maximum: Encumbered with speed 0, until something goes."),
    "explain.no_penalty": _("No exhaustion, so no penalty die."),
    "explain.penalty": _(
        "At exhaustion %(level)s you roll a d%(sides)s with each d20 test and subtract it. "
        "Death saves and recovery saves are spared."
    ),
    "explain.effects": _("Besides: %(effects)s."),
}
