from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from campaigns import journal
from rules.monsters import catalogue
from sheets.combat.encounters.actions import add_encounter, add_monsters
from tests.bench.campaigns import sample


def start_a_fight(campaign, monsters):
    def act(scene):
        encounter = add_encounter(scene, "Crypt")
        add_monsters(encounter, catalogue()["zombie"], monsters)
        return encounter.id

    gm = Client()
    gm.get(campaign.gm)
    path = campaign.path("start-encounter", journal.write(campaign.id, "test", act))
    assert gm.post(path, headers={"HX-Request": "true"})["Haversack-Outcome"] == "saved"


def queries(campaign, page):
    browser = Client()
    browser.get(campaign.player if page == "sheet" else campaign.gm)
    path = campaign.path(page, *([campaign.holder] if page == "sheet" else []))
    with CaptureQueriesContext(connection) as captured:
        assert browser.get(path).status_code == 200
    return len(captured)


def by_page(campaign):
    return {page: queries(campaign, page) for page in ("sheet", "party", "history")}


def test_a_page_takes_as_many_queries_for_a_large_party_as_for_a_small_one(db):
    small, large = sample(1, 10, furnished=False), sample(12, 300, furnished=False)
    assert by_page(small) == by_page(large)
    start_a_fight(small, 1)
    start_a_fight(large, 10)
    assert by_page(small) == by_page(large)
