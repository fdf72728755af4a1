"""The rules of running effects, and the account of every spell of the SRD."""

from dataclasses import replace

import pytest

from rules import casting, features, spell_effects, spells
from rules.character import Feature, RestKind
from rules.conditions import Condition
from rules.effects import costs, running
from rules.effects.catalogue import effects_of, keys_of
from rules.effects.gathering import label_of
from rules.effects.model import Effect, End, Mode
from rules.effects.reading import as_data, effect_from, effects_from
from rules.effects.running import Timer
from rules.phrases import Phrase, Refusal, named
from rules.spells import KnownSpell, Spell
from rules.things import Thing
from tests.rules.heroes import hero, levels

# They change no number and no roll of those who cast or bear them.
DESCRIPTIVE = """
alarm animal-messenger animal-shapes animate-dead animate-objects antilife-shell antimagic-field
arcane-eye arcane-lock arcanists-magic-aura astral-projection augury awaken clairvoyance clone
commune commune-with-nature comprehend-languages conjure-animals conjure-celestial
conjure-elemental conjure-fey conjure-minor-elementals conjure-woodland-beings contact-other-plane
contingency control-weather counterspell create-food-and-water
create-or-destroy-water create-undead creation darkness demiplane
detect-evil-and-good detect-magic detect-poison-and-disease detect-thoughts dimension-door
disguise-self dispel-magic divination druidcraft etherealness fabricate find-familiar find-steed
find-the-path find-traps floating-disk fog-cloud forbiddance forcecage gate gentle-repose
giant-insect glyph-of-warding goodberry guards-and-wards hallucinatory-terrain identify
illusory-script instant-summons knock legend-lore levitate locate-animals-or-plants
locate-creature locate-object mage-hand magic-mouth magnificent-mansion major-image
meld-into-stone mending message minor-illusion mirage-arcane misty-step move-earth nondetection
passwall phantom-steed planar-ally plant-growth power-word-kill prestidigitation private-sanctum
programmed-illusion project-image purify-food-and-drink reincarnate remove-curse revivify
rope-trick secret-chest seeming sending sequester shapechange silent-image simulacrum
speak-with-animals speak-with-dead speak-with-plants stone-shape telekinesis telepathic-bond
teleport teleportation-circle thaumaturgy time-stop tiny-hut tongues transport-via-plants
tree-stride true-polymorph true-resurrection unseen-servant wall-of-force wall-of-stone
water-breathing water-walk wish word-of-recall
"""
NOT_IN_THE_SRD = {"control-flames"}


def kind_of(spell):
    modes = {change.mode for each in effects_of(f"spell:{spell.key}") for change in each.changes}
    if modes:
        return "noted" if modes == {Mode.NOTE} else "applied"
    if spell.attack or spell.save or spell.dice or spell.helps:
        return "rolled"
    return "descriptive" if spell.key in DESCRIPTIVE.split() else "unaccounted for"


def test_every_spell_is_applied_rolled_noted_or_descriptive():
    kinds = {
        each.key: kind_of(each) for each in spells.all_spells() if each.key not in NOT_IN_THE_SRD
    }
    assert len(kinds) == 319
    assert [key for key, kind in kinds.items() if kind == "unaccounted for"] == []
    assert {key for key, kind in kinds.items() if kind == "descriptive"} == set(DESCRIPTIVE.split())
    assert set(keys_of("spell")) <= set(kinds)


def cleric():
    return hero(classes=levels(cleric=20))


def begun(key, slot=0, variant=0):
    spell = spells.find(key)
    held = casting.variants_of(cleric(), KnownSpell(spell))[variant]
    return costs.begun(cleric(), held, slot=slot or spell.level)


def test_every_spell_can_be_stored_from_any_slot_and_speaks_both_languages():
    caster = cleric()
    for spell in map(spells.find, keys_of("spell")):
        for held in casting.variants_of(caster, KnownSpell(spell)):
            for slot in (spell.level, 9):
                effect = costs.begun(caster, held, slot=slot).effect
                assert effect_from(as_data(effect)) == effect
    for kind in ("spell", "item", "action"):
        for effect in (each for key in keys_of(kind) for each in effects_of(f"{kind}:{key}")):
            assert bool(effect.name) == bool(effect.name_de), effect.key
            assert all(bool(c.note) == bool(c.note_de) for c in effect.changes), effect.key


@pytest.mark.parametrize(
    ("key", "slots", "minutes"),
    [
        ("bestow-curse", (3, 4, 5, 7, 9), (1, 10, 480, 1440, 0)),
        ("dominate-beast", (4, 5, 6, 7), (1, 10, 60, 480)),
        ("dominate-person", (5, 6, 7, 8), (1, 10, 60, 480)),
        ("geas", (5, 7, 9), (30 * 1440, 365 * 1440, 0)),
    ],
)
def test_a_higher_slot_lasts_longer(key, slots, minutes):
    assert tuple(begun(key, slot).seconds_left / 60 for slot in slots) == minutes


