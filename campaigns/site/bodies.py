"""Reads a request's whole body before it gets a thread. One that breaks off reaches no view."""

import asyncio
from collections.abc import Awaitable, Callable
from http import HTTPStatus
from tempfile import SpooledTemporaryFile
from typing import IO

from django.conf import settings

from campaigns.site.messages import Message, Receive, Send, refuse
from campaigns.web.sizes import MEGABYTE, most_bytes

BODY = "haversack.body"
IN_MEMORY = 256 * 1024
# Of all the bodies in one process together. A tap needs none of it.
MOST_ON_DISK = 2000 * MEGABYTE
SLOWEST = 1000  # bytes a second

Application = Callable[[Message, Receive, Send], Awaitable[None]]


class Bodies:
    """Hands the application each body as a file, in `scope[BODY]`."""

    def __init__(self, application: Application) -> None:
        self._application = application
        self._on_disk: dict[IO[bytes], int] = {}

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        with SpooledTemporaryFile(IN_MEMORY) as body:
            try:
                length = await self._read(scope, receive, body)
            except ConnectionAbortedError:
                pass
            except TimeoutError:
                await refuse(send, HTTPStatus.REQUEST_TIMEOUT, (b"connection", b"close"))
            except OSError:
                await refuse(send, HTTPStatus.SERVICE_UNAVAILABLE)
            else:
                body.seek(0)
                # Django takes a chunked body, which states no length, for an empty one.
                headers = [pair for pair in scope["headers"] if pair[0] != b"content-length"]
                headers.append((b"content-length", b"%d" % length))
                await self._application({**scope, "headers": headers, BODY: body}, receive, send)
            finally:
                self._on_disk.pop(body, None)

    async def _read(self, scope: Message, receive: Receive, body: IO[bytes]) -> int:
        """Its length. It stops at one past the limit, which the middleware then refuses unread."""
        stated = int(dict(scope["headers"]).get(b"content-length", 0))
        clock, most = asyncio.get_running_loop().time, most_bytes(scope["path"])
        began, length, more = clock(), 0, True
        while more and max(stated, length) <= most:
            since = min(clock(), began + length / SLOWEST)
            async with asyncio.timeout_at(since + settings.PATIENCE):
                message = await receive()
            if message["type"] == "http.disconnect":
                raise ConnectionAbortedError
            length += body.write(message.get("body", b""))
            more = message.get("more_body", False)
            if length > IN_MEMORY:
                self._on_disk[body] = length
                if sum(self._on_disk.values()) > MOST_ON_DISK:
                    raise OSError("Too many uploads at once")
        return max(stated, length) if more else length
