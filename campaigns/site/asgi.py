"""What uvicorn runs: the event stream by itself, everything else through Django's WSGI handler."""

import asyncio
import gc
import signal
import sys
from collections.abc import Callable
from types import FrameType

import django
from django.urls import get_resolver

from campaigns.site.messages import Message, Receive, Send

django.setup()

from campaigns import live  # noqa: E402 (its models need Django set up)
from campaigns.site.bodies import Bodies  # noqa: E402
from campaigns.site.threads import Threads  # noqa: E402

# Ctrl+Break exists only on Windows.
STOP_SIGNALS = [s for s in signal.Signals if s.name in ("SIGINT", "SIGTERM", "SIGBREAK")]

threads = Threads()
requests = Bodies(threads)
streams = live.Streams()

# Load the views now, and spare the garbage collector from walking them during each request.
get_resolver().url_patterns  # noqa: B018
gc.freeze()
# Seldom within a request, but before the pages that Django's contexts hold in cycles add up.
gc.set_threshold(3000)
# A tap lets go of the interpreter at each query. Beside an import, it must get it back soon.
sys.setswitchinterval(0.0005)


async def application(scope: Message, receive: Receive, send: Send) -> None:
    if scope["type"] == "lifespan":
        for stop_signal in STOP_SIGNALS:
            _also_on(stop_signal, streams.stop)
        await threads(scope, receive, send)
    elif match := live.PATH.fullmatch(scope["path"]):
        await streams.serve(match[1], scope, receive, send)
    else:
        await requests(scope, receive, send)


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
