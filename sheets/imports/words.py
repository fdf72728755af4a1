from django.utils.translation import gettext_lazy as _

from campaigns.wording import Words

WORDS: Words = {
    "file.too_big": _("The file is larger than %(most)s MB. Check that it is the right one."),
    "file.empty": _("The file is empty. Save or export it again."),
    "file.not_text": _("This kind of file cannot be read. Check that it is the right one."),
    "file.not_json": _(
        "This is not complete JSON: it breaks off or goes wrong in line %(line)s, column "
        "%(column)s. Export it again, or paste all of it."
    ),
    "file.too_deep": _("The file is nested more than %(most)s levels deep. Export it again."),
    "file.endless_number": _("The file holds a number with thousands of digits. Export it again."),
}
