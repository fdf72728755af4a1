import re
from datetime import timedelta
from unittest.mock import patch

from django.utils import timezone

from campaigns.models import Entry
from sheets.core.loader import open_sheet
from sheets.vitals.downed.actions import count_round
from tests.combat.spells.casters import wizard_with
from tests.vitals.health.states import asked, death_saves, down

CALL = "Hilda: the death saves are due"


def count_for_the_party(table):
    table.write(lambda scene: count_round(scene, open_sheet(scene, table.hero)))


def test_five_rounds_are_counted_without_a_die_even_when_the_app_may_roll(table):
    table.owner.do("damage", table.hero, amount=44)
    with patch("campaigns.dice.secrets.randbelow") as roll:
        for _round in range(5):
            table.owner.do("down-round", table.hero, dice="app")
    roll.assert_not_called()
    assert table.vitals().death_saves_owed == 5
    assert "Round 5 of 6" in table.owner.open("sheet", table.hero).text


def test_a_players_own_sixth_round_is_saved_and_then_calls_for_all_six_dice(table):
    table.set(**down(5))
    table.owner.do("down-round", table.hero)
    assert table.vitals().death_saves_owed == 6
    assert CALL in table.owner.open("sheet", table.hero).text
    assert asked(table.owner.tap("determine", table.hero)).count('name="die.death.') == 6
    table.owner.do("determine", table.hero, **death_saves(table.hero, 10, 12, 19, 2, 9, 11))
    assert table.vitals().life == "stable"


def test_round_six_counted_for_the_party_is_saved_and_waits_as_a_call(table):
    table.set(**down(5))
    assert CALL not in table.gm.open("party").text
    for _round in range(2):
        count_for_the_party(table)
    assert (table.vitals().life, table.vitals().death_saves_owed) == ("dying", 6)
    assert CALL in table.gm.open("party").text
    assert CALL in table.owner.open("sheet", table.hero).text
    table.owner.do("determine", table.hero, dice="app")
    assert table.vitals().life in ("stable", "dead")
    assert CALL not in table.gm.open("party").text


def test_a_reveal_reaches_the_other_screens_and_the_tallies_stand(table):
    table.set(**down(2))
    table.owner.do("determine", table.hero, **death_saves(table.hero, 20, 3))
    table.owner.do("down-round", table.hero)
    vitals = table.vitals()
    assert (vitals.successes, vitals.failures, vitals.death_saves_owed) == (2, 1, 1)
    for reader in (table.other, table.gm, table.owner):
        moment = reader.open("news", after=0).text.partition("data-moment")[2]
        assert "The death saves show 20, 3." in moment
    Entry.objects.update(at=timezone.now() - timedelta(minutes=2))
    assert "data-moment" not in table.gm.open("news", after=0).text


def test_typed_faces_stand_when_another_round_came_due_meanwhile(table):
    table.set(**down(3))
    entry = table.owner.do("determine", table.hero, dice="app", **death_saves(table.hero, 4, 17))
    assert [die["real"] for die in entry.dice] == [True, True, False]
    assert [die["face"] for die in entry.dice[:2]] == [4, 17]


def test_a_critical_hit_while_down_is_two_failures_and_no_reveal(table):
    table.set(**down(2))
    table.owner.do("damage", table.hero, amount=3, critical="on")
    assert (table.vitals().failures, table.vitals().death_saves_owed) == (2, 2)


def test_only_the_stable_wake_and_they_do_so_with_1_hp(table):
    table.owner.refused("wake", table.hero)
    table.owner.refused("waking-hours", table.hero, dice="app")
    table.set(hp=0, life="stable")
    table.owner.do("waking-hours", table.hero, **{"die.hours": 3})
    assert table.said() == "Hours until Hilda wakes up: 3."
    table.owner.do("wake", table.hero)
    assert (table.vitals().life, table.vitals().hp) == ("conscious", 1)


def test_the_dead_keep_their_things_and_their_player_is_offered_a_new_character(table):
    things = table.sheet().things
    table.owner.do("damage", table.hero, amount=99)
    assert table.sheet().things == things
    assert "Make a new character" in table.owner.open("sheet", table.hero).text
    assert "Make a new character" not in table.other.open("sheet", table.hero).text


def test_the_graveyard_tells_the_latest_death_until_the_gm_revives(table):
    table.owner.do("damage", table.hero, amount=99)
    page = table.reader.open("graveyard").text
    assert "Died on day 1" in page
    assert "Killed outright" in page
    table.gm.do("revive", table.hero)
    assert "Nobody lies here yet" in table.reader.open("graveyard").text

    table.write(lambda scene: scene.campaign.store({"day": 4}))
    table.set(exhaustion=6)
    table.owner.do("exhaustion-up", table.hero)
    page = table.reader.open("graveyard").text
    assert "Died on day 4" in page
    assert "Dead from exhaustion." in page
    assert "Killed outright" not in page


def test_someone_who_came_to_the_campaign_dead_has_a_grave_without_a_date(table):
    table.set(hp=0, life="dead")
    page = table.reader.open("graveyard").text
    assert "Hilda" in page
    assert "Died on day" not in page


def test_a_reveal_shows_the_outcome_and_the_marked_saves_but_no_healing_die(table):
    word = wizard_with(table, "healing-word")
    table.set(table.friend, **down(3))
    faces = {"die.spell.dice": 3, **death_saves(table.friend, 4, 12, 7)}
    table.owner.do("cast-spell", table.hero, word, roll="on", patient=table.friend, **faces)
    moment = table.gm.open("news", after=0).text.partition("data-moment")[2].partition("<h2>")[0]
    assert "<strong>Conscious</strong>" in moment and "Frode" in moment
    assert re.findall(r"<b>(\d+)</b>", moment) == ["4", "12", "7"]
    assert re.findall(r"#(check|close)", moment) == ["close", "check", "close"]
