"""An ogre and its minions, with real dice only, and what they leave behind."""

import re

from playwright.sync_api import expect

from tests.browser.campaign.people import shows


def the_gm_prepares_a_boss_and_minions(table):
    gm = table.gm
    gm.follow("Encounters")
    gm.page.get_by_role("textbox", name="New encounter").fill("The ogre's hall")
    gm.press("Prepare it")
    expect(gm.page.get_by_label("Name of the encounter")).to_have_value("The ogre's hall")
    gm.page.wait_for_load_state()
    gm.press("Add monsters")
    for monster, figures in (("Ogre", {}), ("Goblin", {"count": 6, "minion_hp": 5})):
        gm.search(monster, "Make up a monster")
        gm.fill(gm.dialog, **figures)
        gm.choose(re.compile(f"^{monster} CR"))
        gm.told(monster)
    gm.close()
    for monster, initiative in (("Ogre", "19"), ("Goblin", "3")):
        gm.page.get_by_label(f"Initiative: {monster}").fill(initiative)
        gm.page.keyboard.press("Enter")
        gm.saved()
    gm.press("Start the fight")
    for player, face in zip(table.players, (9, 17, 12, 4), strict=True):
        player.tab("play")
        player.roll(face, within=player.page.get_by_test_id("initiative"))
    order = ["19 Ogre", "17 Korga", "12 Pip", "12 Runa", "6 Ilvy", "3 Goblin"]
    tracker = table.pip.page.get_by_test_id("tracker")
    table.pip.press("Initiative", tracker)
    expect(tracker.get_by_role("listitem")).to_contain_text(order)
    table.pip.press("Close")


def the_ogre_hits_the_fighter(table):
    gm, runa = table.gm, table.runa
    gm.press("First turn")
    gm.press("Greatclub +6", gm.page.locator("[aria-current=step]"))
    gm.dialog.get_by_label("Damage dice").select_option(label="My own dice")
    gm.choose("Runa")
    call = runa.page.get_by_test_id("call")
    # 11 + AC 16 is one short of 22 + 6.
    runa.roll(11, within=call)
    gm.press("Roll damage")
    gm.roll(12)
    # 12 + 4, less 3 for Armor Expertise in heavy armor.
    runa.press("Take 13 damage", call)
    runa.sees(hp=39)


def the_barbarian_cuts_through_minions(table):
    gm, korga = table.gm, table.korga
    gm.press("Next turn")
    expect(korga.page.get_by_test_id("your-turn")).to_be_in_viewport()
    korga.press("Attack roll")
    korga.dialog.get_by_label("how many stand within your reach").fill("4")
    korga.choose("Goblin")
    korga.roll(9)
    korga.roll(7)
    # 7 + 4 damage fells three minions of 5 HP.
    expect(gm.page.get_by_test_id("tracker")).to_contain_text("×3")


def the_fighter_falls(table):
    runa = table.runa
    runa.take_damage(9)
    runa.sees(hp=33)
    with runa.task("heal"):
        runa.press("Heal", exact=True)
        runa.page.keyboard.type("3")
        runa.press("Regain HP")
    runa.sees(hp=36)
    runa.take_damage(40)
    runa.sees(hp=0)
    runa.press("Failed", exact=True)
    runa.sees(exhaustion=1, penalty_die="d4")
    with runa.task("count a round"):
        runa.press("+1 round")
    expect(runa.page.get_by_role("heading", name="Round 1 of 6")).to_be_in_viewport()
    # The turn order counts the next round, and not this one a second time.
    for name in ("Pip", "Runa", "Ilvy", "Goblin", "Ogre", "Korga", "Pip", "Runa"):
        table.gm.press("Next turn")
        expect(table.gm.page.locator("[aria-current=step]")).to_contain_text(name)
    expect(runa.page.get_by_role("heading", name="Round 2 of 6")).to_be_in_viewport()


def the_fighter_is_dragged_out_and_treated(table):
    gm, korga, pip, runa = table.gm, table.korga, table.pip, table.runa
    korga.tab("party")
    with korga.task("lift a body"):
        korga.open_holder("Runa")
        korga.choose("Carry or drag")
        dragging = korga.dialog.locator("form", has_text="Who drags?")
        expect(dragging.get_by_role("button", name="Korga")).to_contain_text("7 → 17/30")
        korga.press("Korga", dragging)
    korga.sees(slots_used=17)
    gm.press("End the fight")
    gm.foresees("7 XP each")
    gm.choose("End the fight")
    gm.saved()
    gm.follow("Party")
    expect(table.row("Runa")).to_contain_text("down, round 2 of 6")
    expect(table.row("Runa")).to_contain_text("dragged by Korga")

    pip.tab("party")
    pip.open_holder("Runa")
    pip.choose("Heal or treat", "DEX")
    pip.roll(12, 14)
    pip.roll(10)
    pip.told("Three successes: stable at 0 HP.")
    korga.open_holder("Runa")
    korga.choose("Put down")
    korga.sees(slots_used=7)
    runa.press("Wake with 1 HP")
    runa.sees(hp=1)
    with runa.task("see my numbers"):
        expect(runa.page.get_by_role("button", name="Defense d20+16 −d4")).to_be_in_viewport()
        for number in ("speed", "slots-used"):
            expect(runa.page.get_by_test_id(number)).to_be_in_viewport()


def no_die_was_rolled_by_the_app(table):
    gm = table.gm
    gm.follow("History")
    history = gm.page.locator("main")
    expect(history).to_contain_text("A fight begins.")
    expect(history).to_contain_text("real dice")
    expect(history).not_to_contain_text("rolled by the app")
    gm.follow("Party")


def the_hoard_is_shared_out(table):
    gm, korga = table.gm, table.korga
    gm.press("Loot", exact=True)
    gm.fill(gm.dialog, name="Ogre's hoard")
    gm.choose("Prepare it unseen")
    gm.arrives("Ogre's hoard")
    gm.press("Coins", exact=True)
    gm.fill(gm.dialog, sp=400, cp=1500)
    gm.choose("Receive")
    gm.press("Add item")
    gm.add("large plate", re.compile("^Plate Armor Large"))
    gm.told("Plate Armor")
    gm.close()
    expect(gm.page.locator("main")).to_contain_text("30 Bulk")
    expect(korga.page.locator("#tab-party")).not_to_contain_text("hoard")
    gm.press("Reveal to the players")
    gm.saved()
    gm.follow("To the party")

    korga.open_holder("Ogre's hoard")
    korga.choose("Split the coins")
    korga.foresees("100 silver coins, 375 copper coins each")
    korga.choose("Split the coins")
    # 375 coins more than the purse holds.
    korga.sees(slots_used=10.75)
    shows(table.row("Pip"), slots_used=16.26, speed=12)
    korga.open_holder("Ogre's hoard")
    korga.choose("Plate Armor", "Korga takes it")
    korga.sees(slots_used=21.75)
    korga.tab("inventory")
    korga.open_item("Plate Armor")
    korga.choose("Wear")
    korga.told("Plate Armor is size Large and does not fit size Medium.")
    korga.press("Close", korga.page.locator("#toasts"))


SCENES = (
    the_gm_prepares_a_boss_and_minions,
    the_ogre_hits_the_fighter,
    the_barbarian_cuts_through_minions,
    the_fighter_falls,
    the_fighter_is_dragged_out_and_treated,
    no_die_was_rolled_by_the_app,
    the_hoard_is_shared_out,
)
