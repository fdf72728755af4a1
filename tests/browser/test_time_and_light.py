import re

from playwright.sync_api import expect

from tests.browser.live_table import shows, visit


def press(scope, name):
    """By its text: working out the roles of a whole sheet takes longer than the tap."""
    text = re.compile(rf"^\s*{re.escape(name)}")
    scope.locator("button:visible", has_text=text).first.click()


def test_a_torch_burns_down_through_a_fight_and_a_rest_and_undo_brings_it_back(new_page, demo):
    # Offline copies would be made anew on three pages after every step.
    live = {"service_workers": "block", "reduced_motion": "reduce"}
    gm = visit(new_page, demo["gm"], **live)
    tim, orrak = (
        visit(new_page, demo["characters"][at]["edit"], width=390, height=844, **live)
        for at in (0, 2)
    )
    dialog, overview = gm.locator("#dialog"), gm.get_by_test_id("party-light")
    press(overview, "Dark")
    orrak.get_by_test_id("light").click()
    press(orrak, "Put out")
    shows(tim, "sight", "Dark: you see nothing")

    press(tim.locator("#panel-clock-now"), "Light")
    tim.locator("#dialog button", has_text="Torch").click()
    shows(orrak, "sight", "Dark: lit to 20 ft, dimly to 40")

    gm.locator(".top a", has_text="Encounters").click()
    press(gm, "Start the fight")
    press(gm, "First turn")
    expect(orrak.get_by_text("Round 1").first).to_be_visible()
    gm.goto(demo["gm"])
    # Only now, or it would lose a round if Tim happened to have the first turn.
    press(tim, "Bless")
    tim.locator("#dialog").get_by_role("checkbox", name="Orrak").check()
    press(tim.locator("#dialog"), "Cast")
    bless = [page.get_by_test_id("effect").filter(has_text="Bless") for page in (gm, orrak)]
    expect(bless[1]).to_contain_text("10 rounds")
    for _round in range(4):
        press(gm, "+1 round")
    expect(bless[1]).to_contain_text("6 rounds")
    expect(bless[0].first).to_contain_text("6 rounds")

    press(gm, "Call a rest")
    dialog.get_by_role("button", name="Short rest").click()
    shows(gm, "clock", "Day 1, 06:10")
    for chip in bless:
        expect(chip).to_have_count(0)
    shows(tim, "light", "Torch 50 minutes")

    press(gm, "More time")
    dialog.get_by_label("How long").fill("50")
    dialog.get_by_label("Unit").select_option("minutes")
    expect(dialog.locator("output")).to_contain_text("Burnt out: Torch (Tim).")
    press(dialog, "Let it pass")
    for phone in (tim, orrak):
        shows(phone, "sight", "Dark: you see nothing")
        shows(phone, "clock", "Day 1, 07:00")
    expect(tim.get_by_test_id("light")).to_have_count(0)
    expect(overview).to_contain_text("Nobody carries a light.")

    gm.get_by_test_id("undo").click()
    shows(tim, "light", "Torch 50 minutes")
    shows(orrak, "sight", "Dark: lit to 20 ft, dimly to 40")
    expect(overview).to_contain_text("Tim: Torch")
    gm.get_by_test_id("pass-10-minutes").click()
    shows(tim, "light", "Torch 40 minutes")
