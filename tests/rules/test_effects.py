from dataclasses import replace

from campaigns.wording import word
from rules import attacks, blows, checks, creation
from rules.adjustments import with_boons
from rules.catalogue import make
from rules.character import Ability, Adjustment, Feature, Training
from rules.conditions import Condition
from rules.damage import DamageType, types_that_matter
from rules.derive import derive
from rules.effects import costs, terms
from rules.effects.catalogue import effects_of
from rules.effects.gathering import held_back
from rules.effects.model import Chip, Effect, Trigger
from rules.effects.reading import effects_from
from rules.rolls import Edge, resolve
from rules.things import Boon, Thing
from tests.rules.effect_cases import running, with_running
from tests.rules.heroes import hero, levels, refused

BOW = (replace(make("longbow"), id="bow", worn=True),)


def own(name, *changes, **effect):
    return Feature(name, effects=effects_from([{"changes": list(changes), **effect}]))


def bonuses(derived):
    return [each.test.bonus.value for each in attacks.attacks_of(derived)]


def test_a_raging_barbarian_takes_9_of_14_piercing_and_2_fire_and_the_reason_is_named():
    raging = with_running(hero(classes=levels(barbarian=5)), "Rage")
    taken = blows.taken(raging, [(14, "piercing"), (2, "fire")], weapon=True)
    assert sum(each.value for each in taken.values()) == 9
    assert word(taken["piercing"].reasons[-1].why) == word(checks.barred_by(raging, spell=True))
    assert word(checks.barred_by(raging, spell=True)) == "Rage"


def test_bless_is_rolled_between_the_d20_and_the_penalty_die():
    test = checks.saving_throw(with_running(hero(exhaustion=2), "Bless"), Ability.WIS)
    assert (test.dice, test.formula) == ((20, 4, 6), "d20 +1d4 −d6")
    assert word(resolve(test, [10, 3, 5]).arithmetic) == "10 + 3 − 5 = 8"
    assert word(test.notes[0]) == "Bless: +1d4."


def test_of_the_same_spell_the_stronger_counts():
    plain = hero()
    aids = tuple(running(plain, "Aid", slot=slot) for slot in (2, 4, 3))
    assert hero(running=aids).max_hp.value == plain.max_hp.value + 15


def test_an_adjustment_named_archery_helps_only_the_bow_and_never_counts_twice():
    typed = (Adjustment("Archery", "attack", 2),)
    assert bonuses(hero(things=BOW)) == [0, 2]
    assert bonuses(hero(things=BOW, adjustments=typed)) == [2, 2]
    assert bonuses(hero(things=BOW, adjustments=typed, features=(Feature("Archery"),))) == [2, 2]


def test_an_adjustment_named_rage_stands_in_for_its_damage_alone():
    typed = (Adjustment("Kampfrausch", "damage", 3),)
    raging = with_running(hero(classes=levels(barbarian=1), adjustments=typed), "Rage")
    assert attacks.attacks_of(raging)[0].damage_bonus.value == 3
    assert checks.saving_throw(raging, Ability.STR).edge == Edge.ADVANTAGE


def test_a_feat_works_by_its_name_and_once_beside_its_box():
    for facts in ({}, {"tough": True}):
        derived = hero(features=(Feature("Tough"),), **facts)
        assert (derived.max_hp.value, derived.has("tough")) == (22, True)


def test_a_removed_feature_stops_working():
    removed = (Feature("Danger Sense", "danger-sense", removed=True),)
    edges = [
        checks.saving_throw(hero(classes=levels(barbarian=2), features=each), Ability.DEX).edge
        for each in ((), removed)
    ]
    assert edges == [Edge.ADVANTAGE, Edge.NORMAL]


def test_enlarge_works_whole_under_its_german_name():
    grown = hero(adjustments=(Adjustment("Vergrössern", "size", 1),))
    assert (grown.size, str(attacks.attacks_of(grown)[0].damage)) == ("large", "1d4+1")
    assert checks.ability_check(grown, Ability.STR).edge == Edge.ADVANTAGE


def test_a_boon_counts_once_whether_or_not_the_caller_has_added_it():
    cloak = Thing("Cloak of Protection", id="c", worn=True, boons=(Boon("ac", 1),))
    derived = hero(things=(cloak,))
    assert derived.ac.value == 11
    assert derive(with_boons(derived.character), derived.house_rules).ac.value == 11


