"""The stylesheets and scripts of every page. Collected, the stylesheets are one file."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from django.conf import settings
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


class Storage(CompressedStaticFilesStorage):  # type: ignore[misc]
    def post_process(self, paths: dict[str, Any], *args: Any, **options: Any) -> Iterator[Any]:
        sheets = ((_SOURCE / name).read_bytes() for name in _files("css"))
        Path(self.path(JOINED)).write_bytes(b"\n".join(sheets))
        yield from super().post_process({**paths, JOINED: (self, JOINED)}, *args, **options)
