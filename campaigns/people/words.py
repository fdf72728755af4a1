from django.utils.translation import gettext_lazy as _

from campaigns.wording import Words

WORDS: Words = {
    "link.gm": _("Your GM link"),
    "link.invite": _("Invite"),
    "link.party_reader": _("The party, read-only"),
    "link.sheet_reader": _("One sheet, read-only"),
    "link.player": _("A player's own link"),
    "people.link_ended": _("%(link)s: the link has ended."),
    "people.link_replaced": _("The link “%(link)s” was replaced. The old one no longer works."),
    "people.player_link_replaced": _("%(name)s has a new link. The old one no longer works."),
    "people.renamed": _("%(before)s is now called %(name)s."),
    "people.name_taken": _("Another player is called %(name)s. Choose another name."),
    "people.name_reserved": _("“%(name)s” would pass for the GM. Choose another name."),
    "people.sheet_link_ended": _("The read-only link to %(name)s no longer works."),
    "people.removed": _("%(name)s leaves the table."),
    "people.signed_out": _("%(name)s: signed out on one device."),
}
