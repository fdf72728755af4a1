from django.urls import path

from sheets.table.history import views

urlpatterns = [
    path("history/", views.of_the_party, name="history"),
    path("sheet/<id:holder_id>/history/", views.of_a_character, name="sheet-history"),
]
