"""The event stream: tells open pages the revision of their campaign, and nothing else.

One task a process watches the database, so a change is noticed whichever worker or command made
it, and a stream holds neither a thread nor a connection.
"""

import asyncio
import logging
import re
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from http import HTTPStatus
from typing import TypeVar
from urllib.parse import parse_qs

from django.core.exceptions import ValidationError
from django.db import Error as DatabaseError
from django.db import connection
from django.http import parse_cookie

from campaigns import access
from campaigns.models import Campaign
from campaigns.site.messages import HEADERS, Message, Receive, Send, refuse

T = TypeVar("T")

PATH = re.compile(r"/c/([\w-]{1,64})/stream/", re.ASCII)
WATCH_SECONDS = 0.1
PING_SECONDS = 15.0
STREAMS_PER_GRANT = 20

logger = logging.getLogger(__name__)


@dataclass(eq=False)
class Stream:
    campaign: str
    grant: str
    revision: int | None = None
    revoked: bool = False
    ended: bool = False
    news: asyncio.Event = field(default_factory=asyncio.Event)

    def end(self) -> None:
        self.ended = True
        self.news.set()


class Streams:
    """All the open streams of one process."""

    def __init__(self) -> None:
        self._open: set[Stream] = set()
        self._per_grant: Counter[str] = Counter()
        self._watcher: asyncio.Task[None] | None = None
        self._stopping = False
        # A thread each, so that a crowd reconnecting does not hold up the news.
        self._admitting = ThreadPoolExecutor(1, "admit")
        self._watching = ThreadPoolExecutor(1, "watch")

    def stop(self) -> None:
        self._stopping = True
        for stream in self._open:
            stream.end()

    async def serve(self, campaign: str, scope: Message, receive: Receive, send: Send) -> None:
        if scope["method"] != "GET":
            return await refuse(send, HTTPStatus.METHOD_NOT_ALLOWED, (b"allow", b"GET"))
        try:
            stream = await _query(self._admitting, lambda: _admit(campaign, scope))
        except DatabaseError:
            return await refuse(send, HTTPStatus.SERVICE_UNAVAILABLE)
        if stream is None:
            return await refuse(send, HTTPStatus.NOT_FOUND)
        if self._stopping:
            return await refuse(send, HTTPStatus.SERVICE_UNAVAILABLE)
        if self._per_grant[stream.grant] >= STREAMS_PER_GRANT:
            return await refuse(send, HTTPStatus.TOO_MANY_REQUESTS)

        self._open.add(stream)
        self._per_grant[stream.grant] += 1
        if self._watcher is None or self._watcher.done():
            self._watcher = asyncio.create_task(self._watch())
        leaving = asyncio.create_task(_end_on_disconnect(stream, receive))
        try:
            await _tell(stream, send)
        finally:
            leaving.cancel()
            self._open.remove(stream)
            self._per_grant[stream.grant] -= 1
            if not self._per_grant[stream.grant]:
                del self._per_grant[stream.grant]

    async def _watch(self) -> None:
        failing = False
        while self._open:
            try:
                await self._look()
            except Exception:
                if not failing:
                    logger.exception("Live updates are paused until the database answers again.")
                failing = True
            else:
                failing = False
            await asyncio.sleep(WATCH_SECONDS)

    async def _look(self) -> None:
        streams = list(self._open)
        campaigns = {stream.campaign for stream in streams}
        revisions = await _query(self._watching, lambda: _revisions(campaigns))
        changed = [s for s in streams if revisions.get(s.campaign) != s.revision]
        if not changed:
            return
        # Revoking raises the revision, so only these grants can have ended.
        grants = {stream.grant for stream in changed}
        living = await _query(self._watching, lambda: access.living_grants(grants))
        for stream in changed:
            stream.revision = revisions.get(stream.campaign)
            stream.revoked = stream.revision is None or stream.grant not in living
            stream.news.set()


async def _query(thread: ThreadPoolExecutor, question: Callable[[], T]) -> T:
    def ask() -> T:
        try:
            return question()
        except DatabaseError:
            # A restarted database leaves a dead connection behind.
            connection.close()
            return question()

    return await asyncio.get_running_loop().run_in_executor(thread, ask)


def _revisions(campaigns: set[str]) -> dict[str, int]:
    rows = Campaign.objects.filter(pk__in=campaigns).values_list("pk", "revision")
    return {str(pk): revision for pk, revision in rows}


def _admit(campaign: str, scope: Message) -> Stream | None:
    cookies = b"; ".join(value for name, value in scope["headers"] if name == b"cookie")
    token = parse_cookie(cookies.decode("latin-1")).get(access.COOKIE, "")
    wanted = parse_qs(scope["query_string"].decode("latin-1")).get("grant", [""])[0]
    try:
        # The revision first: a revocation after it is then bound to be noticed.
        revision = _revisions({campaign}).get(campaign)
        grant = access.stream_grant(token, campaign, wanted)
    except (ValueError, ValidationError):
        return None
    return None if revision is None or grant is None else Stream(campaign, grant, revision)


async def _tell(stream: Stream, send: Send) -> None:
    async def write(text: str, more: bool = True) -> None:
        await send({"type": "http.response.body", "body": text.encode(), "more_body": more})

    headers = [(b"content-type", b"text/event-stream"), *HEADERS]
    await send({"type": "http.response.start", "status": 200, "headers": headers})
    stream.news.set()
    while True:
        try:
            async with asyncio.timeout(PING_SECONDS):
                await stream.news.wait()
        except TimeoutError:
            # Browsers drop an event that has no data.
            await write("event: ping\ndata:\n\n")
            continue
        stream.news.clear()
        if stream.revoked:
            return await write("event: revoked\ndata:\n\n", more=False)
        if stream.ended:
            return await write("", more=False)
        await write(f"data: {stream.revision}\n\n")


async def _end_on_disconnect(stream: Stream, receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    stream.end()
