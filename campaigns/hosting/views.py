from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from campaigns import journal
from campaigns.access import Right
from campaigns.hosting import endings
from campaigns.web.fields import Form, Text
from campaigns.web.pages import Visit, enter, page, whole
from campaigns.web.panels import Page


class ConfirmationForm(Form):
    name = Text(label=_("Type the campaign's name to confirm"))


@page(Right.RUN)
def ask_to_delete(visit: Visit) -> Page:
    return Page("campaigns/hosting/delete.html", {"form": ConfirmationForm()})


@require_POST
def delete_campaign(request: HttpRequest, campaign_id: str) -> HttpResponse:
    """The one change that leaves no entry: its journal goes with it."""
    form = ConfirmationForm(request.POST)
    with journal.locked(campaign_id) as campaign:
        visit = enter(request, campaign_id, Right.RUN)
        sure = form.is_valid() and form.cleaned_data["name"].casefold() == campaign.name.casefold()
        if sure:
            endings.shut(campaign)
    if sure:
        endings.clear_away(campaign_id)
        return redirect("home")
    if not form.errors:
        form.add_error("name", _("That is not its name. Nothing was deleted."))
    return whole(visit, Page("campaigns/hosting/delete.html", {"form": form}), status=422)
