"""Each feature of the SRD is accounted for, and the less plain ones give what the SRD says."""

from dataclasses import replace

import pytest

from campaigns.wording import word
from rules import attacks, checks, creation, damage, features
from rules.catalogue import make
from rules.character import Ability, Casting, ClassLevel, Feature, Training
from rules.class_features import all_features, find_feature, grants_of
from rules.classes import all_classes
from rules.effects import formula
from rules.effects.catalogue import effects_of, keys_of
from rules.effects.model import Mode
from rules.granted_spells import granted_spells
from rules.options import options_for
from rules.rolls import Edge
from rules.senses import senses_of
from rules.skills import Skill
from rules.species import all_species, is_dwarf, lineage_of
from rules.spells import KnownSpell, find
from rules.spells_known import allowances
from rules.subclasses import all_subclasses, subclass_label
from rules.tables import rows
from tests.rules.effect_cases import with_running
from tests.rules.heroes import hero, levels

# A module of the rules, a list on the sheet or another feature's figure carries these out.
ELSEWHERE = """spellcasting pact-magic expertise font-of-inspiration archdruid flexible-casting
    sorcerous-restoration additional-fighting-style damage-resistance preserve-life"""
DESCRIPTIVE = """primal-path bard-college divine-domain druid-circle martial-archetype
    monastic-tradition sacred-oath ranger-archetype roguish-archetype sorcerous-origin
    otherworldly-patron arcane-tradition persistent-rage magical-secrets
    additional-magical-secrets bonus-proficiencies destroy-undead druidic timeless-body beast-spells
    bonus-cantrip stillness-of-mind tongue-of-the-sun-and-moon primeval-awareness vanish
    thieves-cant cunning-action use-magic-device survivor dragon-wings expanded-spell-list
    pact-of-the-tome book-of-ancient-secrets eyes-of-the-rune-keeper gaze-of-two-minds
    voice-of-the-chain-master evocation-savant spell-mastery tool-proficiency trance
    high-elf-cantrip extra-language halfling-nimbleness tinker skill-versatility"""


def account_of(feature):
    effects = effects_of(f"feature:{feature.key}")
    modes = {change.mode for each in effects for change in each.changes}
    chooses = {each.option_of for each in all_features()}
    chooses |= {f"dragon-ancestor-{colour}" for colour in COLOURS}
    brings_spells = {row["feature"] for row in rows("granted_spells")}
    if modes - {Mode.NOTE} or feature.teaches or any(each.save or each.heals for each in effects):
        return "applied"
    if feature.key in {*chooses, *brings_spells, *ELSEWHERE.split()}:
        return "applied"
    if feature.uses or any(each.cost for each in effects):
        return "counted"
    return "noted" if modes else None


COLOURS = {
    **{"black": "acid", "copper": "acid", "blue": "lightning", "bronze": "lightning"},
    **{"brass": "fire", "gold": "fire", "red": "fire"},
    **{"green": "poison", "silver": "cold", "white": "cold"},
}


def of(name, level, subclass=""):
    return (replace(levels(**{name: level})[0], subclass=subclass),)


def having(*names):
    return tuple(map(Feature, names))


def test_each_feature_is_applied_counted_noted_or_named_as_descriptive():
    assert {each.key for each in all_features() if not account_of(each)} == set(DESCRIPTIVE.split())


def test_each_giver_and_each_choice_has_as_many_features_as_in_the_srd():
    given = {
        **{"Path of the Berserker": 4, "College of Lore": 4, "Life Domain": 6, "Champion": 5},
        **{"Circle of the Land": 6, "Way of the Open Hand": 4, "Oath of Devotion": 5, "Hunter": 4},
        **{"Thief": 5, "Draconic Bloodline": 5, "The Fiend": 5, "School of Evocation": 5},
        **{"Dwarf": 5, "Hill Dwarf": 1, "Elf": 3, "High Elf": 3, "Halfling": 3, "Gnome": 1},
        **{"Lightfoot Halfling": 1, "Rock Gnome": 2, "Dragonborn": 3, "Half-Elf": 2},
        **{"Half-Orc": 3, "Tiefling": 4},
    }
    chosen = {
        **{"fighting-style": 6, "eldritch-invocations": 32, "pact-boon": 3, "metamagic": 8},
        **{"hunters-prey": 3, "defensive-tactics": 3, "multiattack": 2, "circle-spells": 7},
        **{"superior-hunters-defense": 3, "dragon-ancestor": 10, "draconic-ancestry": 10},
    }
    assert {name: sum(name in each.levels for each in all_features()) for name in given} == given
    assert {key: sum(each.option_of == key for each in all_features()) for key in chosen} == chosen


