"""Each feature's `urlpatterns` lie inside a campaign, its `root_urlpatterns` outside."""

from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern, URLResolver, include, path, register_converter
from django.urls.converters import StringConverter
from django.views.decorators.http import require_safe

from campaigns.discovery import modules_named


class IdConverter(StringConverter):
    regex = "[a-z2-7]{16}"


register_converter(IdConverter, "id")


@require_safe
def healthz(request: HttpRequest) -> HttpResponse:
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")
    return HttpResponse("ok", content_type="text/plain")


def _of_features(name: str) -> list[URLPattern]:
    return [each for module in modules_named("urls") for each in getattr(module, name, ())]


urlpatterns: list[URLPattern | URLResolver] = [
    path("healthz", healthz, name="healthz"),
    path("c/<id:campaign_id>/", include(_of_features("urlpatterns"))),
    *_of_features("root_urlpatterns"),
]

handler400 = "campaigns.errors.bad_request"
handler404 = "campaigns.errors.not_found"
handler500 = "campaigns.errors.server_error"
