"""A short evening in the iPhone's engine. Only `make test-webkit` runs it."""

import httpx

from tests.servers import Server
from tests.webkit.driver import ENTER, eventually, webkit

HP = "[data-testid=hp]"


def create(phone, name):
    for field, text in {"name": name, "class_1": "Fighter", "max_hp": "30"}.items():
        phone.fill(f"[name={field}]", text)
    phone.fill("[name=level_1]", f"3{ENTER}")
    phone.shows("h1", name)


def hurt(gm, sheet, amount):
    headers = {"HX-Request": "true", "X-CSRFToken": gm.cookies["csrftoken"]}
    reply = gm.post(f"{sheet}damage/", data={"amount": amount}, headers=headers)
    assert reply.headers["Haversack-Outcome"] == "saved"


def test_a_player_joins_makes_two_characters_taps_follows_and_goes_back():
    with (
        Server() as server,
        webkit() as phone,
        httpx.Client(base_url=server.url, trust_env=False, follow_redirects=True) as gm,
    ):
        demo = server.demo()
        gm.get(demo["gm"])
        phone.goto(server.url)
        phone.fill("[name=link]", f"{server.url}{demo['invite']}{ENTER}")
        eventually(lambda: "/join/" in phone.read("location.pathname"))
        phone.fill("[name=name]", f"Nia{ENTER}")
        phone.shows("h1", "Welcome, Nia")
        phone.click("main a.primary")
        phone.shows("h1", "New character")

        phone.read("window.neverReloaded = true")
        create(phone, "Brakka")
        phone.back()
        phone.shows("h1", "New character")
        assert phone.read("window.neverReloaded"), "Back must wake the page as it was left."
        create(phone, "Corin")
        sheet = phone.read("location.pathname")

        phone.click("[data-open=damage]")
        phone.fill("#damage [name=amount]", f"7{ENTER}")
        phone.shows(HP, "23")
        phone.shows("#sync-state", "saved")
        hurt(gm, sheet, 3)
        phone.shows(HP, "20")

        phone.goto(f"{server.url}/about/")
        hurt(gm, sheet, 2)
        phone.back()
        phone.shows(HP, "18")
        phone.click("[data-testid=undo]")
        phone.shows(HP, "25")
        party = gm.get(demo["party"]).text
        assert party.count('data-testid="party-row"') == len(demo["characters"]) + 2
