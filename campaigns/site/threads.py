"""Django's threads. Files take long to read or write, so they wait for threads of their own."""

import re
from typing import Any

from a2wsgi import WSGIMiddleware
from django.core.handlers.wsgi import WSGIHandler

from campaigns.site.bodies import BODY
from campaigns.site.messages import Message, Receive, Send

THREADS = {"pages": 10, "campaign imports": 2, "files": 2}
_FILES = re.compile(r"/c/[^/]+/(export/.+|import/[^/]+/review/)")


def pool_for(method: str, path: str) -> str:
    if (method, path) == ("POST", "/import/"):
        return "campaign imports"
    return "files" if _FILES.fullmatch(path) else "pages"


class Threads:
    def __init__(self) -> None:
        self._django = WSGIHandler()
        # The two libraries describe the same interfaces with different types.
        self._pools: dict[str, Any] = {
            # A reply's queue has no bound, so that no thread waits for a phone to read.
            name: WSGIMiddleware(self._answer, workers=count, send_queue_size=0)
            for name, count in THREADS.items()
        }

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        pool = self._pools[pool_for(scope.get("method", ""), scope.get("path", ""))]
        await pool(scope, receive, send)

    def _answer(self, environ: Any, start_response: Any) -> Any:
        environ["wsgi.input"] = environ["asgi.scope"][BODY]
        return self._django(environ, start_response)
