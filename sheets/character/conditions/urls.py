from django.urls import path

from sheets.character.conditions import views

urlpatterns = [
    path("sheet/<id:holder_id>/conditions/", views.choose, name="conditions"),
    path("sheet/<id:holder_id>/conditions/switch/", views.switch, name="switch-condition"),
]
