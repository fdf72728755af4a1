from django.utils.translation import gettext_lazy as _

from campaigns.wording import Words

WORDS: Words = {
    "resources.no_die": _("%(item)s has no resource die. Give it one first."),
    "resources.shrinks_on": _("A 1 or 2 shrinks the die."),
    "resources.holds": _("%(name)s, %(item)s: a %(face)s, so the %(die)s stays."),
    "resources.shrinks": _("%(name)s, %(item)s: %(before)s → %(after)s."),
    "resources.one_left": _("%(name)s, %(item)s: one last use is left."),
    "resources.used_up": _("%(name)s, %(item)s: used up."),
    "resources.set": _("%(name)s, %(item)s: the resource die is now %(die)s."),
    "resources.removed": _("%(name)s, %(item)s: no resource die any more."),
    "resources.bundled": _("%(name)s, %(item)s: %(count)s loose pieces make %(dice)s."),
}
