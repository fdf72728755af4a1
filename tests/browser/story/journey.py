"""The party shares out its load and walks for three days."""

from playwright.sync_api import expect


def the_gm_spreads_the_load_on_one_screen(table):
    gm = table.gm
    expect(gm.page.get_by_test_id("party-row").last).to_be_in_viewport(ratio=1)
    with gm.task("spread the load"):
        gm.tap(gm.page.get_by_test_id("to-inventories"))
        gm.arrives("Inventare")
        columns = gm.page.get_by_test_id("holder-column")
        expect(columns).to_have_count(9)
        for each in columns.all():
            expect(each).to_be_in_viewport(ratio=1)
        expect(table.column(gm, "Brom")).to_contain_text("Encumbered")
        gm.press("Last verteilen")
        expect(gm.dialog).to_contain_text("21 → 18/18")
        gm.choose("So umpacken")
    expect(table.column(gm, "Brom")).not_to_contain_text("Encumbered")


def who_has_stays_live_while_things_move(table):
    gm, mule = table.gm, table.column(table.gm, "Maultier")
    unasked = gm.page.get_by_label("Auswählen: Zweihandaxt")
    expect(unasked).to_have_count(1)
    gm.page.get_by_role("searchbox").fill("schlafsack")
    expect(unasked).to_have_count(0)
    for name in ("Pip", "Seraphine"):
        table.column(gm, name).get_by_label("Auswählen: Schlafsack").check()
    table.column(gm, "Pip").get_by_role("listitem").drag_to(mule)
    gm.choose("Maultier")
    expect(mule).to_contain_text("2 × Schlafsack")
    # The reply to the tap has kept the filter, and so does someone else's change.
    expect(unasked).to_have_count(0)
    expect(gm.page.locator("#move-picked")).to_be_hidden()

    pip = table.seat("Pip")
    pip.tab("party")
    pip.tap(pip.page.get_by_test_id("to-inventories"))
    pip.arrives("Inventare")
    table.column(pip, "Maultier").get_by_label("Auswählen: Schlafsack").check()
    pip.tap(pip.page.locator("#move-picked"))
    pip.choose("Pip")
    expect(mule).not_to_contain_text("Schlafsack")
    expect(unasked).to_have_count(0)
    pip.saved()
    pip.page.goto(f"{pip.home}#tab-play")


def three_days_pass(table):
    gm = table.gm
    gm.go_home()
    with gm.task("pass days"):
        gm.press("Tag oder Reise")
        gm.fill(gm.dialog, days=3)
        gm.foresees("Verbraucht: 18 × Essen, 18 × Wasser.")
        expect(gm.dialog.locator("output")).to_be_in_viewport(ratio=1)
        gm.choose("Vergehen lassen")
    gm.sees(clock="Tag 4, 06:00")


SCENES = (
    the_gm_spreads_the_load_on_one_screen,
    who_has_stays_live_while_things_move,
    three_days_pass,
)
