"""Connections that fall silent, break off or never read, against the real server."""

import asyncio
import io
import select
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import pytest
from django.urls import reverse

from campaigns.site import bodies
from campaigns.site.threads import THREADS, Threads, pool_for
from campaigns.web.routes import to
from tests.campaigns.hosting.players import Player
from tests.servers import PATIENCE, Server


@pytest.fixture(scope="module")
def patient():
    """It drops nobody while a test runs."""
    with Server(env={"HAVERSACK_PATIENCE": "3600"}) as server:
        yield server


@pytest.fixture(scope="module")
def hasty():
    with Server(env={"HAVERSACK_PATIENCE": "1"}) as server:
        yield server


@pytest.fixture
def connect():
    with ExitStack() as stack:

        def sending(server, text):
            line = stack.enter_context(socket.socket())
            line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
            line.settimeout(PATIENCE)
            line.connect(("127.0.0.1", server.port))
            line.sendall(text.encode())
            return line

        yield sending


def heard_until_closed(line):
    heard = b""
    with suppress(ConnectionResetError):
        while more := line.recv(65536):
            heard += more
    return heard


def post(path, framing="Content-Length: 9", cookies=f"csrftoken={'a' * 32}", more=""):
    return (
        f"POST {path} HTTP/1.1\r\nHost: here\r\nCookie: {cookies}\r\n{more}{framing}\r\n"
        "Content-Type: application/x-www-form-urlencoded\r\nConnection: close\r\n\r\n"
    )


def coins(player, key, framing):
    cookies = player.http.cookies
    return post(
        f"/c/{player.campaign}/holder/{player.holder}/purse/receive/",
        framing,
        "; ".join(f"{name}={value}" for name, value in cookies.items()),
        f"X-CSRFToken: {cookies['csrftoken']}\r\nHaversack-Key: {key}\r\nHX-Request: true\r\n",
    )


def many_downloads(settings):
    """More than the system's buffers hold."""
    path = f"{settings.STATIC_URL}django_htmx/htmx-2.js"
    return f"GET {path} HTTP/1.1\r\nHost: here\r\n\r\n" * 60


def test_everyone_plays_on_beside_200_silent_connections(patient, connect):
    player = Player(patient.url, patient.demo()["characters"][0]["edit"])
    for _each in range(100):
        connect(patient, post("/new/") + "name")
        connect(patient, "GET / HTTP/1.1\r\nHost: he")
    for _each in range(5):
        assert player.find_coins().headers["Haversack-Outcome"] == "saved"


def test_a_request_that_breaks_off_applies_nothing_and_its_retry_applies_whole(patient, connect):
    player = Player(patient.url, patient.demo()["characters"][0]["edit"])
    cut = connect(patient, coins(player, "once", "Content-Length: 9") + "pp=1")
    player.find_coins("between")
    cut.shutdown(socket.SHUT_WR)
    assert heard_until_closed(cut) == b""
    assert player.stored_taps(patient) == {"between"}
    assert player.find_coins("once").headers["Haversack-Outcome"] == "saved"
    chunks = "4\r\npp=1\r\n5\r\n&ep=1\r\n0\r\n\r\n"
    chunked = connect(patient, coins(player, "chunked", "Transfer-Encoding: chunked") + chunks)
    assert b"outcome: saved" in heard_until_closed(chunked)
    assert player.stored_taps(patient) == {"between", "once", "chunked"}


def test_a_body_past_the_limit_is_refused_before_it_is_sent(patient, connect):
    line = connect(patient, post("/new/", f"Content-Length: {13 << 20}"))
    assert b"more than the 12 MB" in heard_until_closed(line)