def test_the_catalogue_refers_only_to_what_exists_and_speaks_both_languages():
    by_key = {each.key: each for each in all_features()}
    givers = {each.name for each in (*all_classes(), *all_subclasses(), *all_species())}
    assert set(keys_of("feature")) <= set(by_key)
    for each in by_key.values():
        assert {*each.levels, *each.open_to} <= givers and each.needs in {"", *by_key}
        assert find_feature(each.name) is find_feature(each.name_de) is each
        assert "ß" not in each.name_de and bool(each.uses) == bool(each.rests)
        for effect in effects_of(f"feature:{each.key}"):
            assert effect.cost in ("", "slot") or by_key[effect.cost].uses
            assert bool(effect.name) == bool(effect.name_de)
            assert all(bool(c.note) == bool(c.note_de) for c in effect.changes)
    for row in rows("granted_spells"):
        assert row["feature"] in by_key and all(map(find, row["spells"].split()))


@pytest.mark.parametrize(
    ("typed", "lineage"),
    [
        *(("Hill Dwarf", "Dwarf, Hill Dwarf"), ("Dwarf (Hill)", "Dwarf, Hill Dwarf")),
        *(("Bergzwergin", "Dwarf"), ("Duergar", "Dwarf"), ("Waldelf", "Elf")),
        *(("Halbelfe", "Half-Elf"), ("Half Elf (Wood)", "Half-Elf"), ("Tortle", "")),
        *(("Leichtfuß-Halbling", "Halfling, Lightfoot Halfling"), ("Selfmade", ""), ("", "")),
    ],
)
def test_a_species_is_known_by_its_kind(typed, lineage):
    assert ", ".join(each.name for each in lineage_of(typed)) == lineage
    assert is_dwarf(typed) == lineage.startswith("Dwarf")


def test_a_kind_that_stays_the_same_leaves_the_speed_that_was_typed():
    elf = replace(creation.with_species(hero().character, "Elf"), speed=35)
    assert creation.with_species(elf, "Waldelf").speed == 35
    assert creation.with_species(elf, "Bergzwerg").speed == 25
    assert creation.with_species(elf, "Tortle").skills == {}


@pytest.mark.parametrize("typed", ["Life", "life domain", "Domäne des Lebens", "Leben (Pelor)"])
def test_a_subclass_gives_its_features_by_level_to_its_own_class(typed):
    cleric = creation.with_classes(hero(classes=()).character, of("Cleric", 6, typed))
    assert "blessed-healer" in grants_of(cleric) and "divine-strike" not in grants_of(cleric)
    assert "heavy" in cleric.armor_training
    assert word(subclass_label(cleric.classes[0])) == (typed if "(" in typed else "Life Domain")
    assert "blessed-healer" not in grants_of(hero(classes=of("Fighter", 6, typed)).character)


@pytest.mark.parametrize(("level", "lowest"), [(2, 20), (3, 19), (15, 18)])
def test_a_champion_crits_sooner(level, lowest):
    assert attacks.attacks_of(hero(classes=of("Fighter", level, "Champion")))[0].crit_from == lowest


def test_remarkable_athlete_rounds_up_and_does_not_add_to_jack_of_all_trades():
    champion = of("Fighter", 7, "Champion")
    assert checks.initiative(hero(classes=champion)).bonus.value == 2
    assert checks.initiative(hero(classes=champion + levels(bard=2))).bonus.value == 2
    assert checks.ability_check(hero(classes=champion), Ability.INT).bonus.value == 0


@pytest.mark.parametrize("training", list(Training))
def test_stonecunning_comes_to_twice_the_proficiency_bonus(training):
    dwarf = hero(species="Dwarf", skills={"history": training})
    bonus = checks.skill_check(dwarf.choosing({"feature:stonecunning": 0}), Skill.HISTORY).bonus
    assert bonus.value == 4


def test_advantage_against_poison_is_a_chip():
    dwarf = hero(species="Zwerg")
    (offer,) = checks.saving_throw(dwarf, Ability.CON).offers
    assert checks.saving_throw(dwarf, Ability.CON).edge == Edge.NORMAL
    chosen = dwarf.choosing({offer.effect.key: 0})
    assert checks.saving_throw(chosen, Ability.CON).edge == Edge.ADVANTAGE


def test_two_weapon_fighting_adds_the_modifier_to_the_second_weapon():
    daggers = tuple(replace(make("dagger"), id=name, worn=True) for name in "ab")
    derived = hero(dex=16, things=daggers, features=having("Kampf mit zwei Waffen"))
    assert attacks.attack_by_key(derived, "b-off").damage_bonus.value == 3


def test_savage_attacks_adds_to_brutal_critical():
    axe = (replace(make("greataxe"), id="axe", worn=True),)
    derived = hero(species="Halbork", classes=levels(barbarian=9), things=axe)
    assert attacks.attack_by_key(derived, "axe").brutal.sides == (12, 12)


