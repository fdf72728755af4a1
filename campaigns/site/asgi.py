"""What uvicorn runs: the event stream by itself, everything else through Django's WSGI handler."""

import asyncio
import gc
import signal
from collections.abc import Callable
from types import FrameType
from typing import Any

import django
from a2wsgi import WSGIMiddleware
from django.core.handlers.wsgi import WSGIHandler
from django.urls import get_resolver

django.setup()

from campaigns import live  # noqa: E402 (its models need Django set up)

# Ctrl+Break exists only on Windows.
STOP_SIGNALS = [s for s in signal.Signals if s.name in ("SIGINT", "SIGTERM", "SIGBREAK")]

# The two libraries describe the same interfaces with different types.
handler: Any = WSGIHandler()
pages: Any = WSGIMiddleware(handler)
streams = live.Streams()

# Load the views now, and spare the garbage collector from walking them during each request.
get_resolver().url_patterns  # noqa: B018
gc.freeze()


async def application(scope: live.Message, receive: live.Receive, send: live.Send) -> None:
    if scope["type"] == "http" and (match := live.PATH.fullmatch(scope["path"])):
        await streams.serve(match[1], scope, receive, send)
        return
    if scope["type"] == "lifespan":
        for stop_signal in STOP_SIGNALS:
            _also_on(stop_signal, streams.stop)
    await pages(scope, receive, send)


def _also_on(stop_signal: signal.Signals, action: Callable[[], None]) -> None:
    """Uvicorn waits for open replies before it tells an application to stop, so listen in."""
    loop = asyncio.get_running_loop()
    uvicorns = signal.getsignal(stop_signal)
    if not callable(uvicorns):
        return

    def handle(number: int, frame: FrameType | None) -> None:
        loop.call_soon_threadsafe(action)
        uvicorns(number, frame)

    signal.signal(stop_signal, handle)
