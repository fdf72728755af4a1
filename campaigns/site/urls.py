from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.urls import include, path
from django.views.decorators.http import require_safe


@require_safe
def healthz(request: HttpRequest) -> HttpResponse:
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")
    return HttpResponse("ok", content_type="text/plain")


urlpatterns = [
    path("healthz", healthz, name="healthz"),
    path("", include("sheets.urls")),
    path("", include("campaigns.urls")),
]

handler400 = "campaigns.web.errors.bad_request"
handler404 = "campaigns.web.errors.not_found"
handler500 = "campaigns.web.errors.server_error"