def test_stunning_strike_rides_on_a_hit_and_stuns_only_its_target():
    monk = hero(classes=levels(monk=5), wis=16)
    (offer,) = attacks.attack_by_key(monk, attacks.UNARMED).offers
    dc = formula.work_out(offer.effect.dc, monk.effects.numbers).modifier
    assert (offer.effect.cost, offer.effect.save, dc) == ("ki", "con", 14)
    assert not monk.choosing({offer.effect.key: 0}).conditions


def test_mindless_rage_suspends_fear_only_while_it_lasts():
    scared = hero(classes=of("Barbarian", 6, "Berserker"), conditions=frozenset({"frightened"}))
    assert scared.conditions and not with_running(scared, "Rage").conditions


@pytest.mark.parametrize(("colour", "kind"), COLOURS.items())
def test_a_dragons_colour_decides_the_damage_type(colour, kind):
    both = having(f"Draconic Ancestry ({colour})", f"Dragon Ancestor: {colour}")
    derived = hero(species="Dragonborn", classes=of("Sorcerer", 6, "Draconic"), features=both)
    assert damage.damage_taken(derived, 10, kind).value == 5
    (breath,) = (each.effect for each in derived.effects.held if each.effect.half)
    assert str(formula.work_out(breath.damage, derived.effects.numbers)) == "3d6"
    assert breath.damage_type == kind
    added = {
        each: derived.effects.steps(["spell_damage"], [f"type:{each}"]) for each in COLOURS.values()
    }
    assert [each for each, steps in added.items() if steps] == [kind]


def test_devils_sight_is_a_sense():
    (sense,) = senses_of(hero(features=having("Eldritch Invocations: Devil's Sight")).character)
    assert sense.label.values["feet"] == 120


def test_a_figure_may_need_the_characters_own_numbers():
    grants = grants_of(hero(classes=levels(monk=3)).character)
    assert grants["deflect-missiles"].detail_with({"dex": 2}) == "1d10+5"
    assert grants["deflect-missiles"].detail == "1d10+3"


@pytest.mark.parametrize(
    ("amount", "used", "life"), [(25, 0, "conscious"), (25, 1, "dying"), (40, 0, "dead")]
)
def test_relentless_endurance_needs_its_use_and_is_no_help_against_massive_damage(
    amount, used, life
):
    trait = Feature("Relentless Endurance", "relentless-endurance", used=used)
    change = damage.take_damage(hero(species="Half-Orc", features=(trait,)), amount)
    assert change.vitals.life == life
    assert change.after().spent == ((replace(trait, used=1),) if life == "conscious" else ())


def test_lucky_is_the_halflings_trait_unless_it_has_uses():
    def keys(own):
        return [each.key for each in features.in_step(hero(species="Halfling", features=(own,)))]

    assert keys(Feature("Lucky"))[0] == "lucky" and keys(Feature("Lucky", maximum=3))[0] == ""


def test_domain_spells_come_by_level_and_are_outside_the_limit():
    cleric = hero(classes=of("Cleric", 3, "Life"))
    granted = granted_spells(cleric.character)
    assert list(granted) == ["bless", "cure-wounds", "lesser-restoration", "spiritual-weapon"]
    assert allowances(cleric, [*granted.values(), KnownSpell(find("bane"))])[0].spells == 1
    without = (Feature("Domain Spells", "domain-spells", removed=True),)
    assert not granted_spells(replace(cleric.character, features=without))


def test_circle_spells_follow_the_chosen_land():
    druid = hero(classes=of("Druid", 3, "Land"), features=having("Zirkel des Landes: Wald"))
    assert list(granted_spells(druid.character)) == ["barkskin", "spider-climb"]


def test_options_open_with_the_level_and_the_pact_and_choices_not_yet_made_come_first():
    def offered(level, *names, **facts):
        character = hero(classes=levels(warlock=level), features=having(*names), **facts).character
        return [each.feature.key for each in options_for(character)]

    assert "thirsting-blade" not in {*offered(5), *offered(4, "Pact of the Blade")}
    assert "thirsting-blade" in offered(5, "Pact of the Blade")
    assert offered(3, "Pact of the Blade")[0] == "agonizing-blast"
    assert "tough" in offered(1) and "tough" not in offered(1, tough=True)
    (first, *_more) = options_for(hero().character, "kampfstil")
    assert word(first.group) == "Fighting Style"
    assert word(options_for(hero().character, "tough")[0].group) == "Feat"


@pytest.mark.parametrize(
    ("level", "wizard", "slots"), [(1, 0, [2]), (5, 0, [4, 2]), (1, 1, [3]), (3, 1, [4, 2])]
)
def test_a_caster_that_rounds_up_has_slots_from_level_1(level, wizard, slots):
    classes = (ClassLevel("Tinkerer", level, casting=Casting.HALF_UP), *levels(wizard=wizard))
    assert [each.maximum for each in hero(classes=classes).spell_slots] == slots
