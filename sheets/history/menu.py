from django.utils.translation import pgettext_lazy

from campaigns.access import Right
from campaigns.web.menu import MenuEntry

_LABEL = pgettext_lazy("of the campaign", "History")

ENTRIES = [MenuEntry(20, _LABEL, "history", Right.SEE_PARTY, "clock", main=True)]
