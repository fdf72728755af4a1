from django.utils.translation import gettext_lazy as _

from campaigns.wording import Words

WORDS: Words = {
    "lobby.founded": _("The campaign “%(name)s” begins."),
    "lobby.joined": _("%(name)s joins the table."),
    "lobby.name_taken": _(
        "%(name)s has joined already. If that is you, open your own link or ask the GM for it. "
        "If not, choose another name."
    ),
    "lobby.table_full": _("A campaign has room for %(most)s players. Ask the GM to remove one."),
}
