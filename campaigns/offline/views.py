from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from campaigns.web.middleware import POLICY

PAPER = "#f5eddc"


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {
            "src": static(f"haversack-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": "any maskable",
        }
        for size in (192, 512)
    ]
    content = {
        "id": "/",
        "name": "Haversack",
        "description": _("The sheet that does the bookkeeping"),
        "start_url": "/",
        "display": "standalone",
        "background_color": PAPER,
        "theme_color": PAPER,
        "icons": icons,
    }
    return JsonResponse(content, content_type="application/manifest+json")


@require_safe
def worker(request: HttpRequest) -> HttpResponse:
    """A view and no static file, since a worker only controls the paths below its own."""
    return render(request, "campaigns/offline/worker.js", {"policy": POLICY}, "text/javascript")


@require_safe
def offline(request: HttpRequest) -> HttpResponse:
    return render(request, "campaigns/offline/offline.html")
