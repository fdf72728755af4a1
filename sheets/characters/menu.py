from django.utils.translation import gettext_lazy as _

from campaigns.access import Right
from campaigns.web.menu import MenuEntry

ENTRIES = [MenuEntry(50, _("New character"), "new-character", Right.PLAY, "plus")]
