"""By refusal: the actions for which it may only mean that the same tap came twice.

A button that counts is not here: a second meal with no food left is refused.
"""

DONE_ALREADY = {
    "access.not_yours": "carrying.put_down",
    "armor.same_size": "shop.alter",
    "call.moved_on": """
        calls.accept_call calls.answer_call calls.dismiss_call calls.roll_call_damage
    """,
    "carrying.already": "carrying.lift",
    "carrying.not_carried": "carrying.put_down",
    "character.class_twice": "characters.add_class",
    "choices.closed": "choices.choose",
    "concentration.no_save": "spells.concentration_save",
    "concentration.none": "spells.end_concentration",
    "days.skins_full": "days.fill_all_skins",
    "dying.is_dead": "downed.determine health.examine health.treat",
    "dying.not_dead": "downed.revive",
    "dying.not_dying": "downed.determine health.examine health.treat",
    "dying.not_stable": "downed.wake",
    "encounter.none_running": "encounters.end_encounter",
    "encounter.other_running": "encounters.start_encounter",
    "exhaustion.no_tough_save": "health.tough_save",
    "feature.too_few": "features.arcane_recovery",
    "homebrew.name_taken": "homebrew.keep homebrew.new_entry",
    "item.already_there": "inventory.move inventory.wear",
    "item.not_worn": "inventory.take_off",
    "item.out_of_reach": "stores.leave",
    "lending.not_lent": "lending.take_back",
    "levelling.moved": "levelling.level_up",
    "light.burns": "light.light",
    "light.is_out": "light.put_out",
    "light.no_room": "light.fill",
    "loot.not_hidden": "loot.reveal",
    "loot.too_few": "loot.split",
    "magic.covered_already": "magic.cover",
    "magic.no_such_enchantment": "magic.enchant",
    "magic.not_covered": "magic.identify",
    "rest.none": "rests.break_off rests.finish",
    "rest.under_way": "rests.start",
    "spells.known_already": "spells.learn",
    "supplies.box_full": "supplies.refill_box",
    "supplies.skin_full": "supplies.fill_skins supplies.refill_skin",
    "trade.no_refill": "shop.refill",
    "turn.counted": "downed.count_round",
    "turn.no_initiative_due": "encounters.roll_initiative",
}
