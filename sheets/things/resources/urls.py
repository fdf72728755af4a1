from django.urls import path

from sheets.things.resources import views

ITEM = "holder/<id:holder_id>/item/<id:item_id>/die/"

urlpatterns = [
    path(ITEM + "roll/", views.roll, name="roll-resource"),
    path(ITEM + "shrink/", views.shrink, name="shrink-resource"),
    path(ITEM + "set/", views.set_die, name="set-resource"),
    path(ITEM + "bundle/", views.bundle, name="bundle-ammunition"),
]