def test_an_unreviewed_sheet_keeps_its_numbers_and_says_what_waits():
    facts = {"classes": levels(barbarian=5), "features": (Feature("Archery"),), "things": BOW}
    old, new = hero(reviewed=False, **facts), hero(**facts)
    assert (bonuses(old), bonuses(new), old.speed.value) == ([0, 3], [2, 3], 40)
    assert [each.effect.key for each in held_back(old.character)] == ["feature:archery"]
    assert held_back(new.character) == []


def test_an_effect_imposes_a_condition_unless_another_makes_immune():
    poison = own("Venom", {"targets": "condition.poisoned", "mode": "grant"})
    purity = own("Purity", {"targets": "condition.poisoned", "mode": "immune"})
    assert checks.initiative(hero(features=(poison,))).edge == Edge.DISADVANTAGE
    assert hero(features=(poison, purity)).conditions == frozenset()


def test_resistance_to_all_but_one_type_makes_that_one_matter():
    totem = own("Totem", {"targets": "taken", "mode": "resist", "when": "!type:psychic"})
    assert types_that_matter(hero(features=(totem,))) == ["psychic"]


def test_a_speed_can_be_halved_and_a_reaction_halves_damage_only_when_chosen():
    assert hero(features=(own("Slow", {"targets": "speed", "mode": "halve"}),)).speed.value == 15
    rogue = hero(classes=levels(rogue=5))
    dodging = rogue.choosing({"feature:uncanny-dodge": 0})
    taken = [blows.taken(d, [(9, "fire")], weapon=False)["fire"].value for d in (rogue, dodging)]
    assert taken == [9, 4]


def test_a_chip_is_offered_where_it_fits_and_one_that_is_preset_can_be_left_off():
    marking = with_running(hero(classes=levels(paladin=2), things=BOW), "Hunter's Mark")
    offers = [[(word(o.label), o.chosen) for o in a.offers] for a in attacks.attacks_of(marking)]
    assert offers == [[("Hunter's Mark", True)], [("Hunter's Mark", True), ("Divine Smite", False)]]
    unmarked = marking.choosing({"spell:hunters-mark": None})
    assert str(attacks.attack_by_key(unmarked, "bow").damage) == "1d8"


def test_extra_attack_shows_as_a_count():
    counts = [attacks.attacks_of(hero(classes=levels(fighter=n)))[0].count for n in (4, 5, 11)]
    assert counts == [1, 2, 3]


def test_an_effect_spends_its_counter_and_is_refused_without_one():
    (rage,) = effects_of("feature:rage")

    def barbarian(level, used=0):
        listed = (Feature("Rage", "rage", used=used),)
        return hero(classes=levels(barbarian=level), features=listed)

    assert costs.pay(barbarian(1), rage).features[0].used == 1
    assert costs.pay(barbarian(20), rage).features[0].used == 0
    with refused("feature.too_few"):
        costs.pay(barbarian(1, used=2), rage)
    with refused("effect.no_counter"):
        costs.pay(hero(), rage)
    pool = replace(own("Pool", cost="own", points=2), maximum=4)
    assert costs.pay(hero(features=(pool,)), pool.effects[0], "Pool").features[0].used == 2


def test_a_typed_maximum_has_the_features_gains_in_it():
    character = creation.with_maximum_hp(hero(features=(Feature("Tough"),)).character, 30, 0)
    assert character.base_hp == 28


def test_a_way_to_work_out_ac_may_name_more_than_abilities():
    hide = own("Hide", {"targets": "ac", "mode": "base", "value": "12 + prof + dex"})
    derived = hero(features=(hide,))
    assert derived.ac.value == 12 + derived.proficiency.value + derived.modifiers[Ability.DEX]


def test_an_effect_is_paid_from_the_counter_that_it_names():
    counters = tuple(Feature(key, key=key) for key in ("second-wind", "ki"))
    monk = hero(classes=levels(Fighter=2, Monk=2), features=counters)
    (flurry,) = effects_from([{"trigger": "started", "cost": "ki"}])
    assert costs.counter_for(monk, flurry, "").feature.key == "ki"


def test_jack_of_all_trades_shows_as_half_a_training():
    bard = hero(classes=levels(Bard=2))
    assert checks.check_training(bard, Training.NONE) == Training.HALF


def test_only_what_needs_neither_a_start_nor_a_chip_is_standing():
    effects = (Effect(), Effect(chip=Chip.ON), Effect(trigger=Trigger.STARTED))
    assert [each.is_standing for each in effects] == [True, False, False]


def test_the_effects_know_the_same_damage_types_and_conditions_as_the_sheet():
    assert (tuple(DamageType), tuple(Condition)) == (terms.DAMAGE_TYPES, terms.CONDITIONS)
