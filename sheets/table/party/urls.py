from django.urls import path

from sheets.table.party import views

urlpatterns = [
    path("party/", views.show_party, name="party"),
    path("party/who-has/", views.who_has, name="who-has"),
    path("holder/<id:holder_id>/dialog/", views.show_holder, name="holder"),
    path("sheet/<id:holder_id>/attendance/", views.set_attendance, name="set-attendance"),
]
