"""What the frame around every page needs."""

from functools import cache
from pathlib import Path

from django.contrib.staticfiles import finders
from django.http import HttpRequest

from campaigns.hosting.founding import needs_passphrase


@cache
def _files(folder: str) -> list[str]:
    found = finders.find(folder)
    names = sorted(each.name for each in Path(found).iterdir() if each.is_file()) if found else []
    return [f"{folder}/{name}" for name in names]


def frame(request: HttpRequest) -> dict[str, object]:
    return {
        "needs_passphrase": needs_passphrase(),
        "stylesheets": _files("css") + _files("css/features"),
        "modules": _files("js") + _files("js/features"),
    }
