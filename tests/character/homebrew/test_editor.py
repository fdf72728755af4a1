import re

import pytest
from django.utils import translation

from campaigns.web.forms import Feedback
from campaigns.web.routes import to
from rules.effects import copying
from sheets.character.homebrew import forms
from sheets.character.homebrew.bearers import EffectBearer
from sheets.combat.spells.book import spells_of
from sheets.models import FeatureRow
from sheets.models.effects import LibraryEntry
from tests.character.homebrew.routes import feature, filled
from tests.exchange.exports.files import campaign_file, copy_of


def change(targets, mode="add", value="", when=(), place=0):
    fields = {"targets": targets, "mode": mode, "value": value, "when": list(when)}
    return {f"c{place}-{name}": each for name, each in fields.items()}


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.slow
def test_the_form_gives_back_every_effect_of_the_catalogue_unchanged(language):
    with translation.override(language):
        for model in copying.all_models():
            for effect in (each for each in model.effects if each.changes or each.damage):
                assert forms.read_effect(forms.as_query(effect), effect, Feedback()) == effect


def test_the_editor_offers_every_value_that_a_copy_has(table):
    bearer = feature(table)
    table.owner.do("copy-effects", *bearer, model="feature:sneak-attack")
    html = table.owner.open("effect-form", *bearer, part=0).text
    for value in ("damage", "finesse", "|", "ranged", "roll", "add"):
        assert f'value="{value}" selected' in html


def test_a_preview_says_it_in_words_with_the_numbers_that_would_move(table):
    path = to(table.id, "save-effect", *feature(table))
    said = table.owner.get(
        path, change("ac", value="prof"), headers={"Haversack-Preview": "1"}
    ).text
    assert "AC: +3." in said and "AC: 11 → 14." in said
    assert table.sheet().derived.ac.value == 11


@pytest.mark.parametrize(
    ("fields", "field", "reason"),
    [
        (change("damage", value="2 +* d"), "c0-value", "is no formula"),
        (change("damage", value="1+" * 70 + "1"), "c0-value", "120 characters"),
        (change("str", value="str + 1"), "c0-value", "in a circle"),
        (change("speed", "resist"), "c0-mode", "cannot be changed in this way"),
        ({**change("ac", value="1"), "dc": "luck"}, "dc", "knows no “luck”"),
        ({**change("ac", value="1"), "lasts": 999, "unit": "days"}, "lasts", "cannot hold"),
    ],
)
def test_a_bad_formula_is_refused_at_its_field(table, fields, field, reason):
    refusal = table.owner.refused("save-effect", *feature(table), **fields)
    assert reason in refusal and f'data-bad-field="{field}"' in refusal


def test_an_edit_that_another_has_overtaken_is_refused_until_insisted_on(table):
    bearer = filled(table)
    was = EffectBearer("feature", FeatureRow.objects.get(pk=bearer[1]), None).version
    table.gm.do("save-effect", *bearer, part=0, was=was, **change("ac", value="2"))
    mine = {"part": 0, **change("ac", value="3")}
    assert "in the meantime" in table.owner.refused("save-effect", *bearer, was=was, **mine)
    table.owner.do("save-effect", *bearer, was=[was, ""], **mine)
    assert table.sheet().derived.ac.value == 14


def test_an_items_effect_works_while_it_is_held_and_travels_with_it(table):
    sword = table.item("longsword")
    table.owner.do("copy-effects", "item", sword, model="pattern:ac-bonus")
    assert table.sheet().derived.ac.value == 11
    table.owner.do("move-item", table.hero, sword, to=table.friend, count=1)
    table.other.do("wear-item", table.friend, sword)
    assert table.sheet(table.friend).derived.ac.value == 12
    assert "AC: +1." in table.other.open("item", table.friend, sword).text


def test_a_catalogue_feature_can_be_changed_and_put_back(table):
    bearer = feature(table, "Tough")
    table.owner.do("save-effect", *bearer, part=0, **change("max_hp", value="3 * level"))
    assert table.sheet().derived.max_hp.value == 59
    table.owner.do("reset-effects", *bearer)
    assert table.sheet().derived.max_hp.value == 54


def test_the_library_serves_another_player_counts_once_and_is_exported(table):
    bearer = feature(table)
    table.owner.do("save-effect", *bearer, **change("speed", value="5"))
    table.owner.do("keep-effects", *bearer, name="Fleet")
    assert "already" in table.owner.refused("keep-effects", *bearer, name="fleet")
    entry = LibraryEntry.objects.get()
    for name in ("One", "Two"):
        table.other.do("add-feature", table.friend, name=name)
        row = FeatureRow.objects.get(name=name)
        assert "Fleet" in table.other.open("effect-models", "feature", row.id).text
        table.other.do("copy-effects", "feature", row.id, model=entry.id)
    assert table.sheet(table.friend).derived.speed.value == 35
    assert table.other.open("effects", "library", entry.id).status_code == 403
    copy = copy_of(campaign_file(table))
    assert LibraryEntry.objects.get(campaign_id=copy.id).effects == entry.effects


def test_a_copy_with_two_chips_can_be_saved_again_as_it_is(table):
    bearer = feature(table)
    table.owner.do("copy-effects", *bearer, model="feature:divine-smite")
    before = table.sheet().character.features[-1].effects
    table.owner.do("save-effect", *bearer, part=1, **dict(forms.as_query(before[1]).lists()))
    assert table.sheet().character.features[-1].effects == before


def test_a_double_tap_copies_once_and_the_dialog_leads_on_to_the_effects(table):
    bearer = feature(table)
    at = re.search(r"was=(\w+)", table.owner.open("effect-models", *bearer).text)[1]
    assert table.owner.open("effect-models", *bearer, was=at).status_code == 204
    for _tap in range(2):
        table.owner.do("copy-effects", *bearer, model="pattern:ac-bonus", at=at)
    assert table.sheet().derived.ac.value == 12
    assert table.owner.open("effect-models", *bearer, was=at).url == to(
        table.id, "effects", *bearer
    )


def test_a_pattern_on_a_spell_starts_when_that_is_cast(table):
    table.owner.do("make-up-spell", table.hero, name="Ward", level=0, duration="1 minute")
    (ward,) = spells_of(table.hero)
    table.owner.do("copy-effects", "spell", ward.id, model="pattern:ac-bonus")
    assert table.sheet().derived.ac.value == 11
    table.owner.do("cast-spell", table.hero, ward.id)
    assert table.sheet().derived.ac.value == 12


def test_a_feature_of_ones_own_heals_a_companion(table):
    bearer = feature(table, maximum=2)
    table.owner.do("copy-effects", *bearer, model="pattern:healing")
    (effect,) = table.sheet().character.features[-1].effects
    table.set(table.friend, hp=1)
    table.owner.do(
        "start-effect", table.hero, key=effect.key, on=table.friend, **{"die.healing": 5}
    )
    assert (table.vitals(table.friend).hp, table.sheet().character.features[-1].used) == (9, 1)
