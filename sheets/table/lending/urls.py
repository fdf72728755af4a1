from django.urls import path

from sheets.table.lending import views

urlpatterns = [
    path("access/", views.show_access, name="access"),
    path("sheet/<id:holder_id>/player/", views.show, name="lending"),
    path("sheet/<id:holder_id>/hand-over/", views.hand_over, name="hand-over-character"),
    path("sheet/<id:holder_id>/lend/", views.lend, name="lend-character"),
    path("sheet/<id:holder_id>/end-loan/", views.take_back, name="end-loan"),
]
