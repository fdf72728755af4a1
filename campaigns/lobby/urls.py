from django.urls import path

from campaigns.lobby import doors, pasting, views

# Outside any campaign.
entrances = [
    path("", doors.home, name="home"),
    path("new/", doors.create_campaign, name="create-campaign"),
    path("l/<str:secret>", doors.open_link, name="link"),
    path("paste/", pasting.paste_link, name="paste-link"),
    path("language/", doors.switch_language, name="language"),
    path("about/", doors.about, name="about"),
]

urlpatterns = [
    path("join/", views.invitation, name="invitation"),
    path("join/as-player/", views.join, name="join"),
    path("links/", views.my_links, name="links"),
]
