import re

from sheets.character.biography.pictures import store_portrait
from sheets.table.demo.cast import thing


def listed_bulks(table, name):
    lists = "".join(table.gm.open("holder", pk).text for pk in (table.hero, table.friend))
    return re.findall(rf"\d {name}[^<]*</span><b>([\d.]+)</b>", lists)


def test_loose_coins_and_rations_are_listed_with_the_bulk_that_they_add(table):
    assert listed_bulks(table, "gold coins") == ["0"]
    assert listed_bulks(table, "× Rations") == ["0", "0.4"]
    table.give(table.friend, thing("gp", 130), thing("rations", 8))
    assert listed_bulks(table, "gold coins") == ["0", "0.3"]
    assert listed_bulks(table, "× Rations") == ["0", "0.4", "0.6"]


def test_who_has_finds_a_thing_at_any_depth_in_either_language(table):
    shown = table.reader.open("who-has", q="siegel").text
    assert "Signet ring" in shown and "Hilda" in shown and "Pouch" in shown


def test_a_character_has_the_same_monogram_or_portrait_wherever_it_is_named(table):
    marks = [table.sheet(pk).monogram for pk in (table.hero, table.friend)]
    assert 'data-initial="H"' in marks[0] and marks[0].replace('"H"', '"F"') != marks[1]
    table.write(lambda scene: store_portrait(scene, table.sheet(), b"pixels"))
    marks[0] = table.sheet().monogram
    assert table.reader.get(re.search('<img src="(.*?)"', marks[0])[1]).content == b"pixels"
    places = {"party": [], "inventories": [], "access": [], "exports": [], "sheet": [table.hero]}
    for name, args in {**places, "give-form": [table.hero, table.item("torch")]}.items():
        assert all(mark in table.gm.open(name, *args).text for mark in marks), name


def test_a_row_gives_its_penalty_die_or_a_dash_as_the_sheet_does(table):
    table.owner.do("exhaustion-up", table.hero)
    page = table.gm.open("party").text
    assert re.findall(r'data-testid="penalty-die"\s*>(.*?)<', page) == ["d4", "–"]
    # Without its sign, level 2 and a d6 would read as 2d6.
    assert page.count('−<span data-testid="penalty-die"') == 1


def test_a_row_tells_of_the_tough_saves_that_wait(table):
    table.set(tough=True)
    assert "Tough save" not in table.gm.open("party").text
    table.set(tough_saves_owed=2)
    assert "2 Tough saves due" in table.gm.open("party").text
    table.owner.do("tough-save", table.hero, **{"die.tough": 20})
    assert "1 Tough save due" in table.gm.open("party").text
