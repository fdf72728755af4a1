from django.urls import path

from sheets.combat.attacks import dialogs as attacks_dialogs
from sheets.combat.attacks import views as attacks
from sheets.combat.encounters import monster_turns, preparing, resisting, rewards, running
from sheets.combat.encounters import pages as encounters_pages
from sheets.combat.encounters.calls import moves
from sheets.combat.encounters.calls import views as calls
from sheets.combat.rolls import views as rolls
from sheets.combat.spells import dialogs as spells_dialogs
from sheets.combat.spells import views as spells
from sheets.combat.starting import dialogs as effects_dialogs
from sheets.combat.starting import sharing
from sheets.combat.starting import views as effects
from sheets.combat.targets import casts, forces
from sheets.combat.targets import views as targets
from sheets.core.urls import HOLDER, ITEM, SHEET

_ENCOUNTER = "encounter/<id:encounter_id>/"
_COMBATANT = "combatant/<id:combatant_id>/"
_SPELL = HOLDER + "spell/<id:spell_id>/"
_OWN = HOLDER + "attacks/own/<id:attack_id>/"

urlpatterns = [
    path(HOLDER + "attacks/roll/", attacks.attack, name="attack"),
    path(HOLDER + "attacks/damage/", attacks.roll_damage, name="attack-damage"),
    path(HOLDER + "attacks/about/<slug:key>/", attacks_dialogs.show_attack, name="attack-details"),
    path(HOLDER + "attacks/new/", attacks_dialogs.new_attack_form, name="new-attack"),
    path(HOLDER + "attacks/add/", attacks.add, name="add-attack"),
    path(_OWN, attacks_dialogs.attack_form, name="attack-form"),
    path(_OWN + "edit/", attacks.edit, name="edit-attack"),
    path(_OWN + "remove/", attacks.remove, name="remove-attack"),
    path(ITEM + "weapon/", attacks_dialogs.weapon_form, name="weapon-form"),
    path(ITEM + "weapon/edit/", attacks.edit_weapon, name="edit-weapon"),
    path(ITEM + "armor/", attacks_dialogs.armor_form, name="armor-form"),
    path(ITEM + "armor/edit/", attacks.edit_armor, name="edit-armor"),
    path("encounters/", encounters_pages.show_encounters, name="encounters"),
    path("encounters/new/", preparing.new_encounter, name="new-encounter"),
    path("encounters/next-turn/", running.next_turn, name="next-turn"),
    path("party/round/", running.party_round, name="party-round"),
    path("overkill/", encounters_pages.overkill, name="overkill"),
    path("overkill/chain/", encounters_pages.overkill_chain, name="overkill-chain"),
    path("monster/<id:monster_id>/forget/", preparing.forget_monster, name="forget-monster"),
    path(SHEET + "initiative/", running.roll_initiative, name="join-initiative"),
    path(_ENCOUNTER + "rename/", preparing.rename_encounter, name="rename-encounter"),
    path(_ENCOUNTER + "delete/", preparing.delete_encounter, name="delete-encounter"),
    path(_ENCOUNTER + "start/", running.start_encounter, name="start-encounter"),
    path(_ENCOUNTER + "end/", rewards.end_encounter, name="end-encounter"),
    path(_ENCOUNTER + "ending/", rewards.end_form, name="end-encounter-form"),
    path("party/xp/", rewards.xp_form, name="party-xp-form"),
    path("party/xp/give/", rewards.give_xp, name="give-xp"),
    path(_ENCOUNTER + "initiative/", running.monster_initiative, name="monster-initiative"),
    path(_ENCOUNTER + "join/<id:holder_id>/", preparing.join_encounter, name="join-encounter"),
    path(_ENCOUNTER + "monsters/", encounters_pages.monster_search, name="monster-search"),
    path(_ENCOUNTER + "monsters/found/", encounters_pages.monster_results, name="monster-results"),
    path(_ENCOUNTER + "monsters/add/", preparing.add_monsters, name="add-monsters"),
    path(_ENCOUNTER + "monsters/new/", encounters_pages.new_monster, name="new-monster"),
    path(_ENCOUNTER + "monsters/make/", preparing.make_monster, name="make-monster"),
    path(_COMBATANT, encounters_pages.show_monster, name="monster"),
    path(_COMBATANT + "edit/", preparing.edit_monster, name="edit-monster"),
    path(_COMBATANT + "damage/", running.hurt_monster, name="hurt-monster"),
    path(_COMBATANT + "move/", moves.move_form, name="move-form"),
    path(_COMBATANT + "move/use/", moves.use_move, name="use-move"),
    path(_COMBATANT + "recharge/", monster_turns.recharge, name="recharge-move"),
    path(_COMBATANT + "refresh/", monster_turns.refresh, name="refresh-monster"),
    path(_COMBATANT + "resist/", resisting.resist, name="legendary-resistance"),
    path(_COMBATANT + "heal/", running.heal_monster, name="heal-monster"),
    path(_COMBATANT + "initiative/", running.set_initiative, name="set-initiative"),
    path(_COMBATANT + "remove/", preparing.leave_encounter, name="leave-encounter"),
    path("calls/new/", calls.new_call, name="new-call"),
    path("calls/defense/", calls.call_defense, name="call-defense"),
    path("calls/save/", calls.call_save, name="call-save"),
    path("calls/clear/", calls.clear_finished, name="clear-finished-calls"),
    path("calls/check/", calls.call_check, name="call-check"),
    path("call/<id:call_id>/answer/", calls.answer_call, name="answer-call"),
    path("call/<id:call_id>/damage/", calls.roll_call_damage, name="roll-call-damage"),
    path("call/<id:call_id>/accept/", calls.accept_call, name="accept-call"),
    path("call/<id:call_id>/dismiss/", calls.dismiss_call, name="dismiss-call"),
    path("call/<id:call_id>/clear/", calls.clear_call, name="clear-call"),
    path(SHEET + "defense/", rolls.defense_form, name="defense-form"),
    path(SHEET + "defense/roll/", rolls.defend, name="defend"),
    path(SHEET + "saving-attack/", rolls.saving_attack_form, name="saving-attack-form"),
    path(SHEET + "saving-attack/roll/", rolls.saving_attack, name="saving-attack"),
    path(SHEET + "critical/", rolls.critical_form, name="critical-form"),
    path(SHEET + "critical/take/", rolls.take_critical, name="take-critical"),
    path("dice/", rolls.dice_box, name="dice-box"),
    path("dice/roll/", rolls.free_roll, name="free-roll"),
    path(HOLDER + "running/", effects_dialogs.show, name="running-effects"),
    path(HOLDER + "running/new/", effects_dialogs.start_form, name="start-effect-form"),
    path(HOLDER + "running/start/", effects.start, name="start-effect"),
    path(HOLDER + "preserve-life/", sharing.preserve_life, name="preserve-life"),
    path(HOLDER + "running/impose/", effects.impose, name="impose-condition"),
    path(_COMBATANT + "running/", effects_dialogs.show_on_monster, name="monster-effects"),
    path(_COMBATANT + "running/impose/", effects.impose_on_monster, name="impose-on-monster"),
    path("running/<id:effect_id>/end/", effects.end, name="end-effect"),
    path(HOLDER + "spells/", spells_dialogs.show_all, name="all-spells"),
    path(HOLDER + "spells/search/", spells_dialogs.search, name="search-spells"),
    path(HOLDER + "spells/new/", spells_dialogs.new_spell_form, name="new-spell"),
    path(HOLDER + "spells/learn/", spells.learn, name="learn-spell"),
    path(HOLDER + "spells/make-up/", spells.make_up, name="make-up-spell"),
    path(HOLDER + "spells/slot/", spells.mark_slot, name="mark-slot"),
    path(
        HOLDER + "spells/concentration/save/", spells.concentration_save, name="concentration-save"
    ),
    path(HOLDER + "spells/concentration/end/", spells.end_concentration, name="end-concentration"),
    path(_SPELL, spells_dialogs.show_spell, name="spell"),
    path(_SPELL + "form/", spells_dialogs.spell_form, name="spell-form"),
    path(_SPELL + "edit/", spells.edit, name="edit-spell"),
    path(_SPELL + "prepare/", spells.prepare, name="prepare-spell"),
    path(_SPELL + "forget/", spells.forget, name="forget-spell"),
    path(_SPELL + "cast/", casts.cast, name="cast-spell"),
    path(_SPELL + "roll/", casts.roll, name="roll-spell"),
    path(SHEET + "targets/", targets.choose_target, name="choose-target"),
    path(SHEET + "targets/attack/", targets.attack_target, name="attack-target"),
    path(SHEET + "targets/force/", forces.force_form, name="force-form"),
    path(SHEET + "targets/force/use/", forces.force_save, name="force-save"),
    path(SHEET + "targets/cast/", targets.cast_at_targets, name="cast-at-targets"),
    path(
        SHEET + "targets/saving-attack/",
        targets.saving_attack_at_targets,
        name="saving-attack-at-targets",
    ),
]
