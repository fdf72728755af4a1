from django.utils.translation import gettext_lazy as _

from campaigns.access import Right
from campaigns.web.menu import MenuEntry

ENTRIES = [
    MenuEntry(15, _("Encounters"), "encounters", Right.RUN, "sword", main=True),
    MenuEntry(75, _("Overkill calculator"), "overkill", Right.ENTER, "skull"),
]
