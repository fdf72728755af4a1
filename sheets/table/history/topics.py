"""The kinds of entry that the history can be narrowed to."""

from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from campaigns.models import Entry

_FEATURES = {
    "fights": (
        _("Health and fights"),
        "health downed conditions attacks spells running resources encounters targets calls",
    ),
    "things": (
        _("Things and coins"),
        "inventory supplies giving carrying stores shop loot packing item_list magic debts",
    ),
    "rests": (_("Rests and days"), "rests days clock light"),
    "characters": (
        _("Changes to characters"),
        "choices turn "
        "characters abilities adjustments features levelling biography imports homebrew shapes",
    ),
    "table": (_("Players, links and evenings"), "lobby rule_texts people lending history"),
}
_UNDO = Q(kind="history.undo")


def _from(features: str) -> Q:
    return Entry.of_features(*features.split())


_NAMED = " ".join(features for _label, features in _FEATURES.values())

TOPICS = {
    "rolls": (_("Rolls"), ~Q(dice=[])),
    **{name: (label, _from(features) & ~_UNDO) for name, (label, features) in _FEATURES.items()},
    "undo": (_("Undone and restored"), _UNDO | Q(undone_by__isnull=False)),
    "other": (_("Everything else"), ~_from(_NAMED)),
}
