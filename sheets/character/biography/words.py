from django.utils.translation import gettext_lazy as _

from campaigns.wording import Words

WORDS: Words = {
    "biography.private_saved": _("Your private notes are saved."),
    "portrait.changed": _("%(name)s has a new portrait."),
    "portrait.removed": _("The portrait of %(name)s was removed."),
    "portrait.too_large": _("A portrait can be %(most)s MB at most. Choose a smaller picture."),
    "portrait.too_many_pixels": _("That picture has too many pixels. Scale it down first."),
    "portrait.no_picture": _(
        "That file is not a picture that can be read. Choose a JPEG, PNG, WebP or GIF."
    ),
}
