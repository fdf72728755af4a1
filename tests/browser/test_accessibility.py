"""WCAG 2.2 AA in both themes, 320 px in German with the longest names, and the keyboard."""

import json
from urllib.parse import urlencode

import pytest
from django.db import connection
from playwright.sync_api import expect

from campaigns import journal
from campaigns.journal.differences import journaled_models
from campaigns.models import Campaign, Player
from campaigns.web import errors
from campaigns.web.routes import to
from sheets.character.characters.actions import create_character
from sheets.management.link_lists import paths_of
from sheets.models import ClassRow
from sheets.table.demo.actions import make_demo
from sheets.table.demo.cast import bag, thing
from tests.browser import outfitted
from tests.browser.tour import NARROW, Tour
from tests.combat.encounters.fights import attacked, under_way
from tests.exchange.imports.files import ITEMS, packed_actor
from tests.routes.test_every_route import ACTIONS, ROUTES, VIEWS
from tests.servers import Server, database_env
from tests.table import Table, fighter

pytestmark = pytest.mark.django_db(transaction=True)

LONGEST = ("Donaudampfschifffahrtsgesellschaftskapitänswitwe" * 3)[:120]


@pytest.fixture(scope="module")
def server(django_db_setup):
    with Server(env=database_env(connection)) as running:
        yield running


@pytest.fixture
def tour(new_page):
    options = {"locale": "de", "reduced_motion": "reduce", "service_workers": "block"}
    return Tour(new_page(**NARROW, **options))


def lengthen_names(campaign_id, but=None):
    Campaign.objects.filter(pk=campaign_id).update(name=LONGEST)
    Player.objects.filter(campaign_id=campaign_id).update(name=LONGEST)
    for model in {*journaled_models()} - {Campaign, but}:
        for name in {"name", "title", "stranger"} & {f.name for f in model._meta.concrete_fields}:
            rows = model.objects.filter(**{model.SCOPE: campaign_id})
            rows.exclude(**{name: ""}).update(**{name: LONGEST})


def assert_flawless(tour):
    assert not tour.findings, "\n".join(tour.findings)


def stage(tour, name):
    """Shows a route that the demo does not lead to, as its stated expectation sets it up.

    So no route that answers a GET with HTML is left out. Parts of pages are shown in the dialog.
    """
    table, route = Table(), ROUTES[name]
    request = route.prepare(table)
    if request.method != "GET":
        return
    path = f"{route.path(table, request)}?{urlencode(request.data, doseq=True)}"
    is_gm = "gm" in route.allowed
    reply = (table.gm if is_gm else table.owner).get(path)
    assert reply.status_code < 400, name
    if reply.status_code != 200 or "html" not in reply["Content-Type"]:
        return
    # A class of another name has no choices to make.
    lengthen_names(table.id, but=ClassRow if name == "choice" else None)
    tour.page.context.clear_cookies()
    tour.page.request.get((table.gm_link if is_gm else table.owner_link).path, max_redirects=0)
    if "<!doctype" in reply.text:
        tour.visit(path)
    else:
        tour.page.goto(to(table.id, "graveyard"))
        tour.equip()
        tour.open(path)


@pytest.mark.longest
def test_every_page_and_dialog_is_accessible(tour):
    campaign_id = make_demo().campaign_id
    demo = paths_of(campaign_id)
    lengthen_names(campaign_id)
    ysolde = next(each for each in demo["characters"] if each["name"] == "Ysolde")
    for link in (ysolde["edit"], demo["gm"], demo["invite"]):
        tour.page.context.clear_cookies()
        tour.explore(link)
    for name in VIEWS:
        if name not in {*ACTIONS, *tour.seen}:
            stage(tour, name)
    assert_flawless(tour)


def test_a_fight_is_accessible_from_the_waiting_call_to_the_fall(tour):
    table, page = Table(), tour.page
    under_way(table)
    attacked(table)
    lengthen_names(table.id)
    tour.visit(table.owner_link.path)
    expect(page.get_by_test_id("call")).to_be_visible()
    page.locator(".opposed .roll").first.click()
    expect(page.locator("#prompt")).to_be_visible()
    tour.check("dice prompt")
    page.locator("#prompt [name=dice]").click()
    expect(page.locator("#prompt")).to_be_hidden()
    expect(page.locator(".toast .die").first).to_be_visible()
    tour.check("toast")

    page.locator("[data-open=damage]").click()
    page.keyboard.type("viel\n")
    expect(page.locator(".problem, .toast.refused")).to_be_visible()
    tour.check("refusal")

    table.owner.do("damage", table.hero, amount=44)
    page.reload()
    expect(page.get_by_test_id("downed")).to_be_visible()
    tour.check_page("downed")
    page.context.clear_cookies()
    tour.visit(table.gm_link.path)
    expect(page.get_by_test_id("tracker")).to_be_visible()
    assert_flawless(tour)


def test_the_reviews_of_an_import_are_accessible(tour):
    table = Table()
    tour.page.goto(table.gm_link.path)
    actor = json.dumps({**packed_actor(), "name": LONGEST})
    for name, text in (("import-character", actor), ("import-items", ITEMS)):
        tour.page.goto(to(table.id, name))
        tour.page.evaluate("text => { document.querySelector('[name=pasted]').value = text }", text)
        tour.page.locator("main form .primary").click()
        expect(tour.page.locator(".review")).to_be_visible()
        tour.check_page(name)
    assert_flawless(tour)


