import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx
import pytest
from django.db import OperationalError, connection, connections
from django.db.models import F

from campaigns import access, links, live
from campaigns.models import Campaign, Role
from tests.servers import Server, database_env

pytestmark = pytest.mark.django_db(transaction=True)

REVOKED = "event: revoked\ndata:"


@pytest.fixture(scope="module")
def server(django_db_setup):
    with Server(env=database_env(connection)) as running:
        yield running


@pytest.fixture
def campaign():
    return new_campaign()


@pytest.fixture
def listen():
    with ExitStack() as stack:
        client = stack.enter_context(httpx.Client(timeout=10, trust_env=False))

        def open_stream(server, campaign, role=Role.GM, *, method="GET", **instead):
            grant = links.grant(f"browser-{role}", links.standing_link(campaign.pk, role))
            asked = {"token": f"browser-{role}", "id": campaign.pk, "grant": grant.pk, **instead}
            request = client.stream(
                method,
                f"{server.url}/c/{asked['id']}/stream/",
                params={"grant": asked["grant"]},
                headers={"cookie": f"other=1; {access.COOKIE}={asked['token']}"},
            )
            response = stack.enter_context(request)
            response.events = events(response)
            return response

        yield open_stream


def new_campaign():
    campaign = Campaign.objects.create(name="The Vale", revision=7)
    links.make_standing_links(campaign)
    return campaign


def change(campaign):
    Campaign.objects.filter(pk=campaign.pk).update(revision=F("revision") + 1)


def events(response):
    lines = []
    for line in response.iter_lines():
        if line:
            lines.append(line)
        else:
            yield "\n".join(lines)
            lines = []


def test_a_stream_gives_the_revision_at_once_and_on_each_change(server, campaign, listen):
    stream = listen(server, campaign)
    assert stream.headers["content-type"] == "text/event-stream"
    assert stream.headers["x-accel-buffering"] == "no"
    assert next(stream.events) == "data: 7"
    for revision in (8, 9):
        change(campaign)
        assert next(stream.events) == f"data: {revision}"


def test_a_stream_says_nothing_about_another_campaign(server, campaign, listen):
    other = new_campaign()
    ours, theirs = listen(server, campaign), listen(server, other)
    assert next(ours.events) == next(theirs.events) == "data: 7"
    change(other)
    assert next(theirs.events) == "data: 8"
    change(campaign)
    assert next(ours.events) == "data: 8"


@pytest.mark.parametrize(
    "instead",
    [{"token": ""}, {"token": "stranger"}, {"grant": "x"}, {"grant": "\0ü"}, {"id": "a" * 16}],
)
def test_an_outsider_gets_404(server, campaign, listen, instead):
    assert listen(server, campaign, **instead).status_code == 404


def test_an_invite_or_another_campaigns_grant_opens_no_stream(server, campaign, listen):
    assert listen(server, campaign, Role.INVITE).status_code == 404
    assert listen(server, campaign, id=new_campaign().pk).status_code == 404


def test_a_stream_is_only_for_get(server, campaign, listen):
    assert listen(server, campaign, method="POST").status_code == 405


def test_replacing_a_link_ends_its_streams_and_no_other(server, campaign, listen):
    reader, gm = listen(server, campaign, Role.PARTY_READER), listen(server, campaign)
    assert next(reader.events) == next(gm.events) == "data: 7"
    links.replace(links.standing_link(campaign.pk, Role.PARTY_READER))
    change(campaign)
    assert list(reader.events) == [REVOKED]
    assert next(gm.events) == "data: 8"


def test_deleting_the_campaign_ends_its_streams(server, campaign, listen):
    stream = listen(server, campaign)
    assert next(stream.events) == "data: 7"
    campaign.delete()
    assert list(stream.events) == [REVOKED]


def test_a_grant_has_twenty_streams_and_a_closed_one_frees_its_place(server, campaign, listen):
    streams = [listen(server, campaign) for _ in range(21)]
    assert [stream.status_code for stream in streams] == [200] * 20 + [429]
    streams[0].close()
    assert listen(server, campaign, Role.PARTY_READER).status_code == 200
    assert listen(server, campaign).status_code == 200


@pytest.mark.parametrize("workers", [1, 2])
def test_a_change_reaches_every_process_and_stopping_ends_the_streams(
    server, campaign, listen, workers
):
    with Server(env=database_env(connection), workers=workers) as second:
        elsewhere, *streams = (listen(each, campaign) for each in [server, *[second] * 8])
        assert {next(stream.events) for stream in (elsewhere, *streams)} == {"data: 7"}
        change(campaign)
        assert {next(stream.events) for stream in (elsewhere, *streams)} == {"data: 8"}
        second.stop()
        # A stream that was cut off instead of ended raises here.
        assert [list(stream.events) for stream in streams] == [[]] * 8
        assert "ERROR" not in second.output


def test_a_stream_pings_while_the_database_is_away_and_catches_up(campaign, monkeypatch, caplog):
    links.grant("browser", links.standing_link(campaign.pk, Role.GM))
    cookie = f"{access.COOKIE}=browser".encode()
    scope = {"method": "GET", "headers": [(b"cookie", cookie)], "query_string": b""}
    monkeypatch.setattr(live, "PING_SECONDS", 0.01)
    streams, revisions, heard = live.Streams(), live._revisions, []

    def away(campaigns):
        raise OperationalError("the database is restarting")

    async def send(message):
        heard.append(message.get("body"))
        if heard[-1] == b"data: 7\n\n":
            monkeypatch.setattr(live, "_revisions", away)
            change(campaign)
            connection.close()
        elif heard[-1] == b"data: 8\n\n":
            streams.stop()
        elif "paused" in caplog.text:
            monkeypatch.setattr(live, "_revisions", revisions)

    serving = streams.serve(campaign.pk, scope, asyncio.Event().wait, send)
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, asyncio.wait_for(serving, 10)).result()
        for pool in (streams._admitting, streams._watching):
            pool.submit(connections.close_all).result()
    assert heard[1:3] == [b"data: 7\n\n", b"event: ping\ndata:\n\n"]
    assert heard[-2:] == [b"data: 8\n\n", b""]
    assert caplog.text.count("Live updates are paused") == 1
