from django.urls import path

from sheets.combat.encounters import pages, preparing, running

_ENCOUNTER = "encounter/<id:encounter_id>/"
_COMBATANT = "combatant/<id:combatant_id>/"

urlpatterns = [
    path("encounters/", pages.show_encounters, name="encounters"),
    path("encounters/new/", preparing.new_encounter, name="new-encounter"),
    path("encounters/next-turn/", running.next_turn, name="next-turn"),
    path("party/round/", running.party_round, name="party-round"),
    path("overkill/", pages.overkill, name="overkill"),
    path("overkill/chain/", pages.overkill_chain, name="overkill-chain"),
    path("monster/<id:monster_id>/forget/", preparing.forget_monster, name="forget-monster"),
    path("sheet/<id:holder_id>/initiative/", running.roll_initiative, name="join-initiative"),
    path(_ENCOUNTER + "rename/", preparing.rename_encounter, name="rename-encounter"),
    path(_ENCOUNTER + "delete/", preparing.delete_encounter, name="delete-encounter"),
    path(_ENCOUNTER + "start/", running.start_encounter, name="start-encounter"),
    path(_ENCOUNTER + "end/", running.end_encounter, name="end-encounter"),
    path(_ENCOUNTER + "initiative/", running.monster_initiative, name="monster-initiative"),
    path(_ENCOUNTER + "join/<id:holder_id>/", preparing.join_encounter, name="join-encounter"),
    path(_ENCOUNTER + "monsters/", pages.monster_search, name="monster-search"),
    path(_ENCOUNTER + "monsters/found/", pages.monster_results, name="monster-results"),
    path(_ENCOUNTER + "monsters/add/", preparing.add_monsters, name="add-monsters"),
    path(_ENCOUNTER + "monsters/new/", pages.new_monster, name="new-monster"),
    path(_ENCOUNTER + "monsters/make/", preparing.make_monster, name="make-monster"),
    path(_COMBATANT, pages.show_monster, name="monster"),
    path(_COMBATANT + "edit/", preparing.edit_monster, name="edit-monster"),
    path(_COMBATANT + "damage/", running.hurt_monster, name="hurt-monster"),
    path(_COMBATANT + "heal/", running.heal_monster, name="heal-monster"),
    path(_COMBATANT + "initiative/", running.set_initiative, name="set-initiative"),
    path(_COMBATANT + "remove/", preparing.leave_encounter, name="leave-encounter"),
]
