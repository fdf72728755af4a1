from django.urls import path

from sheets.combat.rolls import views

urlpatterns = [
    path("sheet/<id:holder_id>/defense/", views.defense_form, name="defense-form"),
    path("sheet/<id:holder_id>/defense/roll/", views.defend, name="defend"),
    path(
        "sheet/<id:holder_id>/saving-attack/", views.saving_attack_form, name="saving-attack-form"
    ),
    path("sheet/<id:holder_id>/saving-attack/roll/", views.saving_attack, name="saving-attack"),
    path("sheet/<id:holder_id>/critical/", views.critical_form, name="critical-form"),
    path("sheet/<id:holder_id>/critical/take/", views.take_critical, name="take-critical"),
    path("dice/", views.dice_box, name="dice-box"),
    path("dice/roll/", views.free_roll, name="free-roll"),
]
