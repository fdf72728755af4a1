import gc
import os
import random
from types import SimpleNamespace

import pytest
from django.conf import settings as django_settings
from django.template import Template
from django.test import override_settings
from django.utils import translation
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("tests.table")
from tests.table import StandingTable  # noqa: E402

settings.register_profile(
    "repeatable",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("repeatable")

# What `make test-quick` leaves out, besides the tests that are marked `slow` themselves.
SLOW = (
    "tests/browser/",
    "tests/campaigns/backups/",
    "tests/campaigns/hosting/test_faults.py",
    "tests/campaigns/hosting/test_proxies.py",
    "tests/campaigns/hosting/test_queries.py",
    "tests/campaigns/site/test_live.py",
    "tests/campaigns/site/test_serve.py",
    "tests/campaigns/site/test_settings.py",
    "tests/campaigns/site/test_stalling.py",
    "tests/exchange/exports/test_bad_files.py",
    "tests/exchange/exports/test_large_files.py",
    "tests/exchange/exports/test_round_trips.py",
    "tests/exchange/imports/test_damaged_files.py",
    "tests/released/",
)

# Playwright keeps an event loop in the main thread, which Django would take for async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"


@pytest.fixture(scope="session", autouse=True)
def _own_data_folder(tmp_path_factory):
    """Keeps every test away from the developer's campaigns."""
    data = tmp_path_factory.mktemp("data")
    django_settings.SECRET_KEY = "only for tests"
    (data / "secret").write_text(django_settings.SECRET_KEY)
    with override_settings(
        DATA_DIR=data,
        STATIC_ROOT=data / "static" / "collected",
        WHITENOISE_AUTOREFRESH=True,
        WHITENOISE_USE_FINDERS=True,
    ):
        yield


@pytest.fixture(scope="session")
def django_db_modify_db_settings(django_db_modify_db_settings_parallel_suffix, tmp_path_factory):
    """SQLite in a file, where threads wait for each other as they do in the real server."""
    database = django_settings.DATABASES["default"]
    if database["ENGINE"].endswith("sqlite3"):
        database.setdefault("TEST", {})["NAME"] = str(tmp_path_factory.mktemp("db") / "test.db")
        database["OPTIONS"]["init_command"] = "PRAGMA journal_mode=WAL; PRAGMA synchronous=OFF"


@pytest.fixture(scope="session", autouse=True)
def _unwatched_panels(django_test_environment):
    """The test client copies each template's context, which for a sheet takes long."""
    watched = Template._render

    def render(template, context):
        if "kept_parts" in context or "widget" in context:
            return template.nodelist.render(context)
        return watched(template, context)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Template, "_render", render)
        yield


@pytest.fixture(autouse=True)
def _english():
    """A request in German leaves its language active in the thread."""
    with translation.override("en"):
        yield


@pytest.fixture(scope="session")
def _standing_table():
    return StandingTable()


@pytest.fixture
def table(db, _standing_table, request, monkeypatch):
    """The app's dice fall the same way in every run of a test."""
    dice = SimpleNamespace(randbelow=random.Random(request.node.name).randrange)
    monkeypatch.setattr("campaigns.dice.secrets", dice)
    return _standing_table.set_up()


def pytest_collection_finish():
    """Spares the garbage collector from walking Django and every test again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(config, items):
    for item in items:
        # Lets `-m database` choose the tests that are worth running on a second one.
        if "django_db_setup" in item.fixturenames or item.get_closest_marker("django_db"):
            item.add_marker("database")
        if item.nodeid.startswith(SLOW):
            item.add_marker("slow")
    yield
    start_with_the_longest(items, getattr(config, "workerinput", {}).get("workercount", 1))


def start_with_the_longest(items, workers):
    """Each worker is dealt one stretch of the list, so a long test goes to the head of each."""
    longest = [item for item in items if item.get_closest_marker("longest")]
    others = [item for item in items if item not in longest]
    stretch = len(items) // workers
    for place, item in enumerate(longest):
        others.insert(place % workers * stretch, item)
    items[:] = others


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("HAVERSACK_FORBID_SKIPS"):
        report.outcome = "failed"
        report.longrepr = f"Skipping is forbidden in this run: {report.longrepr}"
    return report
