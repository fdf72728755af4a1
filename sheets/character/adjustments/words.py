from django.utils.translation import gettext_lazy as _

from campaigns.wording import Words

WORDS: Words = {
    "adjust.added": _("%(name)s: %(what)s (%(change)s) applies."),
    "adjust.on": _("%(name)s: %(what)s applies."),
    "adjust.off": _("%(name)s: %(what)s ends."),
    "adjust.removed": _("%(name)s: %(what)s was removed."),
    "adjust.boon_added": _("%(item)s gives %(change)s while it is worn or held."),
    "adjust.boon_removed": _("%(item)s no longer gives %(change)s."),
    "adjust.no_magic": _("Coins and rations carry no magic. Make up an item instead of %(item)s."),
    "adjust.nobody_attunes": _("Only a character can attune. Give %(item)s to one first."),
    "adjust.attuned": _("%(name)s attunes to %(item)s."),
    "adjust.unattuned": _("%(name)s ends the attunement to %(item)s."),
}
