from django.utils.translation import gettext_lazy as _

from campaigns.wording import Words

WORDS: Words = {"demo.furnished": _("The party sets out on the Salt Road.")}
