from tests.campaigns.journal.repeating import repeated
from tests.combat.encounters.fights import (
    attacked,
    change,
    clock,
    prepared,
    row,
    started,
    under_way,
)
from tests.exchange.exports.files import campaign_file, copy_of
from tests.table import fighter


def turns(table, count):
    for _ in range(count):
        table.gm.do("next-turn")


def fall(table, holder_id=None, **fields):
    table.set(holder_id, hp=0, life="dying", **fields)


def test_turns_follow_initiative_and_then_a_new_round_begins(table):
    under_way(table)
    seen = []
    for _ in range(5):
        turns(table, 1)
        seen.append(clock(table))
    assert seen == [(1, table.hero), (1, "Zombie"), (1, table.friend), (1, "Ghoul"), (2, "Wight")]


def test_a_dying_characters_round_is_counted_once_on_their_turn(table):
    under_way(table)
    fall(table)
    counted = []
    for _ in range(7):
        turns(table, 1)
        counted.append(table.vitals().rounds_down)
    assert counted == [1, 1, 1, 1, 1, 2, 2]


def test_undoing_a_turn_takes_back_the_counted_round(table):
    under_way(table)
    fall(table)
    turns(table, 1)
    assert table.vitals().death_saves_owed == 1
    table.gm.do("undo")
    assert (table.vitals().rounds_down, table.vitals().death_saves_owed) == (0, 0)
    assert clock(table) == (1, "Wight")
    turns(table, 1)
    assert table.vitals().rounds_down == 1


def test_round_six_calls_for_the_reveal_and_no_turn_begins_without_it(table):
    under_way(table)
    fall(table, rounds_down=5, death_saves_owed=5)
    turns(table, 1)
    assert (table.vitals().rounds_down, table.vitals().death_saves_owed) == (6, 6)
    assert "Hilda: the death saves are due" in table.gm.open("encounters").text
    assert "Death saves of Hilda" in table.gm.tap("next-turn").text
    table.gm.do("next-turn", **{f"die.death.{table.hero}": [12] * 6})
    assert (table.vitals().life, clock(table)) == ("stable", (1, "Zombie"))


def test_a_round_counted_by_hand_is_not_counted_on_the_turn_nor_the_reverse(table):
    under_way(table)
    fall(table)
    table.owner.do("down-round", table.hero)
    turns(table, 1)
    assert table.vitals().rounds_down == 1
    turns(table, 5)
    assert "counted for Hilda already" in table.owner.refused("down-round", table.hero)
    assert table.vitals().rounds_down == 2


def test_plus_one_round_with_no_encounter_counts_for_all_the_dying(table):
    assert "Nobody is dying" in table.gm.refused("party-round")
    fall(table)
    fall(table, table.friend, rounds_down=2, death_saves_owed=2)
    table.gm.do("party-round")
    assert [table.vitals(pk).rounds_down for pk in (table.hero, table.friend)] == [1, 3]


def test_plus_one_round_in_a_fight_counts_what_a_round_of_turns_would(table):
    under_way(table)
    fall(table)
    fall(table, table.friend)
    turns(table, 2)
    table.gm.do("party-round")
    assert clock(table) == (2, "Zombie")
    assert [table.vitals(pk).rounds_down for pk in (table.hero, table.friend)] == [2, 1]
    turns(table, 3)
    assert clock(table) == (3, "Wight")
    assert [table.vitals(pk).rounds_down for pk in (table.hero, table.friend)] == [2, 2]


def test_a_dying_character_outside_the_order_is_counted_as_each_round_begins(table):
    under_way(table)
    _link, latecomer = table.join("Uma", fighter("Runa"))
    fall(table, latecomer)
    turns(table, 4)
    assert table.vitals(latecomer).rounds_down == 0
    turns(table, 1)
    assert table.vitals(latecomer).rounds_down == 1


def test_moving_someone_in_the_order_gives_nobody_a_second_turn(table):
    under_way(table)
    turns(table, 1)
    change(table, table.hero, initiative=1)
    turns(table, 4)
    assert clock(table) == (2, "Wight")


def test_reinforcements_whose_place_has_passed_wait_for_the_next_round(table):
    encounter_id = under_way(table)
    table.gm.do("add-monsters", encounter_id, key="wolf")
    table.gm.do(
        "monster-initiative", encounter_id, **{f"die.initiative.{row(table, 'Wolf').id}": 20}
    )
    turns(table, 5)
    assert clock(table) == (2, "Wolf")


def test_a_player_rolls_initiative_once_with_a_real_die(table):
    started(table)
    table.owner.do("join-initiative", table.hero, **{"die.initiative": 12})
    assert row(table, table.hero).initiative == 13
    repeated(table.owner, "join-initiative", table.hero, **{"die.initiative": 20})


def test_deleting_the_character_whose_turn_it_is_can_be_undone(table):
    under_way(table)
    turns(table, 1)
    deleted = table.owner.do("delete-character", table.hero)
    turns(table, 1)
    assert clock(table) == (1, "Zombie")
    table.owner.do("undo", revision=deleted.revision)
    assert (clock(table), row(table, table.hero).initiative) == ((1, "Zombie"), 19)


def test_only_one_encounter_runs_even_after_an_undo(table):
    first, second = started(table), prepared(table)
    assert "running already" in table.gm.refused("start-encounter", second)
    ended = table.gm.do("end-encounter", first)
    table.gm.do("start-encounter", second)
    assert "running already" in table.gm.refused("undo", revision=ended.revision)


def test_a_fight_goes_on_where_it_was_in_an_imported_copy(table):
    under_way(table)
    turns(table, 1)
    attacked(table, dc_shown="on")
    copy = copy_of(campaign_file(table))
    turns(copy, 1)
    assert clock(copy) == (1, "Zombie")
    assert "Defense roll, DC 27" in copy.gm.open("encounters").text


def test_the_sixth_round_cannot_be_counted_by_hand_after_the_turn_counted_the_fifth(table):
    under_way(table)
    fall(table, rounds_down=4, death_saves_owed=4)
    turns(table, 1)
    assert "counted for Hilda already" in table.owner.refused("down-round", table.hero, dice="app")


def test_the_sheets_initiative_roll_fills_a_waiting_place_and_never_replaces_one(table):
    started(table)
    for face in (12, 20):
        table.owner.do("roll-check", table.hero, what="initiative", **{"die.test": face})
        assert row(table, table.hero).initiative == 13
    assert row(table, table.friend).initiative is None
