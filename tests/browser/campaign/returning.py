"""Weeks later: a new phone, a lent character, a level, an old mistake and a leaked invite."""

import re

from playwright.sync_api import expect

from tests.browser.campaign.people import shows

ENTRIES_BETWEEN = 40


def money(table, name):
    return table.row(name).locator("[data-title=Money]")


def coins_go_to_the_wrong_hands(table):
    ilvy = table.ilvy
    ilvy.tab("inventory")
    with ilvy.task("give"):
        ilvy.press("Purse")
        ilvy.choose("Give: Gold coins", "Korga")
    ilvy.saved()
    expect(money(table, "Korga")).to_have_text("25 gp 7 sp 5 cp")
    expect(money(table, "Ilvy")).to_have_text("13 gp 7 sp 5 cp")


def many_entries_follow(table):
    body = table.ilvy.page.locator("body")
    wanted = int(body.get_attribute("data-revision")) + ENTRIES_BETWEEN
    table.ilvy.page.locator("[aria-label^='One level of exhaustion']").evaluate_all(
        "([less, more], pairs) => { while (pairs--) { more.click(); less.click() } }",
        ENTRIES_BETWEEN // 2,
    )
    expect(body).to_have_attribute("data-revision", str(wanted), timeout=60_000)


def a_new_phone_gets_in_with_one_code(table):
    gm = table.gm
    gm.press("Menu")
    gm.follow("Access")
    gm.press(re.compile("^Anna"))
    expect(gm.dialog.get_by_role("img", name="QR code")).to_be_in_viewport()
    address = gm.dialog.locator(".share input").input_value()
    gm.close()
    table.pip.page.close()
    pip = table.pip = table.new_phone()
    with pip.task("back in on a new phone"):
        pip.page.goto(address)
        pip.arrives("Pip")
        expect(pip.page.get_by_role("button", name="Damage", exact=True)).to_be_in_viewport()


def a_leaked_invite_is_replaced(table):
    gm, stranger = table.gm, table.new_phone()
    stranger.page.goto(table.invite)
    stranger.page.get_by_label("Your name").fill("Stranger")
    stranger.press("Join")
    stranger.follow("To your character")

    gm.page.on("dialog", lambda question: question.accept())
    gm.press(re.compile("^Invite"))
    gm.choose("Replace the link")
    expect(gm.dialog.locator(".share input")).not_to_have_value(table.invite)
    gm.close()
    gm.press(re.compile("^Stranger"))
    gm.tap(gm.dialog.get_by_text("Rename or remove"))
    gm.choose("Remove the player")
    expect(gm.dialog).to_have_count(0)
    expect(stranger.page.get_by_role("button", name="Create character")).to_have_count(0)
    assert stranger.page.goto(table.invite).status == 404
    stranger.page.close()


def an_absent_player_lends_a_character(table):
    korga, pip = table.korga, table.pip
    korga.tab("sheet")
    korga.press("Lend this character")
    korga.choose("Anna")
    pip.follow("Switch to Korga")
    pip.arrives("Korga")
    pip.take_damage(5)
    korga.sees(hp=30)
    pip.tab("sheet")
    expect(pip.page.get_by_role("button", name="Delete character")).to_have_count(0)
    pip.follow("Switch to Pip")


def the_warlock_gains_a_level(table):
    runa = table.runa
    runa.tab("sheet")
    runa.press("Level up")
    runa.tap(runa.dialog.get_by_text("Warlock 3"))
    # The d8's average of 5, 2 for CON and 2 for Tough.
    runa.foresees("Maximum HP: 52 → 61")
    runa.choose("Reach level 6")
    expect(runa.page.get_by_role("button", name="HP 52/61")).to_be_visible()


def the_wrong_gift_is_undone_from_far_back(table):
    gm = table.gm
    gm.follow("History")
    undo = gm.page.get_by_role("button", name="Undo: 12 gold coins: from Ilvy to Korga")
    expect(undo).to_have_count(0)
    gm.follow("Older entries")
    gm.tap(undo)
    gm.saved()
    gm.follow("Party")
    expect(money(table, "Korga")).to_have_text("13 gp 7 sp 5 cp")
    expect(money(table, "Ilvy")).to_have_text("25 gp 7 sp 5 cp")
    shows(table.row("Korga"), hp=30)


SCENES = (
    coins_go_to_the_wrong_hands,
    many_entries_follow,
    a_new_phone_gets_in_with_one_code,
    a_leaked_invite_is_replaced,
    an_absent_player_lends_a_character,
    the_warlock_gains_a_level,
    the_wrong_gift_is_undone_from_far_back,
)
