from django.utils.translation import gettext_lazy as _

from campaigns.wording import Words

WORDS: Words = {
    "conditions.begins": _("%(name)s is now: %(condition)s."),
    "conditions.ends": _("%(name)s is no longer: %(condition)s."),
}
