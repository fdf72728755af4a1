"""What features do beyond numbers: spells, slots, and staying up."""

from tests.character.features.routes import counters, feature_id
from tests.character.features.test_choosing import subclass


def test_natural_recovery_returns_slots_by_the_druid_level(table):
    table.owner.do("add-class", table.hero, name="Druid", level=3)
    subclass(table, "", "Land", 1)
    table.set(slots_used={"1": 3})
    dialog = table.owner.open("feature", table.hero, feature_id(table, "Natural Recovery")).text
    assert 'value="natural-recovery"' in dialog
    table.owner.refused("arcane-recovery", table.hero, feature="natural-recovery", **{"slots.1": 3})
    table.owner.do("arcane-recovery", table.hero, feature="natural-recovery", **{"slots.1": 2})
    assert table.sheet().character.slots_used == {1: 1}
    assert counters(table)["Natural Recovery"] == (0, 1)
