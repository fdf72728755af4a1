from django.utils.translation import gettext_lazy as _

from campaigns.wording import Words

WORDS: Words = {
    "blank_store.stash": _("Stash"),
    "blank_store.familiar": _("Familiar"),
    "blank_store.animal": _("Animal"),
    "blank_store.vehicle": _("Vehicle"),
    "stores.made": _("New with the party: %(name)s."),
    "stores.left": _("%(name)s stays behind: %(place)s."),
    "stores.fetched": _("%(name)s is in reach again."),
    "stores.deleted": _("%(name)s is gone."),
    "stores.unloaded": _("Its load lies on the party's pile."),
}
