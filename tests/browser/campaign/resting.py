"""A short, a long and a full rest, for a fighter at 1 HP with a level of exhaustion."""

from playwright.sync_api import expect

from tests.browser.campaign.people import shows


def call_rest(gm, kind):
    gm.press("Call a rest")
    gm.choose(kind)


def everyone_finishes(table):
    for player in table.players:
        player.press("Finish the rest")
    expect(table.gm.page.get_by_text(": finished")).to_have_count(len(table.players))


def a_short_rest_heals_by_hit_dice(table):
    runa = table.runa
    call_rest(table.gm, "Short rest")
    runa.follow("Spend hit dice")
    for face, hp in ((6, 9), (10, 21)):
        with runa.task("spend a hit die"):
            runa.press("Heal with a d10")
            runa.roll(face)
        runa.sees(hp=hp)
    runa.press("Recover with a d8")
    # 9 + 5 is one short of DC 15. No penalty die is asked for.
    runa.roll(9)
    runa.told("Recovery save failed")
    everyone_finishes(table)
    shows(table.row("Runa"), hp=21, exhaustion=1)


def a_long_rest_gives_no_free_hp(table):
    runa = table.runa
    call_rest(table.gm, "Long rest")
    runa.press("Recover with a d8")
    # 5 + 5 just makes DC 10.
    runa.roll(5)
    runa.sees(exhaustion=0)
    rest = runa.page.locator("#tab-rest")
    expect(rest).to_contain_text("3 hit dice will return.")
    everyone_finishes(table)
    expect(rest).to_contain_text("Hit dice 3/3")
    expect(rest).to_contain_text("Hit dice 1/2")
    shows(table.row("Runa"), hp=21)


def a_full_rest_restores_everything(table):
    gm, korga = table.gm, table.korga
    korga.tab("play")
    korga.tap(korga.page.get_by_test_id("exhaustion-up"))
    shows(table.row("Korga"), exhaustion=1)
    with gm.task("full rest"):
        call_rest(gm, "Full rest")
    shows(table.row("Runa"), hp=52)
    shows(table.row("Korga"), exhaustion=0)
    expect(table.runa.page.locator("#tab-rest")).to_contain_text("Hit dice 2/2")


SCENES = (
    a_short_rest_heals_by_hit_dice,
    a_long_rest_gives_no_free_hp,
    a_full_rest_restores_everything,
)
