def test_a_condition_stops_the_character_until_it_ends(table):
    table.owner.do("switch-condition", table.hero, condition="grappled", on="true")
    assert table.said() == "Hilda is now: Grappled. Speed: 30 → 0."
    table.owner.do("switch-condition", table.hero, condition="grappled")
    assert table.sheet().derived.speed.value == 30


def test_two_people_setting_the_same_condition_set_it_once(table):
    for browser in (table.gm, table.owner):
        browser.do("switch-condition", table.hero, condition="prone", on="true")
    assert table.sheet().record.conditions == ["prone"]
