from django.urls import path

from sheets.character.adjustments import magic, views

_ALL = "sheet/<id:holder_id>/adjustment/"
_ONE = f"{_ALL}<id:adjustment_id>/"
_ITEM = "holder/<id:holder_id>/item/<id:item_id>/magic/"

urlpatterns = [
    path(f"{_ALL}new/", views.new_form, name="new-adjustment"),
    path(f"{_ALL}add/", views.add, name="add-adjustment"),
    path(f"{_ALL}size/", views.resize, name="resize"),
    path(_ONE, views.edit_form, name="adjustment"),
    path(f"{_ONE}edit/", views.edit, name="edit-adjustment"),
    path(f"{_ONE}switch/", views.switch, name="switch-adjustment"),
    path(f"{_ONE}remove/", views.remove, name="remove-adjustment"),
    path(_ITEM, magic.show_magic, name="item-magic"),
    path(f"{_ITEM}edit/", magic.edit_magic, name="edit-item-magic"),
    path(f"{_ITEM}add/", magic.add_boon, name="add-boon"),
    path(f"{_ITEM}remove/", magic.remove_boon, name="remove-boon"),
    path(f"{_ITEM}attune/", magic.attune, name="attune"),
]
