from dataclasses import replace

from rules import spells
from rules.granted_spells import added_to_list, granted_spells, learned_too, only_lent
from rules.spells import KnownSpell
from rules.spells_known import allowances
from tests.rules.heroes import hero, levels


def test_a_trait_s_spell_counts_as_known_once_learned_and_never_as_prepared():
    for name, counted in (("Warlock", 1), ("Wizard", 0)):
        derived = hero(species="Tiefling", classes=levels(**{name: 5}))
        lent = replace(granted_spells(derived.character)["darkness"], granted=True)
        learned = KnownSpell(spells.find("darkness"), name)
        assert [only_lent(derived.character, each) for each in (lent, learned)] == [True, False]
        assert [learned_too(derived.character, each) for each in (lent, learned)] == [False, True]
        assert [allowances(derived, [each])[0].spells for each in (lent, learned)] == [0, counted]


def test_the_fiend_s_list_has_two_spells_of_each_level_for_the_warlock_alone():
    warlock = hero(classes=(replace(levels(warlock=1)[0], subclass="The Fiend"),)).character
    added = [spells.find(key).level for key in added_to_list(warlock, "Warlock")]
    assert sorted(added) == [1, 1, 2, 2, 3, 3, 4, 4, 5, 5]
    assert not added_to_list(warlock, "Wizard")
