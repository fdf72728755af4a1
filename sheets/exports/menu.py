from django.utils.translation import gettext_lazy as _

from campaigns.access import Right
from campaigns.web.menu import MenuEntry

ENTRIES = [MenuEntry(80, _("Export and print"), "exports", Right.SEE_PARTY, "download")]
