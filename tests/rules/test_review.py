from dataclasses import replace

from campaigns.wording import word
from rules import attacks, creation, review
from rules.catalogue import make
from rules.character import Adjustment, CustomAttack, Feature
from rules.derive import derive
from rules.effects.reading import effects_from
from rules.features import in_step
from tests.rules.heroes import hero, levels


def old(*names, **facts):
    """With a row for each feature that it is given, so that only bonuses can wait."""
    derived = hero(reviewed=False, features=tuple(map(Feature, names)), **facts)
    return derive(replace(derived.character, features=in_step(derived)), derived.house_rules)


def test_there_is_nothing_to_review_on_a_new_sheet_or_on_one_that_lacks_nothing():
    assert review.review_of(hero(species="Hill Dwarf")) is review.review_of(old()) is None
    assert review.settled(old().character).reviewed
    assert not review.settled(old("Tough").character).reviewed


def test_proficiency_size_and_a_class_feature_typed_by_hand_wait_like_any_number():
    derived = old("Beguiling Influence", "Powerful Build", "Fast Movement")
    assert review.changes(old(), derived) == []
    told = " ".join(map(word, review.review_of(derived).numbers))
    assert all(part in told for part in ("Speed: 30 → 40", "Deception: +0 → +2", "18 → 22"))


def test_what_the_first_release_applied_goes_on_counting():
    assert review.review_of(old(classes=levels(bard=2, monk=14))) is None


def test_an_adjustment_overlaps_unless_it_is_off_or_named_after_the_feature():
    typed = (
        *(Adjustment("Eye", "attack", 2, id="a"), Adjustment("Charm", "attack", 1, id="b")),
        *(Adjustment("Archery", "attack", 2), Adjustment("Off", "attack", 2, active=False)),
    )
    sling = CustomAttack("Sling", "1d4", bonus=2, reach=0)
    found = review.review_of(old("Archery", adjustments=typed, attacks=(sling,)))
    assert [(o.adjustment.id, o.same_amount) for o in found.overlaps] == [("a", True), ("b", False)]
    assert found.attacks == [sling]


def test_a_floor_overlaps_with_an_adjustment_but_is_no_double_of_it():
    champion = (replace(levels(fighter=3)[0], subclass="Champion"),)
    facts = {"classes": champion, "adjustments": (Adjustment("Keen", "crit_from", -1),)}
    assert [word(each.other) for each in review.review_of(old(**facts)).overlaps] == [
        "Improved Critical"
    ]
    assert review.doubles(hero(**facts)) == []


def test_typed_numbers_can_be_kept_as_they_are():
    gift = effects_from(
        [
            {
                "key": "feature:gift",
                "changes": [{"targets": "con speed", "mode": "add", "value": "2"}],
            }
        ]
    )
    derived = hero(reviewed=False, features=(Feature("Gift", effects=gift), Feature("Tough")))
    typed = [(target, value) for target, _label, value in review.review_of(derived).typed]
    assert typed == [("max_hp", 20), ("speed", 30), ("con", 10)]
    after = derive(review.applied(derived, (), review.TYPED), derived.house_rules)
    assert after.character.reviewed and review.changes(derived, after) == []


def test_an_adjustment_named_after_a_feature_overlaps_on_a_target_that_it_cannot_stand_in_for():
    champion = (replace(levels(fighter=7)[0], subclass="Champion"),)
    typed = (Adjustment("Remarkable Athlete", "initiative", 2),)
    (overlap,) = review.review_of(old(classes=champion, adjustments=typed)).overlaps
    assert overlap.same_amount


def test_a_chip_that_starts_out_on_waits_too():
    sword = (replace(make("longsword"), id="sword", worn=True),)
    assert review.changes(old(things=sword), old("Lifedrinker", things=sword)) == []


def test_an_adjustment_for_two_weapons_counts_whichever_ability_they_use():
    daggers = tuple(replace(make("dagger"), id=name, worn=True) for name in "ab")
    derived = old(things=daggers, adjustments=(Adjustment("Two-Weapon Fighting", "damage", 3),))
    bonuses = [attacks.attack_by_key(derived, key).damage_bonus.value for key in ("b", "b-off")]
    assert bonuses == [0, 3]


def test_a_species_named_late_leaves_the_maximum_hp():
    before = hero(classes=levels(fighter=5))
    after = creation.with_same_hp(before.character, replace(before.character, species="Hill Dwarf"))
    assert derive(after, before.house_rules).max_hp.value == before.max_hp.value
