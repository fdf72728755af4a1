from tests.character.characters.routes import class_id, edit
from tests.character.features.routes import counters, feature_id


def rest(table, kind):
    table.owner.do("start-rest", table.hero, kind=kind)
    table.owner.do("finish-rest", table.hero)


def relevel(table, was, now):
    table.owner.do("edit-class", table.hero, class_id(table), **edit(level=(was, now)))


def test_one_tap_uses_a_counter_and_an_empty_one_refuses(table):
    surge = feature_id(table, "Action Surge")
    table.owner.do("use-feature", table.hero, surge)
    assert table.said() == "Hilda uses Action Surge: 0 of 1 left."
    assert "has 0 left" in table.owner.refused("use-feature", table.hero, surge)


def test_a_full_rest_refills_all_but_the_counters_restored_by_hand_and_names_both(table):
    table.owner.do("add-feature", table.hero, name="Wish", maximum=3)
    table.owner.do("add-feature", table.hero, name="Boon", maximum=1, restored_by="full")
    for name in ("Wish", "Boon", "Action Surge"):
        table.owner.do("use-feature", table.hero, feature_id(table, name))
    table.gm.do("start-rest", table.hero, kind="full")
    assert "Uses back: Action Surge +1, Boon +1." in table.said()
    assert "by hand: Wish." in table.said()
    assert (counters(table)["Wish"], counters(table)["Boon"]) == ((2, 3), (1, 1))


def test_a_short_rest_returns_pact_slots_and_its_counters_and_no_others(table):
    for name in ("Warlock", "Sorcerer"):
        table.owner.do("add-class", table.hero, name=name, level=3)
    table.set(slots_used={"1": 2}, pact_slots_used=2)
    table.owner.do("use-feature", table.hero, feature_id(table), dice="app")
    table.owner.do("use-feature", table.hero, feature_id(table, "Sorcery Points"), count=2)
    rest(table, "short")
    assert "Uses back: Second Wind +1." in table.said()
    character = table.sheet().character
    assert (character.slots_used, character.pact_slots_used) == ({1: 2}, 0)
    assert counters(table)["Sorcery Points"] == (1, 3)
    rest(table, "long")
    assert "Uses back: Sorcery Points +2." in table.said()
    assert all(left == most for left, most in counters(table).values())


def test_counters_follow_the_level_and_keep_what_is_spent(table):
    table.owner.do("use-feature", table.hero, feature_id(table, "Action Surge"))
    relevel(table, 5, 17)
    assert counters(table) == {"Second Wind": (1, 1), "Action Surge": (1, 2), "Indomitable": (3, 3)}
    relevel(table, 17, 1)
    assert counters(table) == {"Second Wind": (1, 1)}


def test_an_override_outlasts_a_level_until_it_is_cleared(table):
    table.owner.do("edit-feature", table.hero, feature_id(table), **edit(maximum=("", 3)))
    relevel(table, 5, 6)
    assert counters(table)["Second Wind"] == (3, 3)
    table.owner.do("edit-feature", table.hero, feature_id(table), **edit(maximum=(3, "")))
    assert counters(table)["Second Wind"] == (1, 1)


def test_a_removed_class_feature_stays_away_until_it_is_put_back(table):
    table.owner.do("remove-feature", table.hero, feature_id(table))
    relevel(table, 5, 6)
    assert "Second Wind" not in counters(table)
    assert "put it back" in table.owner.refused("add-feature", table.hero, name="Second Wind")
    assert "Second Wind" in table.owner.open("new-feature", table.hero).text
    table.owner.do("put-back-feature", table.hero, feature_id(table))
    assert "Second Wind" in counters(table)


def test_a_feature_of_another_sheet_cannot_be_reached_through_ones_own(table):
    theirs = feature_id(table, holder_id=table.friend)
    assert "no longer there" in table.owner.refused("use-feature", table.hero, theirs)


def test_a_use_that_a_rest_has_given_back_cannot_be_undone_as_well(table):
    used = table.owner.do("use-feature", table.hero, feature_id(table), dice="app")
    rest(table, "short")
    table.owner.refused("undo", revision=used.revision)
    assert counters(table)["Second Wind"] == (1, 1)


def test_a_maximum_explains_itself(table):
    name = f"uses.{feature_id(table)}"
    assert "Fighter 5" in table.reader.open("explain", table.hero, name).text
    assert table.reader.open("explain", table.friend, name).status_code == 404
