from django.utils.translation import gettext_lazy as _

from campaigns.wording import Words

WORDS: Words = {
    "character.created": _("%(name)s joins the party."),
    "character.deleted": _("%(name)s was deleted."),
    "character.link_made": _("The sheet of %(name)s has a read-only link."),
    "character.class_added": _("%(name)s takes up a class: %(what)s."),
    "character.class_removed": _("%(name)s gives up a class: %(what)s."),
    "character.no_class": _("A character needs at least one class. Rename this one instead."),
    "character.too_many_levels": _("All classes together have %(most)s levels at most."),
    "character.class_twice": _("That class is there already. Raise its level instead."),
}
