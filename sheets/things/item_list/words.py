from django.utils.translation import gettext_lazy as _

from campaigns.wording import Words

WORDS: Words = {
    "item_list.line": _("Item list, %(item)s"),
    "item_list.added": _("New on the item list: %(item)s."),
    "item_list.dropped": _("Taken off the item list: %(item)s. Whoever has one keeps it."),
    "item_list.reset": _("%(item)s is as in the catalogue again."),
    "item_list.followed": _("Things already owned follow."),
}
