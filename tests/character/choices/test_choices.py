import re

import pytest

from rules.casting import ways_to_cast
from rules.character import Ability
from rules.classes import all_classes
from sheets.character.choices.offers import choices_of
from sheets.combat.spells.book import spells_of
from tests.character.characters.routes import class_id, edit
from tests.character.characters.test_creating import create
from tests.table import squeezed
from tests.things.packing.test_packing import proposed


def made(table, name="Paladin", level=5, **more):
    fields = {"species": "Human", "size": "", "max_hp": "", "score_str": 16, "score_con": 14}
    return create(table, class_1=name, level_1=level, **fields | more).id


def still_open(table, pk):
    return {choice.key: choice.missing for choice in choices_of(table.sheet(pk))}


def offered(table, pk, key):
    html = squeezed(table.owner.open("choice", pk, key).text)
    return re.findall(r'(?:name="pick" value=|"pick": )"([^"]+)"', html)


def usual_equipment(table, pk):
    html = squeezed(table.owner.open("choice", pk, "equipment").text)
    return dict(re.findall(r'name="(line_\d)".*?value="([^"]+)" selected', html)) | {"wear": "on"}


def test_a_new_paladin_is_told_what_is_open_and_a_finished_sheet_is_not(table):
    pk = made(table, score_cha=16)
    assert still_open(table, pk) == {
        **{"subclass-paladin": 1, "fighting-style": 1, "improvement": 1},
        **{"skills": 4, "spells-paladin": 5, "equipment": 1},
    }
    assert (table.sheet(pk).record.xp, table.vitals(pk).hp) == (6500, 44)
    assert "Still open" in table.owner.open("sheet", pk).text
    assert "Still open" not in table.other.open("sheet", pk).text
    assert still_open(table, table.hero) == {}


@pytest.mark.slow
@pytest.mark.parametrize("name", [each.name for each in all_classes()])
def test_every_class_can_be_finished_from_its_dialogs_and_ends_unencumbered(table, name):
    pk = made(table, name, 3, species="Hochelfe", score_str=8, score_con=12)
    for _step in range(12):
        for key, missing in list(still_open(table, pk).items())[:1]:
            if key == "packing":
                table.owner.do("pack", pk, **proposed(table.owner, pk))
            elif key == "equipment":
                table.owner.do("choose", pk, key, **usual_equipment(table, pk))
            else:
                picks = [each.replace("\\u002D", "-") for each in offered(table, pk, key)]
                table.owner.do("choose", pk, key, pick=picks[:missing])
    sheet = table.sheet(pk)
    assert (still_open(table, pk), sheet.carrying.load) == ({}, "fine")
    assert any(thing.worn and thing.weapon for thing in sheet.things)
    assert sheet.character.vitals.hp == sheet.derived.max_hp.value


def test_a_dismissed_choice_returns_only_with_a_level_that_brings_more_of_it(table):
    pk = made(table, "Warlock", 4)
    entry = table.owner.do("dismiss-choice", pk, key=list(still_open(table, pk)))
    assert still_open(table, pk) == {}
    table.owner.do("undo", revision=entry.revision)
    table.owner.do("dismiss-choice", pk, key=list(still_open(table, pk)))
    table.owner.do("level-up", pk, level=4, class_id=table.sheet(pk).character.classes[0].id)
    assert still_open(table, pk) == {"eldritch-invocations": 3, "spells-warlock": 6}


def test_a_finished_sheet_is_offered_only_what_its_new_level_brings(table):
    table.owner.do("level-up", table.hero, level=5, class_id=class_id(table))
    assert still_open(table, table.hero) == {"improvement": 1}
    assert "two ability points" in table.owner.refused(
        "choose", table.hero, "improvement", first="str"
    )
    table.owner.do("choose", table.hero, "improvement", pick="tough")
    assert (still_open(table, table.hero), table.sheet().derived.max_hp.value) == ({}, 52 + 12)


@pytest.mark.parametrize("answer", [{"feat": "Tough"}, {"first": "con", "second": "con"}])
def test_a_level_up_takes_a_feat_or_points_at_once(table, answer):
    table.owner.do("level-up", table.hero, level=5, class_id=class_id(table), **answer)
    assert table.sheet().derived.max_hp.value == (64 if "feat" in answer else 58)
    assert still_open(table, table.hero) == {}
    assert "brings a feat" not in table.said()


def test_two_who_give_the_same_answer_raise_a_score_once(table):
    pk = made(table, "Fighter", 6)
    for browser in (table.owner, table.gm):
        browser.tap("choose", pk, "improvement", first="str", second="str", at=2)
    assert table.sheet(pk).character.scores[Ability.STR] == 18


def test_a_subclass_that_is_chosen_adds_its_hp_and_opens_its_own_choices(table):
    pk = made(table, "Sorcerer", 3)
    table.owner.do("choose", pk, "subclass-sorcerer", pick="Draconic Bloodline")
    assert table.vitals(pk).hp == 6 + 4 + 4 + 3 * 2 + 3
    assert still_open(table, pk)["dragon-ancestor"] == 1
    other = made(table)
    table.owner.do("choose", other, "subclass-paladin", own="Oath of Tea")
    assert table.sheet(other).character.classes[0].subclass == "Oath of Tea"


