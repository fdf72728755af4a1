"""Whatever is done to a file, it is read whole or refused in words."""

import copy
import json
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from campaigns.wording import word
from rules.containers import check_tree
from rules.phrases import Refusal
from sheets.exchange.imports.characters.actions import import_character
from sheets.exchange.imports.lists.reading import read_item_list
from sheets.exchange.imports.views import CHARACTER
from sheets.exchange.json_files import load_json
from tests.exchange.imports.files import (
    ITEMS,
    packed_actor,
    packed_beyond,
    raw,
    review,
    told,
    workbook,
)

ODD = st.sampled_from(
    [
        *(None, True, -1, 0, 3, 0.5, 10**40, 1e308, float("nan"), "", "abc", "1e999", "²"),
        *("\x00\ud800<b>", "x" * 300, "Backpack", "class", [], [None], [[1]], {}, {"value": {}}),
    ]
)
HEROES = pytest.mark.parametrize(
    "hero", [packed_actor(), packed_beyond()], ids=["foundry", "beyond"]
)


def seeded(examples):
    return settings(
        derandomize=True,
        database=None,
        deadline=None,
        max_examples=examples,
        suppress_health_check=list(HealthCheck),
    )


def places(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


def reviewed_after_damage(hero, data):
    hero = copy.deepcopy(hero)
    spots = list(places(hero))
    for at, value in data.draw(
        st.lists(st.tuples(st.integers(0, len(spots) - 1), ODD), max_size=5)
    ):
        parent, key = spots[at]
        parent[key] = value
    try:
        return review(hero)
    except Refusal as refusal:
        assert word(refusal.phrase) != refusal.code
        return None


@HEROES
@seeded(100)
@given(st.data())
def test_wrong_types_give_a_sound_character_or_a_refusal(hero, data):
    if found := reviewed_after_damage(hero, data):
        check_tree(found.derived.character.things)
        assert 0 <= found.derived.vitals.hp <= found.derived.max_hp.value
        assert "\x00" not in told(found).encode().decode()
        assert CHARACTER.open("c", CHARACTER.seal("c", found.parcel)) == found.parcel


@HEROES
@seeded(5)
@given(st.data())
def test_whatever_passes_the_review_can_be_saved_and_shown(table, hero, data):
    if found := reviewed_after_damage(hero, data):
        holder = table.write(lambda scene: import_character(scene, found.parcel))
        assert table.gm.open("sheet", holder.id).status_code == 200


@HEROES
@seeded(30)
@given(st.data())
def test_a_truncated_character_is_refused(hero, data):
    whole = raw(hero)
    with pytest.raises(Refusal, match=r"file\.(empty|not_json)"):
        load_json(whole[: data.draw(st.integers(0, len(whole) - 1))], len(whole))


@pytest.mark.parametrize(
    "whole",
    [ITEMS.encode(), ITEMS.encode("utf-16"), workbook([("Name", "Bulk"), ("Torch", 1)])],
    ids=["csv", "utf-16", "xlsx"],
)
@seeded(100)
@given(st.integers(0, 1000), st.integers(0, 40), st.binary(max_size=6))
def test_a_damaged_list_gives_sound_lines_or_a_refusal(whole, place, length, noise):
    at = place * len(whole) // 1000
    with suppress(Refusal):
        lines = read_item_list(whole[:at] + noise + whole[at + length :]).lines
        assert lines and all(line.name and line.bulk >= 0 for line in lines)


@seeded(150)
@given(*[st.text("0123456789.,'/ -+½egpsSL(٣", max_size=9)] * 2)
def test_any_cell_gives_a_whole_number_or_names_its_row(bulk, price):
    try:
        (line,) = read_item_list(f"Name\tBulk\tCost\nPeg\t{bulk}\t{price}".encode()).lines
    except Refusal as refusal:
        assert word(refusal.phrase).startswith("Row 2: ")
    else:
        assert line.bulk >= 0 and (line.cost_cp or 0) >= 0


@pytest.mark.parametrize("depth", [101, 100_000])
def test_nesting_past_a_hundred_is_refused(depth):
    assert load_json(b"[" * 100 + b"]" * 100, 2**20)
    with pytest.raises(Refusal, match=r"file\.too_deep"):
        load_json(b"[" * depth + b"]" * depth, 2**20)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-32", "cp1252"])
def test_json_is_read_in_any_usual_encoding(encoding):
    text = json.dumps({"name": "Jörg"}, ensure_ascii=False)
    assert load_json(text.encode(encoding), 2**20) == {"name": "Jörg"}
