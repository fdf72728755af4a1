from django.utils.translation import gettext_lazy as _

from campaigns.wording import Words

WORDS: Words = {
    "export.character_imported": _("%(name)s was imported from a Haversack file."),
    "export.no_file": _("Choose the campaign's file first."),
    "export.not_a_character": _("This is not a character exported from Haversack."),
    "export.not_a_campaign": _(
        "This is not a campaign exported from Haversack. "
        "The GM gets that file in the campaign's menu, under “Export and print”."
    ),
    "export.a_character": _(
        "This file holds one character. Open a campaign and import the character there."
    ),
    "export.later_version": _("A later Haversack made this file. Update this one to open it."),
    "export.unknown_part": _(
        "This Haversack does not know “%(where)s”. If a later one made the file, update this one."
    ),
    "export.bad_value": _("The file is damaged: %(where)s is missing or wrong. Export it again."),
    "export.bad_text": _("The file is damaged: a text in it is unreadable. Export it again."),
    "export.bad_number": _(
        "The file is damaged: a number in it is not whole, or far too large. Export it again."
    ),
    "export.same_id": _("The file is damaged: two rows of %(where)s share an id. Export it again."),
    "export.dangling": _(
        "The file is damaged: %(where)s points to something that is not in it. Export it again."
    ),
    "export.circle": _(
        "The file is damaged: %(where)s leads in a circle, or more than %(most)s levels deep. "
        "Export it again."
    ),
    "export.unusable": _("The file is damaged: its parts do not fit together. Export it again."),
}
