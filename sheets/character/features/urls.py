from django.urls import path

from sheets.character.features import views

_ONE = "sheet/<id:holder_id>/feature/<id:feature_id>/"

urlpatterns = [
    path("sheet/<id:holder_id>/feature/new/", views.new_feature, name="new-feature"),
    path("sheet/<id:holder_id>/feature/add/", views.add, name="add-feature"),
    path("sheet/<id:holder_id>/lay-on-hands/", views.lay_on_hands, name="lay-on-hands"),
    path("sheet/<id:holder_id>/arcane-recovery/", views.arcane_recovery, name="arcane-recovery"),
    path(_ONE, views.show_feature, name="feature"),
    path(f"{_ONE}edit/", views.edit, name="edit-feature"),
    path(f"{_ONE}remove/", views.remove, name="remove-feature"),
    path(f"{_ONE}put-back/", views.put_back, name="put-back-feature"),
    path(f"{_ONE}use/", views.use, name="use-feature"),
    path(f"{_ONE}regain/", views.regain, name="regain-feature"),
]
