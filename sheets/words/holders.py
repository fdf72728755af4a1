"""Holders and their loads."""

from django.utils.translation import gettext_lazy as _

from campaigns.wording import Words

WORDS: Words = {
    "holder.pile": _("Party pile"),
    "holder.too_many": _("A campaign has room for %(most)s holders. Delete one first."),
    "holder.full": _("%(name)s: a holder has room for %(most)s stacks. Remove some first."),
    "holder.list_full": _("This list has room for %(most)s entries. Remove some first."),
    "holder.load_fine": _("%(name)s: %(used)s/%(limit)s slots."),
    "holder.load_encumbered": _("%(name)s: %(used)s/%(limit)s slots, Encumbered."),
    "holder.load_overloaded": _("%(name)s: %(used)s/%(limit)s slots, overloaded."),
    "load.fine": _("Not encumbered"),
    "load.encumbered": _("Encumbered"),
    "load.overloaded": _("Overloaded"),
    "undo.container_moved": _("A container has been moved or filled since."),
    "undo.refilled": _("%(name)s has been refilled since."),
    "undo.life_changed": _("%(name)s has gone down or come to since."),
    "undo.skin_refilled": _("%(name)s has refilled the waterskin since. Undo that first."),
    "undo.cannot_concentrate": _("%(name)s is in no state to concentrate."),
    "undo.other_coins": _("%(name)s pays %(money)s of it in other coins."),
    "roll.death_saves": _("Death saves of %(name)s"),
    "roll.result": _("%(roll)s: %(sum)s."),
    "roll.whose": _("%(name)s: %(roll)s"),
    "roll.against": _("%(roll)s, DC %(dc)s"),
}
