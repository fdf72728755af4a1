from dataclasses import replace

from rules import creation
from rules.character import Ability, AdjustBy, Adjustment
from rules.spell_slots import pools


def test_adjustments_add_set_and_take_away_spell_slots():
    classes = [creation.class_level("Wizard", 3), creation.class_level("Warlock", 1)]
    caster = creation.new_character("Ida", "", classes, dict.fromkeys(Ability, 10), 20)
    adjustments = (
        Adjustment("Curse", "spell_slots.1", -9),
        Adjustment("Boon", "spell_slots.5", 1),
        Adjustment("Rod", "spell_slots.pact", 3, AdjustBy.SET),
    )
    slots = pools(replace(caster, adjustments=adjustments))
    assert {key: each.maximum for key, each in slots.items()} == {"2": 2, "5": 1, "pact": 3}