def test_silent_connections_are_dropped_and_a_quiet_stream_is_not(hasty, connect):
    player = Player(hasty.url, hasty.demo()["characters"][0]["edit"])
    with player.http.stream("GET", f"/c/{player.campaign}/stream/") as stream:
        revisions = (int(line[6:]) for line in stream.iter_lines() if line[:6] == "data: ")
        before = next(revisions)
        mute, in_headers, in_body, in_its_second = (
            connect(hasty, text)
            for text in ("", "GET /", post("/new/"), "GET /healthz HTTP/1.1\r\nHost: a\r\n\r\n")
        )
        assert b"200 OK" in in_its_second.recv(4096)
        assert heard_until_closed(mute) == heard_until_closed(in_headers) == b""
        assert heard_until_closed(in_body).startswith(b"HTTP/1.1 408")
        in_its_second.sendall(b"GET /")
        assert b"HTTP" not in heard_until_closed(in_its_second)
        player.find_coins()
        assert next(revisions) == before + 1


@pytest.mark.skipif(not hasattr(select, "POLLRDHUP"), reason="It needs Linux's poll.")
def test_a_connection_that_never_reads_is_dropped(hasty, connect, settings):
    line = connect(hasty, many_downloads(settings))
    watch = select.poll()
    watch.register(line, select.POLLRDHUP)
    for _second in range(PATIENCE):
        if watch.poll(1000):
            return
        # A closed socket answers this with a reset. Its goodbye waits behind the unread reply.
        with suppress(ConnectionError):
            line.sendall(b"\r\n")
    pytest.fail("The connection is still open.")


def test_no_thread_waits_for_a_reply_to_be_read(settings):
    path = f"{settings.STATIC_URL}django_htmx/htmx-2.js"
    scope = {"type": "http", "http_version": "1.1", "method": "GET", "path": path}
    scope |= {"query_string": b"", bodies.BODY: io.BytesIO()}

    async def answer_more_than_there_are_threads():
        threads, begun, reading = Threads(), asyncio.Queue(), asyncio.Event()

        async def send(message):
            begun.put_nowait(message.get("status"))
            await reading.wait()

        count = THREADS["pages"] + 1
        replies = asyncio.gather(*(threads(scope, None, send) for _each in range(count)))
        try:
            return {await asyncio.wait_for(begun.get(), PATIENCE) for _each in range(count)}
        finally:
            reading.set()
            await replies

    assert run(answer_more_than_there_are_threads()) == {200}


def run(coroutine):
    """In a thread of its own, since Playwright may keep an event loop in this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


def outcome_of(pieces, pause=0.0):
    """The lengths that reach the application, and the statuses sent without it."""
    lengths, statuses = [], []

    async def application(scope, receive, send):
        lengths.append(int(dict(scope["headers"])[b"content-length"]))

    async def receive():
        await asyncio.sleep(pause)
        piece = next(pieces, b"")
        return {"type": "http.request", "body": piece, "more_body": bool(piece)}

    async def send(message):
        statuses.extend(filter(None, [message.get("status")]))

    run(bodies.Bodies(application)({"path": "/new/", "headers": []}, receive, send))
    return lengths, statuses


def test_an_endless_body_is_read_no_further_than_the_limit():
    assert outcome_of(iter(lambda: b"x" * 2**20, None)) == ([13 << 20], [])


def test_a_body_that_trickles_is_given_up(settings):
    settings.PATIENCE = 0.1
    assert outcome_of(iter(lambda: b"x", None), pause=0.02) == ([], [408])


def test_with_no_room_for_uploads_a_tap_still_passes(monkeypatch):
    monkeypatch.setattr(bodies, "MOST_ON_DISK", 0)
    assert outcome_of(iter([b"x" * 2**20])) == ([], [503])
    assert outcome_of(iter([b"amount=12"])) == ([9], [])


def test_files_take_no_thread_from_taps():
    assert pool_for("POST", reverse("import-campaign")) == "campaign imports"
    for name in ("export-campaign", "inventory-xlsx", "review-character", "review-items"):
        assert pool_for("POST", to("a" * 16, name)) == "files"
    for name in ("exports", "undo", "save-imported-items"):
        assert pool_for("POST", to("a" * 16, name)) == "pages"
