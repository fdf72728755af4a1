from django.utils.translation import gettext_lazy as _

from campaigns.wording import Words

WORDS: Words = {
    "rest.starts": _("%(name)s begins a rest: %(rest)s."),
    "rest.tries": _("%(name)s lies down to rest."),
    "rest.spends": _("%(name)s spends a hit die."),
    "rest.finishes": _("%(name)s finishes a rest: %(rest)s."),
    "rest.breaks_off": _("%(name)s breaks off a rest: %(rest)s."),
    "rest.roll_hit_die": _("Hit die for healing"),
    "rest.under_way": _("%(name)s is resting already (%(rest)s). Finish or break that off first."),
    "rest.called": _("The GM calls a rest: %(rest)s."),
    "rest.call_ended": _("The GM no longer waits for the rest to end."),
    "rest.nobody": _("Nobody is with the party. Mark a character as present first."),
    "rest.none": _("%(name)s is not resting. Begin a rest first."),
}
