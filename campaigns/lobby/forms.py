from django.utils.translation import gettext_lazy as _

from campaigns.web.fields import Form, Text


class CampaignForm(Form):
    name = Text(label=_("Name of the campaign"))


class JoinForm(Form):
    name = Text(label=_("Your name"), help_text=_("Your own, not your character's."))
