import pytest
from django.utils.translation import override

from campaigns.wording import word
from rules import casting, spells
from rules.character import Life, RestKind, Vitals
from rules.concentration import can_concentrate, outlasts
from rules.damage import DamageType
from rules.measures import measure
from rules.spell_slots import mark_slot
from rules.spells import KnownSpell, Spell, find
from tests.rules.heroes import hero, levels, wearing
from tests.rules.things import refused


def known(key, **how):
    return KnownSpell(find(key), **how)


def test_the_list_holds_the_srds_319_spells_and_control_flames_each_under_two_names():
    listed = spells.all_spells()
    assert len({spell.key for spell in listed}) == 320
    assert all(spells.by_name(s.name) is s is spells.by_name(s.name_de) for s in listed)
    assert not any("ß" in spell.name_de for spell in listed)


def test_every_listed_figure_is_understood_and_worded():
    for spell in spells.all_spells():
        assert spell.effect in ("", spells.HEALING, spells.TEMP_HP, *DamageType)
        assert spell.school in spells.SCHOOLS or spell.key == "control-flames"
        assert bool(casting.cast_at(hero(), KnownSpell(spell), 9).formula) == bool(spell.dice)
        for text in filter(None, (spell.casting_time, spell.range, spell.duration)):
            assert measure(text).code.startswith("measure.")
            assert not word(measure(text)).startswith("measure.")


def test_figures_are_worded_in_german_and_typed_ones_kept():
    with override("de"):
        worded = [word(measure(text)) for text in ("1 bonus action", "8 hours", "Touch", "Dawn")]
    assert worded == ["1 Bonusaktion", "8 Stunden", "Berührung", "Dawn"]


def test_another_tools_name_is_found_without_its_inventor_and_never_guessed():
    assert spells.by_name("Somebody’s tiny hut").key == "tiny-hut"
    assert spells.by_name("hunters mark").key == "hunters-mark"
    assert spells.by_name("Fire") is None


def test_search_takes_either_language_and_filters_by_class_and_level():
    assert spells.search("feuerball")[0] is spells.search("fireball")[0] is find("fireball")
    assert [each.key for each in spells.search("fire", "Cleric")] == ["fire-storm"]
    assert [each.key for each in spells.search("", "Paladin", 3)][:2] == [
        *("create-food-and-water", "daylight")
    ]
    assert word(spells.level_label(0)) == "Cantrip"


def test_a_cantrip_that_sheds_light_needs_concentration_and_a_higher_spell_does_not():
    lights = {s.key for s in spells.all_spells() if s.light and s.needs_concentration}
    assert lights == {"light", "produce-flame", "dancing-lights", "control-flames"}
    assert not Spell("Lamp", level=1, light=True).needs_concentration


@pytest.mark.parametrize(
    ("key", "slot", "formula"),
    [
        ("fireball", 3, "8d6"),
        ("fireball", 9, "14d6"),
        ("cure-wounds", 3, "3d8+4"),
        ("spiritual-weapon", 3, "1d8+4"),
        ("spiritual-weapon", 4, "2d8+4"),
        ("ice-storm", 6, "4d8+4d6"),
        ("disintegrate", 7, "13d6+40"),
        ("false-life", 3, "1d4+14"),
        ("magic-missile", 2, "4 × (1d4+1)"),
        ("scorching-ray", 4, "5 × 2d6"),
        ("finger-of-death", 9, "7d8+30"),
        ("shield", 2, ""),
    ],
)
def test_a_higher_slot_scales_the_dice(key, slot, formula):
    wizard = hero(classes=levels(wizard=20), int=18)
    assert casting.cast_at(wizard, known(key), slot).formula == formula


@pytest.mark.parametrize(("level", "count"), [(4, 1), (5, 2), (10, 2), (11, 3), (16, 3), (17, 4)])
def test_cantrips_scale_with_the_whole_character_level(level, count):
    derived = hero(classes=levels(fighter=level - 1, warlock=1))
    assert casting.cast_at(derived, known("fire-bolt"), 0).formula == f"{count}d10"
    blast = casting.cast_at(derived, known("eldritch-blast"), 0)
    assert (blast.beams, str(blast.dice)) == (count, "1d10")


