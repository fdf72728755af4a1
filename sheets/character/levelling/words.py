from django.utils.translation import gettext_lazy as _

from campaigns.wording import Words

WORDS: Words = {
    "levelling.reached": _("%(name)s reaches level %(level)s: %(what)s."),
    "levelling.die": _("HP for the new level"),
    "levelling.hp_rolled": _("Maximum HP: %(before)s → %(after)s (the d%(sides)s shows %(face)s)."),
    "levelling.hp_average": _("Maximum HP: %(before)s → %(after)s (%(face)s for the d%(sides)s)."),
    "levelling.moved": _("%(name)s is level %(level)s by now. Close this and look at the sheet."),
    "levelling.which_class": _("Type the name of the new class."),
    "levelling.xp": _("%(name)s: XP %(before)s → %(after)s."),
    "levelling.due": _("That is enough for level %(level)s."),
}
