from urllib.parse import urljoin

from playwright.sync_api import expect

BUDGET = 25


def test_a_level_5_paladin_is_ready_to_play_within_the_budget(new_page, demo):
    page = new_page(390, 844, reduced_motion="reduce")
    page.goto(demo["characters"][0]["edit"])
    page.goto(urljoin(page.url, "../new/"))
    still_open, dialog, taps = page.get_by_test_id("still-open"), page.locator("#dialog"), []

    def tap(scope, name, role="button"):
        taps.append(name)
        scope.get_by_role(role, name=name).first.click()

    def answer(choice, button, *ticks):
        tap(still_open, choice)
        for name in ticks:
            tap(dialog, name, "checkbox")
        tap(dialog, button)
        expect(still_open.get_by_role("button", name=choice)).to_have_count(0)

    typed = {"name": "Seraphine", "species": "Half-Orc", "class_1": "Paladin", "level_1": "5"}
    for name, text in typed.items():
        page.fill(f"[name={name}]", text)
    tap(page, "Standard array")
    expect(page.locator("[name=score_str]")).to_have_value("17")
    tap(page, "Create character")

    answer("Subclass", "Oath of Devotion")
    answer("Fighting Style", "Defense")
    answer("Ability points", "CHA +2")
    answer("Skills", "Choose", "Athletics", "Persuasion", "Perception", "History")
    answer("Spells", "Choose", "Bless", "Command", "Cure Wounds", "Shield of Faith", "Aid")
    answer("Equipment", "Take this equipment")
    lighten = page.get_by_role("button", name="Lighten the load", exact=True)
    expect(still_open.locator("li")).to_have_count(1)
    for tab in ("inventory", "play"):
        page.click(f"[data-tab={tab}]")
        expect(lighten).to_have_count(1)
    answer("Lighten the load", "Move these things")

    expect(still_open).to_have_count(0)
    assert len(taps) <= BUDGET
    expect(page.get_by_role("button", name="AC 19")).to_be_visible()
    for testid, text in {"hp": "44", "speed": "30"}.items():
        expect(page.get_by_test_id(testid).first).to_have_text(text)
    for ready in ("Longsword", "Bless", "Sanctuary"):
        expect(page.locator("#tab-play")).to_contain_text(ready)
