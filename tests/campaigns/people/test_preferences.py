from tests.table import Browser


def kept(browser):
    page = browser.open("party").text
    return 'data-theme="dark"' in page, 'data-rolling="app"' in page


def test_preferences_belong_to_one_browser_and_leave_no_entry(table):
    laptop, revision = Browser.holding(table, table.owner_link), table.campaign.revision
    assert table.owner.tap("preferences", theme="dark", rolling="app").status_code == 204
    assert (kept(table.owner), kept(laptop)) == ((True, True), (False, False))
    assert table.campaign.revision == revision

    table.owner.refused("preferences", theme="pink")
    assert kept(table.owner) == (True, True)
    table.owner.tap("preferences", theme="dark", rolling="")
    assert kept(table.owner) == (True, False)
