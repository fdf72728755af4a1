from rules.character import Ability, Casting
from rules.class_features import feature_by_key
from sheets.combat.spells.book import spells_of
from tests.character.characters.routes import class_id, edit
from tests.things.stores.helpers import preview


def test_a_changed_con_modifier_carries_through_maximum_hp(table):
    table.owner.do("edit-character", table.hero, **edit(score_con=(14, 16)))
    assert (table.sheet().derived.max_hp.value, table.vitals().hp) == (49, 44)
    table.owner.do("edit-character", table.hero, **edit(score_con=(16, 10)))
    assert (table.sheet().derived.max_hp.value, table.vitals().hp) == (34, 34)


def test_a_typed_maximum_holds_beside_a_new_con_and_tough(table):
    changes = edit(max_hp=(44, 60), score_con=(14, 18), tough=("", "on"))
    table.owner.do("edit-character", table.hero, **changes)
    assert table.sheet().derived.max_hp.value == 60


def test_two_people_editing_different_fields_both_keep_their_change(table):
    table.gm.do("edit-character", table.hero, **edit(speed=(30, 40)))
    table.owner.do("edit-character", table.hero, speed=30, **edit(name=("Hilda", "Hildegard")))
    assert (table.sheet().character.speed, table.sheet().row.name) == (40, "Hildegard")


def test_an_edit_of_a_value_that_has_moved_is_a_conflict_until_sent_again(table):
    table.gm.do("edit-character", table.hero, **edit(score_str=(16, 18)))
    reply = table.owner.tap("edit-character", table.hero, **edit(score_str=(16, 17)))
    assert reply.status_code == 409
    assert "changed to “18”" in reply.text
    assert table.sheet().character.scores[Ability.STR] == 18
    table.owner.do("edit-character", table.hero, **edit(score_str=(18, 17)))
    assert table.sheet().character.scores[Ability.STR] == 17


def test_a_fighter_becomes_a_third_caster_and_back(table):
    knight = edit(
        subclass=("", "Rune knight"), casting=("none", "third"), spell_ability=("", "int")
    )
    table.owner.do("edit-class", table.hero, class_id(table), **knight)
    derived = table.sheet().derived
    assert [(each.level, each.maximum) for each in derived.spell_slots] == [(1, 3)]
    assert derived.casters[0].dc.value == 11
    plain = edit(subclass=("Rune knight", ""), casting=("third", "none"), spell_ability=("int", ""))
    table.owner.do("edit-class", table.hero, class_id(table), **plain)
    levels = table.sheet().character.classes[0]
    assert (levels.subclass, levels.casting, levels.spell_ability) == ("", Casting.NONE, None)


def test_proficiencies_follow_a_change_of_class_but_not_a_homebrew_name(table):
    table.owner.do("edit-class", table.hero, class_id(table), **edit(name=("Fighter", "Wizard")))
    character = table.sheet().character
    assert (character.armor_training, character.saves) == (set(), {Ability.INT, Ability.WIS})
    table.owner.do("add-class", table.hero, name="Paladin")
    assert table.sheet().character.armor_training == {"light", "medium", "shield"}
    table.owner.do("edit-class", table.hero, class_id(table, 1), **edit(name=("Paladin", "Knight")))
    character = table.sheet().character
    assert (len(character.armor_training), character.classes[1].hit_die) == (3, 10)


def test_the_last_class_cannot_be_removed(table):
    assert "at least one class" in table.owner.refused("remove-class", table.hero, class_id(table))


def test_a_new_species_keeps_a_size_set_by_hand_and_none_of_the_old_traits(table):
    table.owner.do("edit-character", table.hero, **edit(species=("Human", "Dwarf")))
    table.owner.do("edit-character", table.hero, **edit(size=("medium", "large")))
    change = edit(species=("Dwarf", "Mensch"))
    shown = preview(table.owner, "edit-character", table.hero, **change)
    assert "Speed: 25 → 30." in shown and "Dwarven Resilience" in shown
    table.owner.do("edit-character", table.hero, **change)
    character = table.sheet().character
    assert (character.size, character.speed, character.resistances) == ("large", 30, set())
    assert not character.species_darkvision


def test_what_a_species_gave_or_let_one_choose_goes_with_it(table):
    table.owner.do("edit-character", table.hero, **edit(species=("Human", "Dragonborn")))
    table.owner.do("add-feature", table.hero, name=feature_by_key("draconic-ancestry-red").name)
    table.owner.do("edit-character", table.hero, **edit(species=("Dragonborn", "Hill Dwarf")))
    assert not [each for each in table.sheet().character.features if "Ancestry" in each.name]
    table.owner.do("edit-character", table.hero, **edit(species=("Hill Dwarf", "Elf")))
    assert "Maximum HP: 44 → 39." in table.said()


def test_levels_bring_their_hp_and_take_along_what_was_rolled_for_them(table):
    def maximum_at(was, now):
        table.owner.do("edit-class", table.hero, class_id(table), **edit(level=(was, now)))
        return table.sheet().derived.max_hp.value

    rolled = {"rolled": "true", "die.hit-die": 10}
    table.owner.do("level-up", table.hero, level=5, class_id=class_id(table), **rolled)
    assert [maximum_at(6, 5), maximum_at(5, 7), maximum_at(7, 4)] == [44, 60, 36]
    assert "Maximum HP: 60 → 36." in table.said() and "Gone: Extra Attack." in table.said()


def test_a_class_that_is_taken_back_takes_its_hp_options_and_spells(table):
    table.owner.do("add-class", table.hero, name="Warlock", level=2)
    assert table.sheet().derived.max_hp.value == 44 + 2 * 7
    table.owner.do("add-feature", table.hero, name="Devil's Sight")
    table.owner.do("learn-spell", table.hero, key="eldritch-blast")
    table.owner.do("remove-class", table.hero, class_id(table, 1))
    assert (table.sheet().derived.max_hp.value, spells_of(table.hero)) == (44, [])
    assert "Devil's Sight" not in [each.name for each in table.sheet().character.features]
