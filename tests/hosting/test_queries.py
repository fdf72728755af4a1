import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from tests.bench.campaigns import sample


def queries(campaign, page):
    browser = Client()
    browser.get(campaign.player if page == "sheet" else campaign.gm)
    path = campaign.path(page, *([campaign.holder] if page == "sheet" else []))
    with CaptureQueriesContext(connection) as captured:
        assert browser.get(path).status_code == 200
    return len(captured)


@pytest.mark.parametrize("page", ["sheet", "party", "history"])
def test_a_page_takes_as_many_queries_for_a_large_party_as_for_a_small_one(db, page):
    small, large = sample(1, 10, furnished=False), sample(12, 300, furnished=False)
    assert queries(small, page) == queries(large, page)
