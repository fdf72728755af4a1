from django.urls import path

from sheets.things.stores import views

_HOLDER = "holder/<id:holder_id>/"

urlpatterns = [
    path("stores/new/", views.new_form, name="new-store"),
    path("stores/create/", views.create, name="create-store"),
    path(_HOLDER + "form/", views.edit_form, name="store-form"),
    path(_HOLDER + "edit/", views.edit, name="edit-store"),
    path(_HOLDER + "leave/", views.leave, name="leave-store"),
    path(_HOLDER + "fetch/", views.fetch, name="fetch-store"),
    path(_HOLDER + "delete/", views.delete, name="delete-store"),
]
