from django.utils.translation import gettext_lazy as _

from campaigns.wording import Words

WORDS: Words = {
    "aim.reach": _("In melee: how many stand within your reach of %(feet)s ft?"),
    "aim.line": _("At a distance: how many stand in a straight line, within %(feet)s ft?"),
    "aim.reach_of_spell": _(
        "How many can it reach? At a distance they must stand in a straight line, within range."
    ),
    "aim.caught": _("How many of them does the spell catch?"),
    "aim.hit": _("How many of them does it catch?"),
    "aim.typed": _("Other saving attack"),
    "aim.made": _("%(name)s makes a saving attack with DC %(dc)s"),
    "aim.no_target": _("Choose a target that is still standing."),
}
