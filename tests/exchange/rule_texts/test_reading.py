import json

import pytest

from campaigns.wording import word
from sheets.exchange.rule_texts.reading import MOST_BYTES, read_files
from tests.exchange.rule_texts.files import ENGLISH, GERMAN, babele, listed, raw


def read(data):
    (reading,) = read_files([("a.json", raw(data))])
    return reading


def html(data, key="bless"):
    (passage,) = read(data).volume.passages[key]
    return passage["html"].replace("\n", "")


@pytest.mark.parametrize(
    ("data", "place", "keys"),
    [
        (ENGLISH, ("en", "spells"), {"bless", "sleep"}),
        (GERMAN, ("de", "spells"), {"bless"}),
        (json.dumps(GERMAN).encode("utf-16"), ("de", "spells"), {"bless"}),
        ({"entries": [{"id": "Bless", "description": "Glow"}]}, ("en", "spells"), {"bless"}),
        (babele(Rage=("Kampfrausch", "Wut")), ("de", "features"), {"rage"}),
        (babele(Lucky=("Halblingsglück", "Glück")), ("de", "traits"), {"lucky"}),
        (babele(Torch=("Fackel", "Brennt")), ("de", "items"), {"torch"}),
        (babele(**{"Net +1": ("Netz +1", "Fängt")}), ("de", "items"), {"weapon-1"}),
        (listed("magic-items", ("Flame Tongue", ["Hot"])), ("en", "magic-items"), {"flame-tongue"}),
        (
            babele(**{"Hide Armor of Resistance": ("Rüstung des Widerstands", "Hält")}),
            ("de", "items"),
            {"armor-of-resistance"},
        ),
        (listed("traits", ("Lucky", ["Luck"])), ("en", "traits"), {"lucky"}),
        (listed("conditions", ("Prone", ["Flat"])), ("en", "conditions"), {"prone"}),
        (listed("weapon-properties", ("Reach", ["Far"])), ("en", "weapon-properties"), {"reach"}),
    ],
)
def test_a_file_tells_its_language_and_what_it_is_about(data, place, keys):
    volume = read(data).volume
    assert (volume.place, set(volume.passages)) == (place, keys)


def test_what_has_no_card_is_named():
    conditions = listed("conditions", ("Prone", ["Flat"]), ("Exhaustion", ["Tired"]))
    assert read(conditions).left_out == ("Exhaustion",)


def test_markdown_becomes_tables_lists_and_emphasis_and_its_html_stays_text():
    lines = ["***Glow.*** 1 <b> 2", "| d4 | Hue |", "|---|---|", "| 1 | Red |", "- a", "- b", "End"]
    more = {"higher_level": ["More."], "material": "<Salt>"}
    assert html(listed("spells", ("Bless", lines, more))) == (
        "<p><em><strong>Glow.</strong></em> 1 &lt;b&gt; 2</p>"
        "<table><thead><tr><th>d4</th><th>Hue</th></tr></thead>"
        "<tbody><tr><td>1</td><td>Red</td></tr></tbody></table>"
        "<ul><li>a</li><li>b</li></ul><p>End</p>"
        "<p><strong>At higher levels:</strong> More.</p>"
        "<p><strong>Material:</strong> &lt;Salt&gt;</p>"
    )


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        ('<p onclick="x()" hx-post="/" style="top:0" id="main">A</p>', "<p>A</p>"),
        ('<a href="https://example.org">A</a><img src="x"><script>x()</script>', "A"),
        ("<h1>A</h1></div></details><p><em>B", "<h3>A</h3><p><em>B</em></p>"),
        ('A<section class="secret"><p>Click here</p></section>', "A"),
        ("@Compendium[dnd5e.spells.a1]{Licht}, @UUID[b2], [[/r 1d4 # x]]", "Licht, […], 1d4"),
        ("A\x00\ud800B", "AB"),
    ],
)
def test_html_is_reduced_to_a_few_tags(given, kept):
    assert html(babele(Bless=("Segnen", given))) == kept


def test_a_feature_keeps_each_wording_once_under_its_class():
    rows = [
        ("Expertise", [text], {"class": {"name": name}})
        for name, text in (("Bard", "Two"), ("Bard", "Two"), ("Rogue", "Two, or tools"))
    ]
    passages = read(listed("features", *rows)).volume.passages["expertise"]
    assert [each["title"] for each in passages] == ["Expertise · Bard", "Expertise · Rogue"]
    unnamed = babele(a1=("Zauberwirken", "Als Druide"), b2=("Zauberwirken", "Als Magier"))
    passages = read(unnamed).volume.passages["spellcasting"]
    assert [each["title"][15:] for each in passages] == ["Druide", "Magier"]


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"", "empty"),
        (raw(ENGLISH)[:-20], "line 1"),
        (b"<!doctype html><title>GitHub</title>", "not the web page"),
        (b" " * (MOST_BYTES + 1), "larger than 2 MB"),
        ({"name": "Tim", "type": "character"}, "neither a list from 5e-database"),
        ([1, {"url": 7}], "neither a list from 5e-database"),
        ([{"url": "/api/2024/spells/bless"}], "rules of 2024"),
        ([{}] * 5001, "more than 5000 entries"),
        (listed("monsters", ("Shield", ["Hm"])), "no texts for spells"),
        (listed("spells", ("Bless", {"a": 1})), "no texts for spells"),
        (babele(Rage=("Wut", "a"), Bite=("Biss", "b"), Claw=("Klaue", "c")), "no texts for spells"),
        (babele(Bless=("Segnen", "<script>x()</script>")), "no texts for spells"),
        (babele(Bless=("Bénédiction", "Oui")), "neither English nor German"),
        (babele(Bless=("Segnen", "a" * 100_001)), "Segnen has more than 100000"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(data, said):
    assert said in word(read(data).problem)


def test_of_two_files_for_the_same_cards_the_second_is_refused():
    first, second = read_files([("a.json", raw(ENGLISH)), ("b.json", raw(ENGLISH))])
    assert first.volume
    assert "same cards as a.json" in word(second.problem)
