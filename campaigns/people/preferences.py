"""Preferences stay with the grant, since Safari clears a page's storage after a week."""

from django import forms
from django.http import HttpResponse

from campaigns.models import Grant
from campaigns.people.devices import outside_the_journal
from campaigns.web.fields import Form
from campaigns.web.forms import Feedback, read_form
from campaigns.web.pages import Visit


class PreferencesForm(Form):
    theme = forms.ChoiceField(choices={"light": "", "dark": ""}, required=False)
    rolling = forms.ChoiceField(choices={"app": ""}, required=False)


@outside_the_journal
def keep(visit: Visit) -> HttpResponse:
    chosen = read_form(PreferencesForm(visit.request.POST), Feedback())
    Grant.objects.filter(pk=visit.actor.grant_id).update(**chosen)
    return HttpResponse(status=204)
