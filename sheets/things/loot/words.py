from django.utils.translation import gettext_lazy as _

from campaigns.wording import Words

WORDS: Words = {
    "loot.prepared": _("A hoard is prepared, unseen: %(name)s."),
    "loot.revealed": _("The party finds loot."),
    "loot.not_hidden": _("%(name)s is in plain sight already."),
    "loot.split": _("%(coins)s each for %(names)s."),
    "loot.remainder": _("Left over in %(name)s: %(coins)s."),
    "loot.too_few": _("%(name)s has too few coins to go round. Give them out one by one."),
}
