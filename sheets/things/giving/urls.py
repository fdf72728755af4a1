from django.urls import path

from sheets.things.giving import views

_HOLDER = "holder/<id:holder_id>/"

urlpatterns = [
    path(_HOLDER + "item/<id:item_id>/give/", views.give_form, name="give-form"),
    path(_HOLDER + "water/", views.give_water_form, name="give-water-form"),
    path(_HOLDER + "water/give/", views.give_water, name="give-water"),
]
