"""A long import's page. It is sent piece by piece, so it shows progress without a script."""

import logging
import time
from collections.abc import Callable, Iterator

from django.http import HttpRequest, StreamingHttpResponse
from django.template.loader import render_to_string

from campaigns.wording import word
from rules.phrases import Phrase, Refusal
from sheets.exchange.exports.arriving import Steps

log = logging.getLogger(__name__)

SECONDS_BETWEEN_NEWS = 1.0
_GAP = "<!-- news -->"


def run_a_while(steps: Steps) -> float | None:
    """The share that is done by then, or None if all is."""
    until = time.monotonic() + SECONDS_BETWEEN_NEWS
    return next((share for share in steps if time.monotonic() >= until), None)


def following(
    request: HttpRequest, steps: Steps, share: float, finish: Callable[[], str]
) -> StreamingHttpResponse:
    """`finish` runs after the last step, and returns where the browser goes."""
    page = render_to_string("exchange/exports/importing.html", request=request)
    response = StreamingHttpResponse(_pieces(page, steps, share, finish))
    # Compression or a proxy's buffer would hold the pieces back.
    response["Content-Encoding"] = "identity"
    response["X-Accel-Buffering"] = "no"
    return response


def _pieces(
    page: str, steps: Steps, share: float | None, finish: Callable[[], str]
) -> Iterator[str]:
    def news(**context: object) -> str:
        return render_to_string("exchange/exports/_news.html", context)

    before, after = page.split(_GAP)
    yield before
    try:
        while share is not None:
            yield news(percent=int(100 * share))
            share = run_a_while(steps)
        yield news(address=finish())
    except Refusal as refusal:
        yield news(problem=word(refusal.phrase))
    except Exception:  # It is too late for an error page.
        log.exception("An import failed.")
        yield news(problem=word(Phrase("export.failed")))
    yield after
