from django.urls import path

from sheets.character.levelling import views

urlpatterns = [
    path("sheet/<id:holder_id>/level/", views.level_form, name="level-form"),
    path("sheet/<id:holder_id>/level/up/", views.level_up, name="level-up"),
    path("sheet/<id:holder_id>/xp/", views.gain_xp, name="gain-xp"),
]