def test_error_pages_are_accessible_and_offer_a_way_on(tour, rf):
    failure = errors.server_error(rf.get("/")).text
    tour.page.route(
        "**/failure", lambda route: route.fulfill(body=failure, content_type="text/html")
    )
    for path in (f"/l/{'0' * 32}", "/nowhere", "/failure", "/offline/"):
        tour.page.goto(path)
        expect(tour.page.locator(".hero h1 + p")).not_to_be_empty()
        expect(tour.page.locator(".hero a.primary")).to_have_css("display", "flex")
        tour.check_page(path)
    assert_flawless(tour)


def test_the_audit_notices_each_kind_of_fault(tour):
    tour.page.goto("/")
    tour.page.evaluate(
        """() => {
          const main = document.querySelector("main");
          main.innerHTML = "<input><p>faint by night</p><b data-open='menu'>pointer only</b>";
          main.querySelector("p").style.cssText = "color: #222; width: 30rem";
        }"""
    )
    tour.check_page("home")
    found = "\n".join(tour.findings)
    for fault in ("label, light", "color-contrast, dark", "scrolls sideways", "by keyboard"):
        assert fault in found


def tab_to(page, control):
    for _ in range(300):
        page.keyboard.press("Tab")
        if control.evaluate("element => element === document.activeElement"):
            return
    raise AssertionError("The Tab key never gets there.")


def test_the_keyboard_alone_takes_damage_and_gets_its_place_back_after_a_dialog(new_page):
    page = new_page(390, 844)
    page.goto(Table().owner_link.path)
    hit_points, damage = page.locator(".stat.hp"), page.locator("[data-open=damage]")
    tab_to(page, hit_points)
    page.keyboard.press("Enter")
    expect(page.locator("#dialog [data-close]")).to_be_focused()
    page.keyboard.press("Escape")
    expect(hit_points).to_be_focused()

    tab_to(page, damage)
    page.keyboard.press("Space")
    page.keyboard.type("9\n")
    expect(page.get_by_test_id("hp")).to_have_text("35")
    expect(damage).to_be_focused()


def test_the_gm_sees_six_characters_on_a_laptop_without_scrolling(new_page):
    campaign_id = make_demo().campaign_id
    pack = bag("backpack", thing("bedroll"), thing("torch", 2), thing("rations", 5))
    uta = fighter("Uta", (thing("glaive"), thing("chain-mail"), thing("gp", 30), pack))
    journal.write(campaign_id, "test", lambda scene: create_character(scene, uta, None))
    page = new_page(locale="de")
    page.goto(paths_of(campaign_id)["gm"])
    expect(page.get_by_test_id("party-row").nth(5)).to_be_in_viewport(ratio=1)
    expect(page.locator("aside").get_by_role("button", name="Maultier 13")).to_be_in_viewport(
        ratio=1
    )
    links = [page.get_by_test_id(name) for name in ("to-inventories", "to-chronicle")]
    for width in (320, 390, 430, 520, 900, 1366):
        page.set_viewport_size({"width": width, "height": 768})
        assert len({link.bounding_box()["y"] for link in links}) == 1, f"One is alone at {width}."
    page.get_by_test_id("to-inventories").click()
    expect(page.get_by_test_id("holder-column").last).to_be_in_viewport(ratio=1)
    for word in ("Materialkomponentenbeutel", "Gruppenhaufen"):
        assert page.get_by_text(word).bounding_box()["height"] < 25, f"{word} takes two lines."
    page.get_by_label("Nach Sache").check()
    expect(page.locator(".lots")).to_be_in_viewport(ratio=1)


def test_six_whole_kits_under_long_names_fit_the_laptop_in_every_view(new_page):
    page = new_page(locale="de")
    page.goto(outfitted.found().path)
    expect(page.locator("aside").get_by_role("button", name="Maultier")).to_be_in_viewport(ratio=1)
    page.get_by_test_id("to-inventories").click()
    expect(page.get_by_text("Seil aus Hanf").nth(1)).to_be_in_viewport(ratio=1)
    page.get_by_label("Nach Sache").check()
    expect(page.locator(".lots")).to_be_in_viewport(ratio=1)
    assert page.get_by_test_id("lot").count() > 50
    crossbows = page.get_by_test_id("lot").filter(has_text="Leichte Armbrust")
    expect(crossbows.locator(".short:visible")).to_have_text(["Sol."])
    expect(crossbows.get_by_role("checkbox", name="Solveig Nachtschatten")).to_be_visible()


@pytest.mark.parametrize("width", [320, 390])
def test_long_and_middling_names_are_whole_in_a_phones_header(new_page, width):
    page = new_page(width, 640, locale="de")
    for each in paths_of(outfitted.found().campaign_id)["characters"][2:5]:
        page.context.clear_cookies()
        page.goto(each["edit"])
        name = page.locator(".who h1 > span")
        expect(name).to_have_text(each["name"])
        assert name.evaluate("e => e.scrollWidth - e.clientWidth") == 0
        assert name.evaluate("e => e.scrollHeight - e.clientHeight") <= 1


def test_what_a_spread_leaves_behind_and_its_loads_are_in_sight_with_its_button(new_page):
    page = new_page(locale="de")
    page.goto(outfitted.found().path)
    page.get_by_test_id("to-inventories").click()
    page.get_by_role("button", name="Last verteilen").click()
    expect(page.locator(".plan")).to_contain_text("Dafür hat niemand Platz")
    for part in (".plan > :first-child", ".new-loads", ".carry-on", "#dialog .primary"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)


def test_enter_on_a_thing_offers_to_move_it(new_page):
    page = new_page()
    page.goto(outfitted.found().path)
    page.get_by_test_id("to-inventories").click()
    page.get_by_label("Pick: Greataxe").press("Enter")
    expect(page.locator("#moving")).to_contain_text("Greataxe · Korga Eisenfaust")
