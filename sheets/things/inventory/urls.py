from django.urls import path

from sheets.things.inventory import dialogs, views

_HOLDER = "holder/<id:holder_id>/"
_ITEM = _HOLDER + "item/<id:item_id>/"

urlpatterns = [
    path(_HOLDER, dialogs.show_store, name="store"),
    path(_HOLDER + "search/", dialogs.search, name="search-items"),
    path(_HOLDER + "new-item/", dialogs.new_item_form, name="new-item"),
    path(_HOLDER + "add/", views.add, name="add-item"),
    path(_HOLDER + "make-up/", views.make_up, name="make-up-item"),
    path(_ITEM, dialogs.show_item, name="item"),
    path(_ITEM + "form/", dialogs.item_form, name="item-form"),
    path(_ITEM + "edit/", views.edit, name="edit-item"),
    path(_ITEM + "move/", views.move, name="move-item"),
    path(_ITEM + "wear/", views.wear, name="wear-item"),
    path(_ITEM + "take-off/", views.take_off, name="take-off-item"),
    path(_ITEM + "split/", views.split, name="split-item"),
    path(_ITEM + "use/", views.use, name="use-item"),
    path(_ITEM + "remove/", views.remove, name="remove-item"),
]
