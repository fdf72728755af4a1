import re

import pytest

from rules.character import Ability
from rules.sizes import Size
from tests.character.characters.routes import NEW


def create(table, **changes):
    entry = table.owner.do("create-character", **{**NEW, **changes})
    return table.sheet(entry.goes_to.strip("/").rpartition("/")[2])


def test_a_known_species_and_class_fill_in_what_follows_in_either_language(table):
    sheet = create(table, species="gnomin", size="", class_1="Magierin", heavy_armor_master="on")
    character = sheet.character
    assert (character.species, character.size, character.speed) == ("Gnome", Size.SMALL, 25)
    assert (character.classes[0].name, character.classes[0].hit_die) == ("Wizard", 6)
    assert character.saves == {Ability.INT, Ability.WIS}
    assert character.species_darkvision and character.heavy_armor_master
    assert "Arcane Recovery" in [each.name for each in character.features]
    assert (sheet.derived.max_hp.value, character.vitals.hp) == (43, 43)
    assert sheet.row.owner_id == table.owner_link.player_id


def test_a_homebrew_class_is_simply_typed_in(table):
    character = create(table, class_1="Gunslinger", hit_die_1=10, saves=["dex"]).character
    assert (character.classes[0].name, character.classes[0].hit_die) == ("Gunslinger", 10)
    assert (character.saves, character.features) == ({Ability.DEX}, ())


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"name": " "}, "Name: Fill this in."),
        ({"score_str": 31}, "from 1 to 30"),
        ({"class_2": "Kleriker"}, "there already"),
        ({"class_2": "Bard", "level_2": 16}, "20 levels at most"),
    ],
)
def test_a_character_that_cannot_be_is_refused_with_the_reason(table, changes, why):
    assert why in table.owner.refused("create-character", **{**NEW, **changes})


def scores(table, **query):
    html = table.owner.open("starting-scores", **query).text
    return [int(each) for each in re.findall(r'name="score_\w+" value="(\d+)"', html)], html


def test_a_subrace_that_the_catalogue_lacks_is_told_what_is_left_to_add(table):
    told = [
        "your subrace" in scores(table, method="array", species=name)[1]
        for name in ("Waldelf", "Hochelfe", "Elf", "Moth")
    ]
    assert told == [True, False, False, False]


def test_the_standard_array_and_point_buy_follow_class_and_species(table):
    who = {"class_1": "Klerikerin", "species": "Hügelzwerg"}
    assert scores(table, method="array", **who)[0] == [13, 12, 16, 8, 16, 10]
    assert "27 of 27" in scores(table, method="points", **who)[1]
    typed = {f"score_{ability}": 10 for ability in Ability}
    assert "9 of 27" in scores(table, method="tally", **who, **typed)[1]
    assert "from 8 to 15" in scores(table, method="tally", **typed | {"score_str": "x"})[1]


def test_rolled_scores_show_their_dice(table):
    values, html = scores(table, method="dice")
    rolls = [list(map(int, faces.split())) for faces in re.findall(r"(\d \d \d \d) →", html)]
    assert values == sorted((sum(faces) - min(faces) for faces in rolls), reverse=True)
    assert len(values) == 6
