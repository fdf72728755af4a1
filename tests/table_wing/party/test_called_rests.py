from tests.table import fighter, squeezed


def test_the_gm_sees_who_has_finished_a_called_rest(table):
    table.gm.do("call-rest", kind="long")
    assert 'href="#tab-rest">Spend hit dice' in table.owner.open("sheet", table.hero).text
    table.owner.do("finish-rest", table.hero)
    shown = squeezed(table.gm.open("party").text)
    assert "Hilda: finished" in shown and "Frode: resting" in shown
    table.other.do("break-off-rest", table.friend)
    assert "Frode: not resting" in squeezed(table.gm.open("party").text)
    table.gm.do("end-rest-call")
    assert "Hilda: finished" not in squeezed(table.gm.open("party").text)


def test_a_full_rest_applies_to_all_who_are_present_as_one_entry(table):
    _link, third = table.join("Uma", fighter("Ulf"))
    everyone = (table.hero, table.friend, third)
    for holder_id in everyone:
        table.set(holder_id, hp=3, exhaustion=2)
    table.gm.do("set-attendance", third, attendance="absent")
    table.owner.do("start-rest", table.hero, kind="short")
    before, revision = table.rows(), table.campaign.revision
    assert table.gm.do("call-rest", kind="full").revision == revision + 1
    states = [(table.vitals(pk).hp, table.vitals(pk).exhaustion) for pk in everyone]
    assert states == [(44, 0), (44, 0), (3, 2)]
    table.gm.do("undo", revision=revision + 1)
    assert table.rows() == before


def test_a_call_keeps_the_same_rest_going_and_replaces_another(table):
    table.owner.do("start-rest", table.hero, kind="long")
    table.set(rest_levels_removed=1)
    table.other.do("start-rest", table.friend, kind="short")
    table.gm.do("call-rest", kind="long")
    assert table.sheet().record.rest_levels_removed == 1
    assert table.sheet(table.friend).record.rest_kind == "long"


def test_a_called_rest_first_determines_the_state_of_the_dying(table):
    table.set(hp=0, life="dying", rounds_down=3, death_saves_owed=3)
    assert table.gm.tap("call-rest", kind="full")["Haversack-Outcome"] == "ask"
    table.gm.do("call-rest", kind="full", **{f"die.death.{table.hero}": [2, 3, 4]})
    assert table.vitals().life == "dead"


def test_whole_days_finish_a_called_rest_and_a_shorter_step_waits_for_the_players(table):
    table.set(temp_hp=5)
    table.gm.do("call-rest", kind="long")
    table.gm.do("pass-day")
    assert "Hilda: resting" in squeezed(table.gm.open("party").text)
    before = table.rows()
    table.gm.do("pass-day", days=2)
    assert (table.sheet().record.rest_kind, table.vitals().temp_hp) == ("", 0)
    assert "roll-call" not in table.gm.open("party").text
    assert "Finish the rest" not in table.owner.open("sheet", table.hero).text
    table.gm.do("undo")
    assert table.rows() == before


def test_the_list_closes_with_any_step_once_all_have_finished(table):
    table.gm.do("call-rest", kind="short")
    table.owner.do("finish-rest", table.hero)
    table.other.do("finish-rest", table.friend)
    assert "roll-call" in table.gm.open("party").text
    table.gm.do("pass-time", amount=10, unit="minutes")
    assert "roll-call" not in table.gm.open("party").text


def test_whole_days_end_the_rest_of_one_who_went_down_in_it(table):
    table.gm.do("call-rest", kind="short")
    table.owner.do("damage", table.hero, amount=44)
    table.gm.do("pass-day", days=2, dice="app")
    assert "roll-call" not in table.gm.open("party").text
    assert table.sheet(table.friend).record.rest_kind == ""
