from django.utils.translation import gettext_lazy as _

from campaigns.wording import Words

WORDS: Words = {"house_rules.changed": _("House rule changed. %(setting)s → %(value)s")}
