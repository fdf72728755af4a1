from django.utils.translation import gettext_lazy as _

from campaigns.wording import Words

WORDS: Words = {
    "evening.closed": _("The evening “%(title)s” comes to an end."),
    "evening.edited": _("The recap of “%(title)s” was changed."),
}
