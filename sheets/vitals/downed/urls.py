from django.urls import path

from sheets.vitals.downed import graveyard, views

urlpatterns = [
    path("sheet/<id:holder_id>/down/round/", views.count_round, name="down-round"),
    path("sheet/<id:holder_id>/down/determine/", views.determine, name="determine"),
    path("sheet/<id:holder_id>/down/hours/", views.roll_waking, name="waking-hours"),
    path("sheet/<id:holder_id>/down/wake/", views.wake, name="wake"),
    path("sheet/<id:holder_id>/revive/", views.revive, name="revive"),
    path("graveyard/", graveyard.show_graveyard, name="graveyard"),
]
