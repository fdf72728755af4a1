from django.urls import path

from sheets.things.loot import views

urlpatterns = [
    path("loot/", views.show_hoards, name="hoards"),
    path("loot/prepare/", views.prepare, name="prepare-hoard"),
    path("holder/<id:holder_id>/reveal/", views.reveal, name="reveal-hoard"),
    path("holder/<id:holder_id>/shares/", views.split_form, name="split-coins-form"),
    path("holder/<id:holder_id>/split-coins/", views.split, name="split-coins"),
]
