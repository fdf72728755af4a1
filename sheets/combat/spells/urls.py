from django.urls import path

from sheets.combat.spells import dialogs, views

_SPELLS = "holder/<id:holder_id>/spells/"
_SPELL = "holder/<id:holder_id>/spell/<id:spell_id>/"

urlpatterns = [
    path(_SPELLS + "search/", dialogs.search, name="search-spells"),
    path(_SPELLS + "new/", dialogs.new_spell_form, name="new-spell"),
    path(_SPELLS + "learn/", views.learn, name="learn-spell"),
    path(_SPELLS + "make-up/", views.make_up, name="make-up-spell"),
    path(_SPELLS + "slot/", views.mark_slot, name="mark-slot"),
    path(_SPELLS + "concentration/save/", views.concentration_save, name="concentration-save"),
    path(_SPELLS + "concentration/end/", views.end_concentration, name="end-concentration"),
    path(_SPELL, dialogs.show_spell, name="spell"),
    path(_SPELL + "form/", dialogs.spell_form, name="spell-form"),
    path(_SPELL + "edit/", views.edit, name="edit-spell"),
    path(_SPELL + "prepare/", views.prepare, name="prepare-spell"),
    path(_SPELL + "forget/", views.forget, name="forget-spell"),
    path(_SPELL + "cast/", views.cast, name="cast-spell"),
    path(_SPELL + "roll/", views.roll, name="roll-spell"),
]
