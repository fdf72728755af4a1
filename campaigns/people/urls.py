from django.urls import path

from campaigns.people import devices, preferences, views

urlpatterns = [
    path("device/", devices.show, name="device"),
    path("device/preferences/", preferences.keep, name="preferences"),
    path("device/switch/", devices.switch, name="switch-grant"),
    path("device/sign-out/", devices.sign_out, name="sign-out"),
    path("access/link/<id:link_id>/", views.show_link, name="show-link"),
    path("access/link/<id:link_id>/replace/", views.replace_link, name="replace-link"),
    path("access/player/<id:player_id>/rename/", views.rename, name="rename-player"),
    path("access/player/<id:player_id>/remove/", views.remove, name="remove-player"),
]
