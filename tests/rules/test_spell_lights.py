import pytest

from rules.effects.catalogue import effects_of
from rules.spell_effects import stays_with_the_caster


@pytest.mark.parametrize(
    ("key", "stays"), [("light", True), ("flame-blade", True), ("bless", False), ("bane", False)]
)
def test_a_light_for_which_nobody_is_named_stays_with_its_caster(key, stays):
    assert stays_with_the_caster(effects_of(f"spell:{key}")[0]) == stays
