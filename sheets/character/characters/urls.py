from django.urls import path

from sheets.character.characters import views

urlpatterns = [
    path("", views.go_to_my_place, name="campaign"),
    path("sheet/new/", views.new_character, name="new-character"),
    path("sheet/create/", views.create, name="create-character"),
    path("sheet/<id:holder_id>/", views.show_sheet, name="sheet"),
    path("sheet/<id:holder_id>/edit/", views.edit, name="edit-character"),
    path("sheet/<id:holder_id>/delete/", views.delete, name="delete-character"),
    path("sheet/<id:holder_id>/link/", views.show_link, name="sheet-link"),
    path("sheet/<id:holder_id>/link/make/", views.make_link, name="make-sheet-link"),
    path("sheet/<id:holder_id>/class/add/", views.add_class, name="add-class"),
    path("sheet/<id:holder_id>/class/<id:class_id>/", views.edit_class, name="edit-class"),
    path(
        "sheet/<id:holder_id>/class/<id:class_id>/remove/", views.remove_class, name="remove-class"
    ),
]
