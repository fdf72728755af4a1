"""Tells a browser which of its offline copies it may keep."""

from django.http import JsonResponse

from campaigns import access
from campaigns.access import Need, Right
from campaigns.web.pages import Visit, page
from sheets.models import Holder


@page(Right.ENTER)
def readable(visit: Visit) -> JsonResponse:
    holders = Holder.objects.filter(campaign=visit.campaign)
    ids = [holder.id for holder in holders if access.may(visit.actor, Need.READ, holder)]
    return JsonResponse({"holders": ids})
