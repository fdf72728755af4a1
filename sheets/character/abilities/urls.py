from django.urls import path

from sheets.character.abilities import views

urlpatterns = [
    path("sheet/<id:holder_id>/check/", views.roll, name="roll-check"),
    path("sheet/<id:holder_id>/inspiration/", views.inspire, name="inspiration"),
    path("sheet/<id:holder_id>/skills/", views.skills_form, name="skills-form"),
    path("sheet/<id:holder_id>/skills/edit/", views.edit_skills, name="edit-skills"),
    path("sheet/<id:holder_id>/training/", views.proficiencies_form, name="proficiencies-form"),
    path(
        "sheet/<id:holder_id>/training/edit/", views.edit_proficiencies, name="edit-proficiencies"
    ),
]
