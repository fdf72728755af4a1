from django.utils.translation import gettext_lazy as _

from campaigns.access import Right
from campaigns.web.menu import MenuEntry

ENTRIES = [MenuEntry(41, _("Rules"), "reference", Right.ENTER, "book", main=True)]
