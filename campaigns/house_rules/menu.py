from django.utils.translation import gettext_lazy as _

from campaigns.access import Right
from campaigns.web.menu import MenuEntry

ENTRIES = [MenuEntry(40, _("House rules"), "house-rules", Right.ENTER, "sliders")]
