from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaigns.wording import Words, word

WORDS: Words = {
    "call.kind_defense": pgettext_lazy("call", "Defense"),
    "call.kind_save": pgettext_lazy("call", "Save"),
    "call.kind_check": pgettext_lazy("call", "Check"),
    "call.dice_app": pgettext_lazy("call", "The app rolls"),
    "call.dice_average": pgettext_lazy("call", "The average"),
    "call.dice_real": pgettext_lazy("call", "My own dice"),
    "call.made": pgettext_lazy("call", "Success"),
    "call.failed": pgettext_lazy("call", "Failure"),
    "call.defended": pgettext_lazy("call", "Defended"),
    "call.mega": "MegaCrit",
    "call.damage": _("Damage"),
    "call.cause": lambda cause: f"{word(cause)}.",
    "call.part": "%(amount)s %(type)s",
    "call.part_changed": "%(part)s (%(steps)s)",
    "call.answered": "%(name)s, %(roll)s: %(result)s.",
    "call.asked": _("The GM calls for a roll from %(names)s: %(roll)s."),
    "call.offered": _("Damage to take: %(amount)s, from %(parts)s."),
    "call.struck": _("The GM rolls the damage for %(name)s."),
    "call.dismissed": _("%(name)s sets a call aside."),
    "call.cleared": _("The call is closed."),
    "call.no_target": _("Choose who has to roll."),
    "call.moved_on": _("That call has been answered or withdrawn in the meantime."),
    "call.too_many": _("At most %(most)s calls can wait at once. Close some first."),
}
