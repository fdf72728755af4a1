def test_a_browser_learns_only_of_holders_that_it_may_read_and_that_are_still_there(table):
    def readable(browser):
        return set(browser.open("readable-holders").json()["holders"])

    assert readable(table.sheet_reader) == {table.hero}
    assert readable(table.other) == {table.hero, table.friend, table.pile}
    table.owner.do("delete-character", table.hero)
    assert readable(table.other) == {table.friend, table.pile}
