from django.utils.translation import gettext_lazy as _

from campaigns.wording import Words

WORDS: Words = {
    "downed.round": _("%(name)s is down for round %(round)s of %(last)s."),
    "downed.last": _("The last round has passed for %(name)s."),
    "downed.determined": _("The state of %(name)s is determined."),
    "downed.wakes": _("%(name)s comes round."),
    "downed.revived": _("%(name)s is revived."),
    "downed.hours": _("Hours until waking"),
    "downed.wakes_in": _("Hours until %(name)s wakes up: %(hours)s."),
    "downed.died": _("%(name)s died on day %(day)s."),
}
