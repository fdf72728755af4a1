from django.urls import include, path

from campaigns.lobby.urls import entrances

in_a_campaign = [
    path("", include("campaigns.history.urls")),
    path("", include("campaigns.people.urls")),
    path("", include("campaigns.lobby.urls")),
    path("", include("campaigns.house_rules.urls")),
    path("", include("campaigns.hosting.urls")),
]

urlpatterns = [
    path("c/<id:campaign_id>/", include(in_a_campaign)),
    path("", include(entrances)),
    path("", include("campaigns.offline.urls")),
]
