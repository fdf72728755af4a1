from datetime import date

from django.utils.formats import date_format
from django.utils.translation import gettext_lazy as _

from campaigns.wording import Words


def when(day: str, clock: str) -> str:
    value = date.fromisoformat(day)
    return ", ".join(filter(None, [date_format(value, "D"), date_format(value), clock]))


WORDS: Words = {
    "evening.closed_already": _("“%(title)s” is closed already."),
    "evening.offer_to_add": _("Add my text to it"),
    "evening.closed": _("“%(title)s” comes to an end."),
    "evening.edited": _("The recap of “%(title)s” was changed."),
    "evening.reopened": _("“%(title)s” goes on."),
    "evening.not_the_last": _("Only the last evening can be reopened. Correct this one instead."),
    "evening.shared": _("The recap of “%(title)s” has a new link."),
    "evening.unshared": _("The link to the recap of “%(title)s” was ended."),
    "evening.when": when,
    "evening.planned": _("The next evening: %(when)s."),
    "evening.called_off": _("The next evening has no date any more."),
    "evening.past": _("Choose a date from today on."),
}
