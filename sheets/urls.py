"""Every route of `sheets`, wing by wing."""

from django.urls import include, path

from campaigns.web.routes import branched
from sheets.character import urls as character
from sheets.combat import urls as combat
from sheets.core import urls as core
from sheets.exchange import urls as exchange
from sheets.table import urls as table
from sheets.things import urls as things
from sheets.vitals import urls as vitals

in_a_campaign = branched(
    route
    for wing in (core, things, vitals, combat, character, table, exchange)
    for route in wing.urlpatterns
)

urlpatterns = [
    path("c/<id:campaign_id>/", include(in_a_campaign)),
    path("", include(table.entrances)),
    path("", include(exchange.entrances)),
]
