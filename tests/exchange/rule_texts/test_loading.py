import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.utils.html import escape

from campaigns.web.routes import to
from campaigns.wording import word
from rules import catalogue, magic_items, summaries
from sheets.combat.spells.book import spells_of
from sheets.core.rule_texts import Shelf
from sheets.exchange.exports.parsed import import_campaign
from sheets.exchange.rule_texts import actions
from sheets.models.rule_texts import RuleFile, RuleTexts
from sheets.table.demo.cast import thing
from tests.character.features.routes import feature_id
from tests.exchange.rule_texts.files import ENGLISH, GERMAN, listed, load, raw, review
from tests.table import Table

NEWER = listed("spells", ("Bless", ["Four friends glow."]))


def card(table, key="bless", language="en"):
    query, headers = {"kind": "spell", "key": key}, {"Accept-Language": language}
    return table.reader.get(to(table.id, "reference-card"), query, headers=headers).text


def test_a_card_has_the_text_in_the_readers_language_or_else_the_other_with_its_source(table):
    assert "Full text" not in card(table)
    load(table, spells=ENGLISH, zauber=GERMAN)
    assert "Three friends glow." in card(table)
    assert "Source: spells.json" in card(table)
    assert "Drei Freunde leuchten." in card(table, language="de")
    assert "Three friends" not in card(table, language="de")
    assert 'lang="en" tabindex="0"><p>They snore.' in card(table, "sleep", "de")
    assert "Full text" not in card(Table())


def test_a_sheets_dialogs_and_its_kept_cards_have_the_texts(table):
    features = listed("features", ("Second Wind", ["Gasp."]))
    load(table, a=ENGLISH, b=features, c=listed("equipment", ("Acid (vial)", ["Hiss."])))
    table.owner.do("learn-spell", table.hero, key="bless")
    table.give(table.hero, thing("acid"))
    kept = table.owner.open("sheet-cards", table.hero).json()
    for route, row_id, text in (
        ("spell", spells_of(table.hero)[0].id, "Three friends glow."),
        ("feature", feature_id(table), "Gasp."),
        ("item", table.item("acid"), "Hiss."),
    ):
        assert text in table.owner.open(route, table.hero, row_id).text
        assert text in kept[to(table.id, route, table.hero, row_id)]


def test_the_review_saves_nothing_and_tells_what_is_replaced_and_what_refused(table):
    load(table, spells=ENGLISH)
    page = review(table, newer=NEWER, cut=raw(GERMAN)[:30]).text
    assert "replaces spells.json" in page
    assert "cut.json" in page.partition("These files are not loaded")[2]
    assert "Three friends" in card(table)
    for refused in (review(table, cut=b"[{"), review(table)):
        assert refused.status_code >= 400
        assert 'role="alert"' in refused.text


def test_loading_twice_replaces_and_removing_ends_it_and_both_are_undone(table):
    load(table, spells=ENGLISH)
    load(table, newer=NEWER)
    assert "Four friends" in card(table)
    assert "snore" not in card(table, "sleep")
    assert "friends" not in json.dumps(table.last_entry.changes)
    table.gm.do("undo", revision=table.last_entry.revision)
    assert "Three friends" in card(table)
    table.gm.do("remove-rule-texts", RuleFile.objects.get().id)
    assert "Full text" not in card(table)
    table.gm.do("undo", revision=table.last_entry.revision)
    assert "Three friends" in card(table)


def test_only_the_newest_of_the_replaced_texts_are_kept(table, monkeypatch):
    monkeypatch.setattr(actions, "KEPT_FOR_UNDO", 1)
    load(table, zauber=GERMAN)
    for data in (NEWER, ENGLISH, NEWER):
        load(table, spells=data)
    assert RuleTexts.objects.count() == 3
    assert "Drei Freunde" in card(table, language="de")
    table.gm.do("undo", revision=table.last_entry.revision)
    assert "Three friends" in card(table)


def test_the_texts_move_with_an_export_whose_markup_is_not_trusted(table):
    load(table, spells=ENGLISH)
    text = table.gm.open("export-campaign").getvalue().decode()
    link = import_campaign(json.loads(text.replace("Three friends", "<img src=x>Three friends")))
    ((_title, html, _page),) = Shelf(link.campaign_id).find("spell", "bless").passages
    assert html == "<p>Three friends glow.</p>"


def test_the_command_loads_all_or_nothing_and_removes(table, tmp_path):
    files = {"a": ENGLISH, "monsters": listed("monsters", ("Orc", ["Grr"])), "cut": b"[{"}
    for name, data in files.items():
        (tmp_path / name).write_bytes(raw(data))

    def run(*args):
        out = StringIO()
        given = (each if each.startswith("--") else tmp_path / each for each in args)
        call_command("load_rule_texts", *given, stdout=out, stderr=StringIO())
        return out.getvalue()

    for args, said in ((("a", "cut"), "cut: "), (("monsters",), "no texts"), (("b",), "Cannot")):
        with pytest.raises(CommandError, match=said):
            run(*args)
    assert run("a", "--dry-run") == "a: spells (en): 2\n"
    assert not RuleFile.objects.exists()
    run("a", "monsters")
    assert "Three friends" in card(table)
    run("--remove")
    assert "Full text" not in card(table)


@pytest.mark.parametrize("key", ["flame-tongue:rapier", "potion-of-greater-healing"])
def test_no_card_of_an_unidentified_item_tells_what_it_is(table, key):
    texts = [(name, ["Secret."]) for name in ("Flame Tongue", "Potion of Greater Healing")]
    load(table, magic=listed("magic-items", *texts))
    table.give(table.hero, catalogue.make(key))
    (item,) = (each for each in table.sheet().things if magic_items.of(each))

    def shown():
        kept = table.owner.open("sheet-cards", table.hero).json()
        dialog = table.owner.open("item", table.hero, item.id).text
        return [dialog, kept.get(to(table.id, "item", table.hero, item.id), "")]

    summary = escape(word(summaries.of_item(*summaries.keys_of(item)).text))
    assert all("Secret." in each and summary in each for each in shown())
    table.gm.do("cover-item", table.hero, item.id, cover="Flame Tongue")
    assert not any("Secret." in each or summary in each for each in shown())
