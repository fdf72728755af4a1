"""Every route of `sheets`, wing by wing."""

from django.urls import include, path

from sheets.exchange import urls as exchange
from sheets.table import urls as table

in_a_campaign = [
    path("", include("sheets.core.urls")),
    path("", include("sheets.things.urls")),
    path("", include("sheets.vitals.urls")),
    path("", include("sheets.combat.urls")),
    path("", include("sheets.character.urls")),
    path("", include("sheets.table.urls")),
    path("", include("sheets.exchange.urls")),
]

urlpatterns = [
    path("c/<id:campaign_id>/", include(in_a_campaign)),
    path("", include(table.entrances)),
    path("", include(exchange.entrances)),
]
