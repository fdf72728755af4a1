"""What the first release left on a phone, and a page that was open during an upgrade."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.live_table import damage, fenn, gm_at, shows

LEAVE = """([name, value]) => {
  const { grant } = document.body.dataset;
  value.made = Date.now() + localStorage.length;
  localStorage.setItem(name.replace("GRANT", grant), JSON.stringify(value));
}"""
PROMPT = """<header class="dialog-head"><h2>Initiative</h2></header>
<form method="post" action="{}check/" data-tap data-label="Initiative" data-close-at-once>
  <input type="hidden" name="what" value="initiative">
  <button name="dice" value="app" class="primary">Roll for me</button>
</form>"""


def test_a_tap_and_a_question_that_the_first_release_left_waiting_still_arrive(new_page, demo):
    page = fenn(new_page, demo)
    sheet = urlsplit(page.url).path
    tap = {"key": "a1", "url": f"{sheet}damage/", "pairs": [["amount", "5"]], "label": "Damage"}
    page.evaluate(LEAVE, ["tap:GRANT:a1", {**tap, "page": "closed"}])
    page.reload()
    shows(page, "hp", "22")

    private = page.locator("form:has([name=private])").get_attribute("hx-post")
    question = {"key": "b2", "label": "Initiative", "html": PROMPT.format(sheet)}
    page.evaluate(LEAVE, ["prompt:GRANT:b2", question])
    pairs = [["private", "I am the traitor"], ["was.private", "never so"]]
    note = {"key": "c3", "url": private, "pairs": pairs, "label": "Notes · I am the traitor"}
    page.evaluate(LEAVE, ["tap:GRANT:c3", {**note, "page": "closed"}])
    page.reload()
    expect(page.locator(".waiting li")).to_have_text("Waiting to be sent: Notes")
    page.locator("#prompt").get_by_role("button", name="Roll for me").click()
    expect(page.locator(".toast.refused details")).to_contain_text("I am the traitor")
    page.goto(f"{sheet}history/")
    expect(page.locator(".entries > li").first).to_contain_text("Initiative")
    expect(page.locator(".entries > li").first.locator(".die")).to_be_visible()


def test_a_page_of_another_release_reloads_at_a_refresh_and_after_a_tap(new_page, demo):
    page = fenn(new_page, demo)
    body = page.locator("body")
    release = body.get_attribute("data-release")
    for actor, hp in ((gm_at(new_page, demo, page), "25"), (page, "23")):
        body.evaluate("body => body.dataset.release = 'older'")
        damage(actor, 2)
        expect(body).to_have_attribute("data-release", release)
        shows(page, "hp", hp)
