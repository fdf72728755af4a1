from django.utils.translation import gettext_lazy as _

from campaigns.access import Right
from campaigns.web.menu import MenuEntry

ENTRIES = [MenuEntry(65, _("Graveyard"), "graveyard", Right.SEE_PARTY, "skull")]
