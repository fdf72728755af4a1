from django.utils.translation import gettext_lazy as _

from campaigns.wording import Words

WORDS: Words = {
    "rate.exceeded": _("That has been tried too often from your network. Try again in an hour."),
    "hosting.wrong_passphrase": _(
        "That is not this server's passphrase. Ask whoever hosts this Haversack."
    ),
    "hosting.too_large": _("That is more than the %(megabytes)s MB allowed here."),
}
