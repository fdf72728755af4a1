"""The stylesheets and scripts of every page. Collected, they are minified and the CSS is joined."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from django.conf import settings
from rcssmin import cssmin
from rjsmin import jsmin
from whitenoise.storage import CompressedStaticFilesStorage  # type: ignore[import-untyped]

from campaigns.site.environment import ASSETS

_SOURCE = ASSETS / "static"
JOINED = "css/all.css"


@cache
def _files(kind: str) -> list[str]:
    folders = (_SOURCE / kind, _SOURCE / kind / "features")
    paths = (path for folder in folders for path in sorted(folder.glob(f"*.{kind}")))
    return [path.relative_to(_SOURCE).as_posix() for path in paths]


def stylesheets() -> list[str]:
    from_source = settings.WHITENOISE_USE_FINDERS
    return _files("css") if from_source else [JOINED]


def modules() -> list[str]:
    return _files("js")


def minified(name: str, source: str) -> str:
    if name.endswith(".js"):
        return str(jsmin(source))
    # The blank that switches a theme's colours off: older browsers drop an empty value.
    return str(cssmin(source)).replace(":;", ": ;")


class Storage(CompressedStaticFilesStorage):  # type: ignore[misc]
    def post_process(self, paths: dict[str, Any], *args: Any, **options: Any) -> Iterator[Any]:
        ours = {name: [name] for name in paths if name.startswith(("css/", "js/"))}
        for name, parts in {**ours, JOINED: _files("css")}.items():
            source = "\n".join((_SOURCE / part).read_text(encoding="utf-8") for part in parts)
            Path(self.path(name)).write_text(minified(name, source), encoding="utf-8")
        yield from super().post_process({**paths, JOINED: (self, JOINED)}, *args, **options)
