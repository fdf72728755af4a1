from django.urls import path

from sheets.health import views

urlpatterns = [
    path("sheet/<id:holder_id>/damage/", views.damage, name="damage"),
    path("sheet/<id:holder_id>/heal/", views.heal, name="heal"),
    path("sheet/<id:holder_id>/temp-hp/", views.temp_hp, name="temp-hp"),
    path("sheet/<id:holder_id>/exhaustion/up/", views.exhaustion_up, name="exhaustion-up"),
    path("sheet/<id:holder_id>/exhaustion/down/", views.exhaustion_down, name="exhaustion-down"),
    path("sheet/<id:holder_id>/tough-save/", views.tough_save, name="tough-save"),
]