def test_only_what_is_offered_can_be_picked(table):
    pk = made(table)
    assert "not on the list" in table.owner.refused("choose", pk, "fighting-style", pick="archery")
    assert "not on the list" in table.owner.refused("choose", pk, "spells-paladin", pick="daylight")
    assert "no longer open" in table.owner.refused("choose", pk, "expertise", pick="arcana")


def test_new_spells_are_not_prepared_past_the_limit(table):
    pk = made(table, "Wizard", 1, score_int=14)
    table.owner.do("choose", pk, "spells-wizard", pick=offered(table, pk, "spells-wizard")[:6])
    table.owner.do("learn-spell", pk, key="sleep")
    assert "Not prepared, since the limit is reached: Sleep." in table.said()
    assert [known.prepared for known in spells_of(pk)] == [True] * 3 + [False] * 4


def test_equipment_fits_is_worn_and_comes_once(table):
    pk = made(table, species="Halfling")
    fields = usual_equipment(table, pk) | {"line_0": "greatsword", "line_2": ""}
    table.owner.do("choose", pk, "equipment", **fields)
    table.gm.tap("choose", pk, "equipment", **fields)
    assert {t.key for t in table.sheet(pk).things if t.worn} == {"greatsword", "chain-mail"}
    assert [thing.armor.size for thing in table.things("chain-mail", pk)] == ["small"]
    assert not table.things("javelin", pk)


def test_gold_is_rolled_in_place_of_the_equipment(table):
    pk = made(table)
    assert table.owner.tap("choose", pk, "equipment", gold="on")["Haversack-Outcome"] == "ask"
    table.owner.do("choose", pk, "equipment", gold="on", **{"sum.gold": 13})
    assert [(each.key, each.quantity) for each in table.sheet(pk).things] == [("gp", 130)]
    assert "equipment" not in still_open(table, pk)


def test_an_unknown_species_is_asked_about_each_time_it_is_named(table):
    table.owner.do("edit-character", table.hero, **edit(species=("Human", "Moth")))
    answer = {"size": "small", "speed": 25, "species_darkvision": "false"}
    table.owner.do("choose", table.hero, "species", **answer)
    assert (still_open(table, table.hero), table.sheet().size) == ({}, "small")
    table.owner.do("edit-character", table.hero, **edit(species=("Moth", "Owl")))
    table.owner.do("choose", table.hero, "species", **answer | {"species_darkvision": "true"})
    assert table.sheet().character.species_darkvision


def ways(table, pk, key):
    (known,) = [each for each in spells_of(pk) if each.spell.key == key]
    return known.id, [way.key for way in ways_to_cast(table.sheet(pk).derived, known)]


@pytest.mark.parametrize("by", ["picker", "search"])
def test_a_class_can_learn_and_forget_a_spell_that_a_trait_grants(table, by):
    pk, key = made(table, "Warlock", species="Tiefling"), "hellish-rebuke"
    assert ways(table, pk, key)[1] == ["feature", "free"]
    assert key in offered(table, pk, "spells-warlock")
    assert "Known" not in table.owner.open("search-spells", pk, q="Hellish Rebuke").text
    if by == "picker":
        table.owner.do("choose", pk, "spells-warlock", pick=key)
    else:
        table.owner.do("learn-spell", pk, key=key)
    spell_id, keys = ways(table, pk, key)
    assert keys == ["feature", "pact", "free"]
    assert still_open(table, pk)["spells-warlock"] == 5
    assert key not in offered(table, pk, "spells-warlock")
    assert "already" in table.owner.refused("learn-spell", pk, key=key, class_name="Warlock")

    table.owner.do("forget-spell", pk, spell_id)
    assert ways(table, pk, key)[1] == ["feature", "free"]
    assert still_open(table, pk)["spells-warlock"] == 6


def test_a_domain_spell_is_the_class_s_own_already(table):
    pk = made(table, "Cleric", 1)
    table.owner.do("choose", pk, "subclass-cleric", pick="Life Domain")
    assert "bless" not in offered(table, pk, "spells-cleric")
    assert "already" in table.owner.refused("learn-spell", pk, key="bless")


def test_the_fiend_adds_spells_to_the_warlock_s_list_as_high_as_the_slots_go(table):
    pk = made(table, "Warlock", 3)
    before = set(offered(table, pk, "spells-warlock"))
    table.owner.do("choose", pk, "subclass-warlock", pick="The Fiend")
    added = set(offered(table, pk, "spells-warlock")) - before
    assert added == {"burning-hands", "command", "blindness-deafness", "scorching-ray"}
    assert "Burning Hands" in table.owner.open("search-spells", pk).text
    assert spells_of(pk) == []
    table.owner.do("choose", pk, "spells-warlock", pick="command")
    assert ways(table, pk, "command")[1] == ["pact", "free"]
