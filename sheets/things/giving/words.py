from django.utils.translation import gettext_lazy as _

from campaigns.wording import Words

WORDS: Words = {
    "giving.water": _("%(count)s × water: from %(source)s to %(target)s."),
    "giving.to_oneself": _("It is there already. Choose someone else."),
}
