from django.utils.translation import gettext_lazy as _

from campaigns.access import Right
from campaigns.web.menu import MenuEntry

ENTRIES = [MenuEntry(10, _("Party"), "party", Right.SEE_PARTY, "party", main=True)]
