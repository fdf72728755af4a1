from django.urls import path

from sheets.vitals.days import views

urlpatterns = [
    path("day/", views.day_form, name="day-form"),
    path("day/pass/", views.pass_day, name="pass-day"),
    path("day/fill-skins/", views.fill_all_skins, name="fill-all-skins"),
    path("shortage/<id:shortage_id>/confirm/", views.confirm, name="confirm-shortage"),
    path("shortage/<id:shortage_id>/waive/", views.waive, name="waive-shortage"),
    path("shortage/<id:shortage_id>/save/", views.roll_save, name="thirst-save"),
]
