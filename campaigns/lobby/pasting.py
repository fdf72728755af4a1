"""An app on an iPhone's home screen has cookies of its own, and no address bar to take a link."""

import re

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

# With whatever a chat has put around it.
_LINK = re.compile(r"/l/([0-9A-Za-z]{1,64})")


# It only leads to the link, as any other site could.
@csrf_exempt
@require_POST
def paste_link(request: HttpRequest) -> HttpResponse:
    pasted = request.POST.get("link", "")
    if found := _LINK.search(pasted):
        return redirect("link", found[1])
    context = {
        "title": _("This link does not work"),
        "text": _(
            "Yours has “/l/” in it. Copy it from “Links” in the menu of a browser "
            "that is in already, or ask the GM for it."
        ),
        "takes_link": True,
        "pasted": pasted,
    }
    return render(request, "frame/error.html", context, status=422)
