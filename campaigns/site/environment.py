"""What the settings read from the machine. Nothing here writes to it."""

import hashlib
import os
from importlib.metadata import version
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import dj_database_url
import platformdirs
from django.core.exceptions import ImproperlyConfigured

PACKAGE = Path(__file__).resolve().parent.parent
# The wheel carries templates/ and static/ here; a checkout has them at its top.
BUNDLED = PACKAGE / "site" / "bundled"
INSTALLED = BUNDLED.is_dir()
ASSETS = BUNDLED if INSTALLED else PACKAGE.parent

SECRET_FILE = "secret"
RELOAD_VARIABLE = "HAVERSACK_RELOAD"


def is_reloading() -> bool:
    return bool(os.environ.get(RELOAD_VARIABLE))


def data_folder() -> Path:
    if chosen := os.environ.get("HAVERSACK_DATA"):
        return Path(chosen).expanduser().resolve()
    if INSTALLED:
        return platformdirs.user_data_path("haversack", appauthor=False)
    return PACKAGE.parent / "data"


def secret(data: Path) -> str:
    """The configured or generated secret; empty until the data folder has been prepared."""
    if configured := os.environ.get("HAVERSACK_SECRET"):
        return configured
    try:
        return (data / SECRET_FILE).read_text(encoding="utf-8").strip()
    except OSError:
        return ""


def public_url() -> str:
    url = os.environ.get("HAVERSACK_URL", "").strip().rstrip("/")
    if not url:
        return ""
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname or any(parts[2:]):
        raise ImproperlyConfigured(
            f"HAVERSACK_URL must look like https://table.example.org, with no path; it is {url!r}."
        )
    return f"{parts.scheme}://{parts.netloc.lower()}"


def patience() -> int:
    """The seconds for which a connection may keep the server waiting."""
    seconds = os.environ.get("HAVERSACK_PATIENCE", "").strip() or "30"
    if not seconds.isdecimal() or not int(seconds):
        raise ImproperlyConfigured(
            f"HAVERSACK_PATIENCE must be a whole number of seconds above 0; it is {seconds!r}."
        )
    return int(seconds)


def database(data: Path) -> dict[str, Any]:
    config: dict[str, Any] = {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": str(data / "haversack.sqlite3"),
    }
    if url := os.environ.get("DATABASE_URL"):
        config = dict(dj_database_url.parse(url))
    if config["ENGINE"].endswith("sqlite3"):
        config["OPTIONS"] = {
            # A deferred transaction that later writes fails at once instead of waiting its turn.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        }
    else:
        config["OPTIONS"] = {"connect_timeout": 5, **config.get("OPTIONS", {})}
    return {**config, "CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True}


def fingerprint(folder: Path) -> str:
    """A name that changes whenever a file in the folder does, or htmx."""
    digest = hashlib.sha256(version("django-htmx").encode())
    for path in sorted(folder.rglob("*")):
        if path.is_file():
            digest.update(path.relative_to(folder).as_posix().encode())
            digest.update(hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()[:12]
