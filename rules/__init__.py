"""The game: pure functions over frozen facts. No Django, no clock, no randomness.

Start with `character` (the stored facts) and `derive` (all that follows from them).

Effects     effects/, a package with a list of its own
Basics      phrases figures dice rolls tables measures search sizes house_rules highlights
Character   character derive creation levelling comparison abilities scores skills species senses
            beginnings starting_scores open_choices gains
            classes subclasses class_features features feature_effects options review
            adjustments conditions speed
            beasts forms shapes companions sorcery
Fighting    checks attacks armor_class defense criticals blows damage free_rolls riders forcing
            turn_options turn_layout
Monsters    monsters minions turns opponents experience, and bestiary/ with a list of its own
Magic       spells spells_known granted_spells spell_slots casting spell_effects spell_rolls
            concentration summaries
Health      vitals hit_points healing aid exhaustion dying last_stand preserving rests
Time        clock days journeys
Light       flames lights sight
Things      things catalogue item_names inventory slot_grid containers stacks wearing armor
            supplies coins trade packs packing repacking weights carriers resource_dice wishes
            magic_items enchanting charges item_spells potions covers
            spreading loads stocktaking
"""

from rules import released  # noqa: F401
