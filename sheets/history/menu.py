from django.utils.translation import gettext_lazy as _

from campaigns.access import Right
from campaigns.web.menu import MenuEntry

ENTRIES = [MenuEntry(20, _("History"), "history", Right.SEE_PARTY, "clock", main=True)]
