from django.urls import path

from sheets.combat.attacks import dialogs, views

_ATTACKS = "holder/<id:holder_id>/attacks/"
_OWN = _ATTACKS + "own/<id:attack_id>/"
_ITEM = "holder/<id:holder_id>/item/<id:item_id>/"

urlpatterns = [
    path(_ATTACKS + "roll/", views.attack, name="attack"),
    path(_ATTACKS + "damage/", views.roll_damage, name="attack-damage"),
    path(_ATTACKS + "about/<slug:key>/", dialogs.show_attack, name="attack-details"),
    path(_ATTACKS + "new/", dialogs.new_attack_form, name="new-attack"),
    path(_ATTACKS + "add/", views.add, name="add-attack"),
    path(_OWN, dialogs.attack_form, name="attack-form"),
    path(_OWN + "edit/", views.edit, name="edit-attack"),
    path(_OWN + "remove/", views.remove, name="remove-attack"),
    path(_ITEM + "weapon/", dialogs.weapon_form, name="weapon-form"),
    path(_ITEM + "weapon/edit/", views.edit_weapon, name="edit-weapon"),
    path(_ITEM + "armor/", dialogs.armor_form, name="armor-form"),
    path(_ITEM + "armor/edit/", views.edit_armor, name="edit-armor"),
]
