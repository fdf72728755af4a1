from django.urls import path

from sheets.character.biography import views

_PORTRAIT = "sheet/<id:holder_id>/portrait/"

urlpatterns = [
    path("sheet/<id:holder_id>/biography/", views.edit, name="edit-biography"),
    path("sheet/<id:holder_id>/private/", views.edit_private, name="edit-private-notes"),
    path(_PORTRAIT, views.portrait_form, name="portrait-form"),
    path(f"{_PORTRAIT}upload/", views.upload_portrait, name="upload-portrait"),
    path(f"{_PORTRAIT}remove/", views.remove_portrait, name="remove-portrait"),
    path(f"{_PORTRAIT}<id:portrait_id>.webp", views.show_portrait, name="portrait"),
]
