from django.urls import path

from campaigns.history import evenings, views

urlpatterns = [
    path("undo/", views.undo, name="undo"),
    path("news/", views.news, name="news"),
    path("evening/new/", evenings.closing, name="closing-evening"),
    path("evening/close/", evenings.close, name="close-evening"),
    path("evening/<id:evening_id>/", evenings.show, name="evening"),
    path("evening/<id:evening_id>/edit/", evenings.edit, name="edit-evening"),
]
