"""Short, long and full rests."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy, pgettext_lazy

from campaigns.wording import Words

WORDS: Words = {
    "rest.short": pgettext_lazy("rest", "Short rest"),
    "rest.long": pgettext_lazy("rest", "Long rest"),
    "rest.full": pgettext_lazy("rest", "Full rest"),
    "rest.short_takes": pgettext_lazy("rest", "10 minutes"),
    "rest.long_takes": pgettext_lazy("rest", "8 hours"),
    "rest.full_takes": pgettext_lazy("rest", "1 to 2 days somewhere safe"),
    "rest.began": _("%(rest)s begun."),
    "rest.ended": _("%(rest)s finished."),
    "rest.cannot_begin": _("The rest cannot begin: only the conscious and the stable can rest."),
    "rest.hit_die": pgettext_lazy("reason", "d%(sides)s"),
    "rest.durable": pgettext_lazy("reason", "Durable"),
    "rest.spent_to_heal": _("A hit die (d%(sides)s) shows %(face)s and heals up to %(healing)s."),
    "rest.spent_to_recover": _("A hit die (d%(sides)s) is spent against exhaustion."),
    "rest.dice_back": _("Hit dice back: %(dice)s."),
    "rest.slots_back": ngettext_lazy(
        "One spell slot returns.", "%(count)s spell slots return.", "count"
    ),
    "rest.pact_slots_back": ngettext_lazy(
        "One pact slot returns.", "%(count)s pact slots return.", "count"
    ),
    "rest.temp_hp_ended": _("Temporary HP end."),
    "rest.all_back": _("No exhaustion, and all %(hp)s HP."),
    "rest.hp_full": _("HP are full already, so keep the hit die."),
    "rest.no_die_left": _(
        "No d%(sides)s hit die is left. Hit dice return at the end of a long or full rest."
    ),
    "rest.no_dice_needed": _("A full rest needs no hit dice. Finish it and everything comes back."),
    "rest.cap_reached": ngettext_lazy(
        "This rest removes one level of exhaustion at most. More has to wait for the next.",
        "This rest removes %(count)s levels of exhaustion at most. More has to wait for the next.",
        "count",
    ),
    "rest.bad_pick": _("Pick only hit dice that are spent, and %(most)s at most."),
    "rest.dying": _("%(name)s is dying and cannot go on resting. Heal or stabilize them first."),
}
