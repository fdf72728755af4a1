from django.utils.translation import gettext_lazy as _

from campaigns.access import Right
from campaigns.web.menu import MenuEntry

ENTRIES = [MenuEntry(51, _("Import a character"), "import-character", Right.PLAY, "upload")]
