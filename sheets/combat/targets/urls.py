from django.urls import path

from sheets.combat.targets import views

urlpatterns = [
    path("sheet/<id:holder_id>/targets/", views.choose_target, name="choose-target"),
    path("sheet/<id:holder_id>/targets/attack/", views.attack_target, name="attack-target"),
    path("sheet/<id:holder_id>/targets/cast/", views.cast_at_targets, name="cast-at-targets"),
    path(
        "sheet/<id:holder_id>/targets/saving-attack/",
        views.saving_attack_at_targets,
        name="saving-attack-at-targets",
    ),
]