def test_an_edited_duration_holds_for_the_effect():
    longer = KnownSpell(replace(spells.find("bless"), duration="1 hour"))
    assert casting.variants_of(cleric(), longer)[0].effect.seconds == 3600


def test_a_cast_takes_the_save_and_the_notes_of_its_effect():
    def cast(spell, variant=0):
        known = KnownSpell(spell)
        return casting.with_variant(cleric(), known, casting.cast_at(cleric(), known, 7), variant)

    assert [cast(spells.find("symbol"), variant).spell.save for variant in (0, 1)] == ["con", "wis"]
    assert len(cast(spells.find("shatter")).remarks) == 1
    assert cast(Spell("Own")).lasting is None
    with pytest.raises(Refusal):
        cast(spells.find("bless"), 1)


@pytest.mark.parametrize(
    ("name", "score"), [("Belt of Hill Giant Strength", 21), ("Ioun Stone of Strength", 12)]
)
def test_a_worn_item_works_by_its_name(name, score):
    assert hero(reviewed=True, things=(Thing(name, worn=True),)).scores["str"].value == score


@pytest.mark.parametrize(
    ("timer", "new_round", "seconds"),
    [
        (Timer("begun", "x", 60), False, 6),
        (Timer("ended", "begun", 6), True, 0),
        (Timer("ended", "x", 3), False, 6),
        (Timer(None, "ended", 6), False, 6),
        (Timer(None, "begun", 6), True, 0),
        (Timer("away", "begun", 60), False, 0),
        (Timer("away", "begun", 60), True, 6),
    ],
)
def test_whose_turn_counts(timer, new_round, seconds):
    turn = ("ended", "begun", {"ended", "begun"})
    assert running.seconds_in_a_turn(timer, *turn, new_round=new_round) == seconds


@pytest.mark.parametrize(
    ("seconds", "count", "unit"),
    [
        (3, 1, "round"),
        (60, 10, "round"),
        (594, 10, "minute"),
        (3600, 1, "hour"),
        (86400, 24, "hour"),
        (604800, 7, "day"),
    ],
)
def test_time_left_is_rounded_up(seconds, count, unit):
    assert running.time_left(seconds) == Phrase(f"measure.{unit}", count=count)


def test_rests_that_end_an_effect():
    def ended(end):
        return [running.ended_by_rest(Effect(ends=(end,)), rest) for rest in RestKind]

    assert ended(End.SHORT_REST) == [True, True, True]
    assert ended(End.LONG_REST) == [False, True, True]


def test_only_a_stronger_one_outlives_a_new_cast():
    assert running.supersedes(begun("aid", 3), begun("aid", 3))
    assert not running.supersedes(begun("aid", 2), begun("aid", 3))
    assert not running.supersedes(begun("aid", 9), begun("bless"))


@pytest.mark.parametrize(("companions", "monsters"), [(4, 0), (0, 1)])
def test_targets_are_limited_in_number_and_kind(companions, monsters):
    (bless,) = casting.variants_of(cleric(), KnownSpell(spells.find("bless")))
    running.check_targets(cleric(), bless, 2, 4, 0)
    with pytest.raises(Refusal):
        running.check_targets(cleric(), bless, 1, companions, monsters)


def test_a_monster_has_the_conditions_that_effects_impose():
    borne = [begun("hold-person"), begun("invisibility"), begun("faerie-fire")]
    effects = running.on_a_monster(borne, {Condition.PRONE})
    assert running.conditions_in(effects) == {"paralyzed", "prone"}
    assert "helpless" in effects.facts


def test_an_imposed_condition_keeps_its_name_unless_given_another():
    plain, renamed = (running.imposing(Condition.PRONE, name, "", 6) for name in ("", "Tripped"))
    assert [label_of(plain), label_of(renamed)] == [Condition.PRONE.label, named("Tripped")]
    assert running.imposed_by(renamed) == [Condition.PRONE]


@pytest.mark.parametrize(
    ("effect", "conditions", "starts"),
    [
        ({"cost": "own"}, (), True),
        ({"cost": "own"}, ("stunned",), False),
        ({"cost": "own", "points": 3}, (), False),
        ({"reach": "companions"}, (), False),
        ({"cost": "slot"}, (), False),
    ],
)
def test_what_a_counter_starts_at_once(effect, conditions, starts):
    own = Feature(
        "Trance", maximum=2, id="t", effects=effects_from([{"trigger": "started", **effect}])
    )
    sheet = hero(features=(own,), conditions=frozenset(conditions))
    (counter,) = features.counters_of(sheet)
    assert bool(running.started_by_using(sheet, counter)) == starts


def test_a_total_of_hit_points_overcomes_the_weakest_first():
    sleep = spells.find("sleep")
    assert spell_effects.goes_by_hit_points(sleep, effects_of("spell:sleep")[0])
    assert spell_effects.overcome(20, {0: 14, 1: 7, 2: 13}) == [1, 2]
    assert [spell_effects.takes_the_group(count, 6) for count in (0, 2, 3)] == [False, False, True]
