import re
import subprocess
import sys
from dataclasses import replace

import pytest

from rules import catalogue, spells, summaries
from rules.attacks import PROPERTIES
from rules.character import Feature
from rules.class_features import all_features, feature_by_key
from rules.conditions import Condition
from rules.features import Listed
from rules.phrases import Phrase, named
from rules.spells import Spell
from rules.tables import rows


def test_every_srd_spell_condition_and_property_has_a_summary():
    lacking = [each.key for each in spells.all_spells() if not summaries.of_spell(each)]
    assert lacking == ["control-flames"]
    assert len({summaries.of_condition(each).values["english"] for each in Condition}) == 14
    assert len(summaries.of_properties((*PROPERTIES, "silvered"))) == len(PROPERTIES)


@pytest.mark.parametrize(
    "table", ["spells", "conditions", "properties", "features", "gear", "magic_items"]
)
def test_both_languages_are_brief_and_tell_the_same_figures(table):
    def figures(text):
        return sorted(re.findall(r"\d+d\d+|\b(?:STR|DEX|CON|INT|WIS|CHA)\b", text))

    for row in rows(f"summaries/{table}"):
        assert set(figures(row["text"])) == set(figures(row["text_de"])), row["key"]
        assert "ß" not in row["text_de"]
        for text in (row["text"], row["text_de"]):
            assert 1 <= len(re.findall(r"\.(?: |$)", text)) <= 3, row["key"]


def test_a_summary_tells_the_dice_and_the_save_that_the_app_rolls():
    for spell in spells.all_spells():
        if summary := summaries.of_spell(spell):
            for figure in (*re.findall(r"\d+d\d+", spell.dice), spell.save.upper()):
                assert figure in summary.text.values["english"], spell.key


def test_every_feature_has_a_summary_and_says_where_it_comes_from():
    assert [each.key for each in all_features() if not summaries.of_feature(each.key)] == []
    assert summaries.of_feature("") is None
    assert all(each.origins for each in all_features())
    assert feature_by_key("lands-stride").class_levels == [("Ranger", 8), ("Druid", 6)]
    needed = [feature_by_key(key).prerequisites for key in ("lifedrinker", "beast-speech", "rage")]
    assert [len(each) for each in needed] == [2, 1, 0]
    assert needed[0][1] == feature_by_key("pact-of-the-blade").label
    assert feature_by_key("trance").class_levels == []


def test_a_feature_that_was_added_by_its_name_has_the_catalogues_key():
    def key_of(feature):
        return Listed(feature, named(feature.name), None, "", None, None).key

    assert key_of(Feature("Bogenschiessen")) == "archery"
    assert key_of(Feature("My fury", key="rage")) == "rage"
    assert key_of(Feature("Lucky")) == ""


def test_gear_that_does_something_has_a_summary():
    def about(key):
        return summaries.of_item(*summaries.keys_of(catalogue.make(key)))

    assert "2d6" in about("acid").text.values["english"]
    assert about("longsword") is None
    assert all(catalogue.find(row["key"]) for row in rows("summaries/gear"))


def test_every_magic_item_has_a_summary_of_its_own_or_its_familys():
    magic = [each for each in catalogue.entries() if each.category == catalogue.Category.MAGIC]
    assert len(magic) > 350
    assert [e.key for e in magic if not summaries.of_item(*summaries.keys_of(e.thing))] == []
    assert summaries.keys_of(catalogue.make("weapon-1:net")) == ("weapon-1", "weapon")


def test_the_action_and_area_of_a_feature_or_item_are_figures():
    action, bonus = Phrase("measure.action", count=1), Phrase("measure.bonus_action", count=1)
    assert summaries.of_feature("rage").figures == (bonus,)
    assert summaries.of_feature("turn-undead").figures == (action, Phrase("area.radius", a="30"))
    assert summaries.of_item("horn-of-blasting").figures == (action, Phrase("area.cone", a="30"))
    assert summaries.of_feature("archery").figures == ()


def test_area_and_material_are_figures():
    fireball, bolt, clone = (
        summaries.of_spell(spells.find(key)) for key in ("fireball", "lightning-bolt", "clone")
    )
    assert (fireball.area, fireball.used_cp) == (Phrase("area.sphere", a="20"), 0)
    assert bolt.area == Phrase("area.line", a="100", b="5")
    assert (clone.area, clone.kept_cp, clone.used_cp) == (None, 200_000, 100_000)


def test_a_summary_knows_when_a_player_has_changed_what_it_tells():
    fireball = spells.find("fireball")
    assert not summaries.of_spell(replace(fireball, name="Boom")).changed
    assert summaries.of_spell(replace(fireball, effect="cold")).changed
    assert summaries.of_spell(Spell("Fireball")) is None


def test_no_summary_is_read_for_importing_or_searching():
    script = (
        "from rules import spells, summaries; spells.search('fire');"
        "print(summaries._table.cache_info().currsize)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "0"
