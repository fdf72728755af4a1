"""From the empty home page to four characters with their gear."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.campaign.people import shows


def everyone_joins(table):
    gm = table.gm
    gm.page.goto("/")
    gm.page.get_by_label("Name of the campaign").fill("Salt Road")
    gm.press("Create campaign")
    table.invite = gm.page.get_by_role("textbox", name="Invite").input_value()
    gm.follow("To the party")
    for player, name in zip(table.players, ("Anna", "Ben", "Cleo", "Dani"), strict=True):
        player.page.goto(table.invite)
        with player.task("join"):
            player.page.get_by_label("Your name").fill(name)
            player.press("Join")
            player.follow("To your character")
            player.arrives("New character")


def equip(player, *items):
    player.tab("inventory")
    player.press("Add item")
    for search, item in items:
        player.add(search, item)
        player.told(item)
    player.close()


def a_goliath_carries_as_if_large(table):
    korga = table.korga
    scores = {"score_str": 18, "score_con": 16}
    korga.create(
        name="Korga", species="Goliath", class_1="Barbarian", level_1=3, max_hp=35, **scores
    )
    equip(korga, ("greataxe", "Greataxe"), ("5 rations", "5 × Rations"))
    korga.open_item("Greataxe")
    korga.choose("Hold")
    korga.sees(slots_used=3, slots_limit=30, speed=30)


def a_halfling_cannot_carry_the_starting_gear(table):
    pip = table.pip
    scores = {"score_str": 8, "score_dex": 16}
    pip.create(name="Pip", species="Halfling", class_1="Ranger", level_1=3, max_hp=22, **scores)
    pip.sees(slots_limit=14, speed=25)
    pip.tab("inventory")
    with pip.task("add an item"):
        pip.press("Add item")
        pip.add("explorer", "Explorer's Pack")
    pip.told("17/14 slots, Encumbered")
    pip.sees(speed=12)
    pip.add("shortbow", "Shortbow")
    pip.add("arrows", "Arrows")
    pip.sees(slots_used=20)
    pip.add("leather", "Leather Armor")
    pip.told("Pip would carry 22 bulk, but the maximum is 21.")
    pip.press("Put it on the pile")
    pip.close()

    with pip.task("give"):
        pip.open_item("10 × Torch")
        pip.choose("Give to")
        expect(pip.dialog.get_by_role("button", name="Korga")).to_contain_text("3 → 13/30")
        pip.choose("Korga")
    pip.sees(slots_used=10, speed=25)
    table.korga.sees(slots_used=13)

    pip.tab("party")
    pip.open_holder("Party pile")
    pip.choose("Leather Armor", "Pip takes it")
    pip.sees(slots_used=12)
    pip.tab("inventory")
    pip.open_item("Leather Armor")
    pip.choose("Wear")
    expect(pip.page.get_by_role("button", name="AC 14")).to_be_visible()
    with pip.task("stow"):
        pip.open_item("Shortbow")
        pip.choose("Stow in: Backpack")
    pip.told("Pip stows Shortbow in: Backpack.")
    with pip.task("undo"):
        pip.tap(pip.page.get_by_test_id("undo"))
    expect(pip.things.locator("ul")).not_to_contain_text("Shortbow")


def a_tough_fighter_warlock_wears_heavy_armor(table):
    runa = table.runa
    runa.tap(runa.page.get_by_text("More classes"))
    runa.tap(runa.page.locator("[name=tough]"))
    classes = {"class_1": "Fighter", "level_1": 3, "class_2": "Warlock", "level_2": 2}
    scores = {"score_str": 16, "score_con": 14, "score_cha": 14}
    runa.create(name="Runa", species="Human", max_hp=52, **classes, **scores)
    equip(runa, ("chain mail", "Chain Mail"), ("5 rations", "5 × Rations"))
    runa.open_item("Chain Mail")
    runa.choose("Wear")
    runa.sees(hp=52, slots_used=9, slots_limit=21, speed=30)
    runa.tab("play")
    expect(runa.page.get_by_role("button", name="Defense d20+16")).to_be_visible()
    expect(runa.page.get_by_role("button", name="Saving attack d20+13")).to_be_visible()


def a_wizard_is_imported_and_finds_a_familiar(table):
    ilvy = table.ilvy
    ilvy.follow("Import")
    ilvy.page.get_by_label("File").set_input_files(Path(__file__).with_name("wizard.json"))
    ilvy.press("Review")
    ilvy.arrives("Ilvy")
    ilvy.press("Import character")
    ilvy.sees(hp=17, slots_used=1, slots_limit=19)
    ilvy.arrives("Ilvy")
    ilvy.tab("party")
    ilvy.press("Animal, vehicle or stash")
    ilvy.fill(ilvy.dialog, name="Hoot")
    ilvy.choose("Familiar")
    ilvy.arrives("Hoot")
    ilvy.follow("To your character")
    expect(ilvy.page.get_by_role("button", name="Hoot")).to_contain_text("0/6")
    shows(table.row("Ilvy"), hp=17, speed=30)
    expect(table.gm.page.get_by_test_id("party-row")).to_have_count(4)


SCENES = (
    everyone_joins,
    a_goliath_carries_as_if_large,
    a_halfling_cannot_carry_the_starting_gear,
    a_tough_fighter_warlock_wears_heavy_armor,
    a_wizard_is_imported_and_finds_a_familiar,
)
