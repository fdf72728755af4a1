from django.utils.translation import gettext_lazy as _

from campaigns.wording import Words

WORDS: Words = {
    "carrying.carries": _("%(name)s carries %(body)s."),
    "carrying.drags": _("%(name)s drags %(body)s."),
    "carrying.puts_down": _("%(name)s puts %(body)s down."),
    "carrying.already": _("%(name)s has %(body)s already."),
    "carrying.not_carried": _("Nobody is carrying %(body)s."),
    "carrying.cannot_bear": _(
        "%(name)s cannot carry anyone. Choose a conscious character, an animal or a vehicle."
    ),
}
