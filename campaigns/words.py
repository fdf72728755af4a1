from django.utils.translation import get_language, gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from campaigns.wording import Words
from rules.inventory import format_bulk


def reads_german() -> bool:
    return (get_language() or "").startswith("de")


def _named(english: str, german: str = "") -> str:
    return german if german and reads_german() else english


def _money(copper: int) -> str:
    gold, rest = divmod(copper, 100)
    silver, copper = divmod(rest, 10)
    parts = [
        (gold, gettext("%(amount)s gp")),
        (silver, gettext("%(amount)s sp")),
        (copper, gettext("%(amount)s cp")),
    ]
    shown = [part for part in parts if part[0]] or parts[:1]
    return " ".join(text % {"amount": amount} for amount, text in shown)


WORDS: Words = {
    "named": _named,
    "money": _money,
    "bulk": lambda hundredths: format_bulk(hundredths),
    "yes": _("yes"),
    "no": _("no"),
    "size.tiny": pgettext_lazy("size", "Tiny"),
    "size.small": pgettext_lazy("size", "Small"),
    "size.medium": pgettext_lazy("size", "Medium"),
    "size.large": pgettext_lazy("size", "Large"),
    "size.huge": pgettext_lazy("size", "Huge"),
    "size.gargantuan": pgettext_lazy("size", "Gargantuan"),
    "role.gm": _("GM"),
    "role.player": _("Player"),
    "role.party_reader": _("Reading the party"),
    "role.sheet_reader": _("Reading a sheet"),
    "role.invite": _("Invited"),
    "access.outsider": _(
        "This browser has no link to that campaign, or the link was replaced. "
        "Open your own link, or ask the GM for it."
    ),
    "access.gone": _("That is no longer there. Someone may have moved or removed it."),
    "access.gm_only": _("Only the GM can do that."),
    "access.read_only": _("Your link is read-only and does not allow that."),
    "access.not_yours": _("That is not your character. Ask its player or the GM."),
    "form.invalid": lambda problems: " ".join(problems),
    "form.conflict": _(
        "%(field)s was changed to “%(now)s” in the meantime. Save again to replace that."
    ),
    "edit.changed": _("%(name)s: %(changes)s changed."),
    "edit.field": _("%(field)s (%(before)s → %(after)s)"),
    "tap.bad_key": _("That request was malformed. Reload the page and try again."),
    "tap.done": _("Done already: %(what)s"),
    "tap.done_by": _("Done already (%(who)s): %(what)s"),
    "tap.overtaken": _("That has changed since your screen showed it. Look again, then tap."),
    "dice.bad_face": _("A d%(sides)s shows a whole number from 1 to %(sides)s."),
    "dice.bad_sum": _("These dice add up to a whole number from %(least)s to %(most)s."),
    "undo.done": _("Undone: %(what)s"),
    "undo.redone": _("Restored: %(what)s"),
    "undo.nothing": _("You have no change left to undo."),
    "undo.already": _("That has been undone already."),
    "undo.impossible": _("That cannot be undone."),
    "undo.last_impossible": _(
        "Your last change cannot be undone: “%(what)s” Older ones are in the history."
    ),
    "undo.offer_overrule": _("Undo it anyway"),
    "undo.not_yours": _("Only whoever made a change, or the GM, can undo it."),
    "undo.blocked": _("A later change is in the way, so nothing was undone."),
    "undo.blocked_by": _("A later change is in the way: “%(what)s” Undo that one first."),
    "undo.breaks": _("That cannot be undone now. %(why)s"),
}
