import pytest
from django.test import Client

from campaigns import access
from campaigns.web.routes import to


@pytest.mark.parametrize(
    "around", ["{}", " https://table.example{}\n", "Here: http://x:8000{}. Bye"]
)
def test_a_pasted_link_opens(table, around):
    reply = Client().post("/paste/", {"link": around.format(table.owner_link.path)}, follow=True)
    assert reply.redirect_chain[-1][0] == to(table.id, "sheet", table.hero)


def test_another_site_that_posts_a_link_cannot_replace_the_browsers_cookie(table):
    reply = Client(enforce_csrf_checks=True).post("/paste/", {"link": table.owner_link.path})
    assert reply.url == table.owner_link.path
    assert access.COOKIE not in reply.cookies


def test_the_address_of_a_page_is_no_link_and_stays_in_the_field(table):
    address = to(table.id, "party")
    reply = Client().post("/paste/", {"link": address})
    assert reply.status_code == 422
    assert f'value="{address}"' in reply.text and "ask the GM" in reply.text


def test_every_page_that_someone_without_a_link_reaches_takes_one(table):
    pages = [table.stranger.get(path) for path in ("/", to(table.id, "party"), "/l/replaced")]
    for reply in (*pages, table.invitee.open("invitation")):
        assert "Paste your link" in reply.text