def test_beams_are_dealt_out_in_turn():
    assert casting.cast_at(hero(), known("scorching-ray"), 4).beams_for(2) == [3, 2]


@pytest.mark.parametrize(("key", "taken"), [("fireball", 6), ("heat-metal", 13), ("web", 0)])
def test_who_resists_takes_what_the_spell_says(key, taken):
    cast = casting.cast_at(hero(), known(key), 3)
    assert cast.has_roll
    assert (cast.damage_taken(13, landed=True), cast.damage_taken(13, landed=False)) == (13, taken)


def test_a_spell_takes_its_own_ability_or_its_class_or_the_class_that_lists_it():
    derived = hero(classes=levels(wizard=1, cleric=1), int=18, wis=14, cha=12)
    innate = KnownSpell(Spell("Gift", ability="cha"))
    choices = [known("bless"), known("bless", class_name="Magierin"), known("hunters-mark"), innate]
    assert [casting.caster_of(derived, each).dc.value for each in choices] == [12, 14, 14, 11]
    assert casting.caster_of(hero(wis=16), known("light")).attack.value == 5


def test_the_cheapest_slot_left_is_offered_first_and_a_pact_slot_before_its_equal():
    def first(key, **used):
        derived = hero(classes=levels(sorcerer=5, warlock=3), **used)
        return casting.way_to_cast(derived, known(key)).key

    assert (first("sleep"), first("web"), first("fireball")) == ("1", "pact", "3")
    assert first("web", pact_slots_used=2, slots_used={2: 3}) == "3"
    assert first("fire-bolt") == "free"


def test_an_unprepared_ritual_can_be_cast_but_not_from_a_slot():
    wizard, spell = hero(classes=levels(wizard=5)), known("identify", prepared=False)
    assert casting.pay(wizard, casting.way_to_cast(wizard, spell, "ritual")) == wizard.character
    with refused("spell.unprepared"):
        casting.way_to_cast(wizard, spell, "1")
    for key in ("2", "ritual", "pact"):
        with refused("spell.wrong_slot"):
            casting.way_to_cast(wizard, known("fireball"), key)


def test_slots_are_spent_and_regained_within_their_number():
    character = hero(classes=levels(wizard=1, warlock=1)).character
    spent = mark_slot(mark_slot(character, "1", 2), "pact", 1)
    assert (spent.slots_used, spent.pact_slots_used) == ({1: 2}, 1)
    assert mark_slot(spent, "1", -1).slots_used == {1: 1}
    with refused("slot.none_left"):
        mark_slot(spent, "pact", 1)
    with refused("slot.none_spent"):
        mark_slot(character, "1", -1)
    with refused("slot.unknown"):
        mark_slot(character, "2", 1)


@pytest.mark.parametrize(
    "facts", [{"exhaustion": 6}, {"things": (wearing("heavy"),)}, {"conditions": {"stunned"}}]
)
def test_exhaustion_6_untrained_armor_and_being_stunned_bar_even_a_cantrip(facts):
    derived = hero(classes=levels(wizard=5), **facts)
    with refused("spell.barred"):
        casting.pay(derived, casting.way_to_cast(derived, known("light")))


def test_concentration_needs_a_waking_mind_and_runs_out_in_a_rest():
    assert can_concentrate(Vitals(1), ["prone"])
    assert not can_concentrate(Vitals(1), ["stunned"])
    assert not can_concentrate(Vitals(0, life=Life.STABLE), [])
    durations = ("10 minutes", "1 hour", "24 hours", "until dawn", "5 feet")
    assert [outlasts(each, RestKind.SHORT) for each in durations] == [False, *[True] * 4]
    assert [outlasts(each, RestKind.LONG) for each in durations] == [False, False, *[True] * 3]


def test_healing_and_restoration_are_told_from_other_spells():
    keys = ("cure-wounds", "false-life", "greater-restoration", "fireball")
    assert [find(key).restores for key in keys] == [True, True, False, False]
    assert [find(key).relieves for key in keys] == [False, False, True, False]
