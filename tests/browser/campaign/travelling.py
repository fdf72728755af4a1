"""A market, three days on the road, and the dungeon's door."""

from playwright.sync_api import expect


def supplies(table, name):
    return table.row(name).locator("[data-title=Food], [data-title=Water]")


def the_ranger_goes_shopping(table):
    pip = table.pip
    pip.press("Purse")
    pip.fill(pip.dialog, gp=15)
    pip.choose("Receive")
    pip.told("Pip gets")
    with pip.task("buy"):
        pip.press("Shop")
        assert pip.page.locator(".toast").count() == 0, "The last Undo followed into the shop."
        pip.dialog.get_by_role("searchbox").fill("healer")
        expect(pip.dialog.get_by_role("listitem")).to_have_count(1)
        pip.choose("Healer's Kit")
        pip.foresees("Pip buys Healer's Kit for 5 gp.")
        pip.choose("Buy")
    pip.sees(slots_used=13)
    expect(pip.dialog).to_have_count(0)

    pip.press("Shop")
    pip.choose("Animal, vehicle or stash")
    expect(pip.dialog.locator("option:checked")).to_have_text("Pip (10 gp)")
    pip.choose("Mule")
    expect(table.row("Pip")).to_contain_text("2 gp")


def a_quiver_is_refilled_from_d8_to_d12(table):
    pip = table.pip
    pip.tab("play")
    arrows = pip.page.locator("#tab-play").get_by_test_id("resource")
    for die in ("10", "8"):
        with pip.task("shrink ammunition"):
            pip.press("rolled 1 or 2")
        expect(arrows).to_contain_text(die)
    pip.tab("inventory")
    pip.open_item("Arrows")
    pip.tap(pip.dialog.get_by_test_id("item-more"))
    pip.choose("Have it refilled")
    pip.foresees("Arrows: refilled from d8 to d12 for 4 sp 5 cp.")
    pip.choose("Have it refilled")
    expect(arrows).to_contain_text("12")
    expect(table.row("Pip")).to_contain_text("1 gp 5 sp 5 cp")


def three_days_pass(table):
    gm, korga = table.gm, table.korga
    with korga.task("eat"):
        korga.press("Eat", exact=True)
    with korga.task("drink"):
        korga.press("Drink", exact=True)
    expect(supplies(table, "Korga")).to_have_text(["4", "4"])
    for day in (2, 3, 4):
        with gm.task("pass a day"):
            gm.press("Day or journey")
            gm.foresees(f"Day {day} begins.")
            gm.choose("Let it pass")
        expect(gm.page.get_by_role("heading", name=f"Day {day}")).to_be_visible()
    for name, left in {"Pip": "7/2", "Korga": "1/1", "Runa": "2/2", "Ilvy": "1/2"}.items():
        expect(supplies(table, name)).to_have_text(left.split("/"))


def the_mule_stays_at_the_door(table):
    korga = table.korga
    with korga.task("split"):
        korga.open_item("10 × Torch")
        korga.tap(korga.dialog.get_by_test_id("item-more"))
        korga.fill(korga.dialog.get_by_test_id("split"), count=6)
        korga.choose("Split off")
    korga.open_item("6 × Torch")
    korga.choose("Give to", "Mule")
    korga.sees(slots_used=7)

    korga.tab("party")
    korga.open_holder("Mule")
    korga.fill(korga.dialog, place="the dungeon's door")
    korga.choose("Leave behind")
    expect(table.gm.page.get_by_role("button", name="Mule").first).to_contain_text(
        "left at: the dungeon's door"
    )
    korga.tab("inventory")
    korga.open_item("4 × Torch")
    korga.choose("Give to")
    expect(korga.dialog.get_by_role("button", name="Runa")).to_be_visible()
    expect(korga.dialog.get_by_role("button", name="Mule")).to_have_count(0)
    korga.close()


SCENES = (
    the_ranger_goes_shopping,
    a_quiver_is_refilled_from_d8_to_d12,
    three_days_pass,
    the_mule_stays_at_the_door,
)
