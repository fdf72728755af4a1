import re

from playwright.sync_api import expect

from tests.browser.live_table import copies, fenn, wait_for_copy, wait_until

DROP_COPIES_AS_THE_CARDS_ARRIVE = """
for (const kind of [Cache, CacheStorage]) {
  const { match } = kind.prototype;
  kind.prototype.match = async function (path, ...rest) {
    const found = await match.call(this, path, ...rest);
    if (path !== location.pathname) return found;
    for (const name of await caches.keys()) await caches.delete(name);
    return found;
  };
}
const { put } = Cache.prototype;
Cache.prototype.put = async function (path, reply) {
  await put.call(this, path, reply);
  window.cardsArePut ||= path.endsWith("?cards");
};
"""


def test_a_result_unfolds_to_its_card_without_leaving_the_sheet(new_page, demo):
    page = fenn(new_page, demo, width=390, height=844)
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Look up").click()
    expect(page.locator("#dialog [name=q]")).to_be_focused()
    page.keyboard.type("divine smi")
    page.locator("#dialog summary", has_text=re.compile(r"^\s*Divine Smite")).click()
    expect(page.locator("#dialog .unfolded")).to_contain_text("2d8")


def test_a_sheets_cards_open_offline_also_after_a_reload(new_page, demo):
    page = fenn(new_page, demo)
    wait_for_copy(page)
    has_cards = "async () => Boolean(await caches.match(`${location.pathname}?cards`))"
    wait_until(page, lambda: page.evaluate(has_cards))
    page.context.set_offline(True)
    page.reload()
    page.locator("[hx-get*='/feature/']", has_text="Spellcasting").click()
    dialog = page.locator("#dialog")
    expect(dialog).to_contain_text("This is the card as it was last kept.")
    expect(dialog.get_by_role("heading")).to_have_text("Spellcasting")

    page.context.set_offline(False)
    dialog.get_by_role("button", name="Try again").click()
    expect(dialog.get_by_role("button", name="Edit")).to_be_visible()


def test_cards_that_arrive_as_the_player_signs_out_are_not_kept(new_page, demo):
    page = new_page()
    page.add_init_script(DROP_COPIES_AS_THE_CARDS_ARRIVE)
    page.goto(demo["characters"][4]["edit"])
    wait_until(page, lambda: page.evaluate("window.cardsArePut"))
    assert copies(page) == []
