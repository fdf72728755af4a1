import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.servers import Server

# The headless shell opens a page in a fraction of the time.
NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
)
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
ADVICE = (
    "No Chromium found. Install it (Debian: apt install chromium), "
    "or set HAVERSACK_CHROMIUM to the path of Chrome or Chromium."
)
# Refusals and a lost connection are part of the game; a 5xx is not.
EXPECTED = re.compile(
    r"Failed to load resource: (net::|the server responded with a status of 4)"
    r"|Response Status Error Code 4|htmx:(sendError|afterRequest|sendAbort|timeout)\b"
)
REPORT_VIOLATIONS = """
addEventListener("securitypolicyviolation", (event) =>
  console.error(`CSP violation: ${event.violatedDirective} ${event.blockedURI}`));
"""
MAKE_DEMOS = """
import sys
from django.core.management import call_command
for _line in sys.stdin:
    call_command("demo", "--json")
    sys.stdout.flush()
"""

expect.set_options(timeout=10_000)


def find_chromium(playwright):
    if chosen := os.environ.get("HAVERSACK_CHROMIUM"):
        return shutil.which(chosen) or pytest.fail(f"HAVERSACK_CHROMIUM: no program at {chosen}")
    if found := next(filter(None, map(shutil.which, NAMES)), None):
        return found
    own = Path(playwright.chromium.executable_path)
    if not own.exists():
        install = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
        with suppress(subprocess.TimeoutExpired):
            subprocess.run(install, capture_output=True, timeout=300)
    return own if own.exists() else None


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        path = find_chromium(playwright)
        if path is None:
            (pytest.fail if os.environ.get("HAVERSACK_REQUIRE_BROWSER") else pytest.skip)(ADVICE)
        chromium = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def server():
    with Server() as running:
        yield running


@pytest.fixture(scope="session")
def demo_maker(server):
    """One process runs the command for every test, since starting Django takes the longest."""
    command = [*server.program, "shell", "-v", "0", "-c", MAKE_DEMOS]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, cwd=server.cwd, env=server.env, **pipes) as process:
        yield process


@pytest.fixture
def demo(demo_maker):
    """A fresh demo campaign, as `demo --json` describes it."""
    print(file=demo_maker.stdin, flush=True)
    return json.loads(demo_maker.stdout.readline())


@pytest.fixture
def page_errors():
    """What went wrong in this test's pages. A test that provokes an error removes it from here."""
    errors = []
    yield errors
    assert not errors, "\n".join(errors)


@pytest.fixture
def new_page(browser, server, page_errors):
    """Opens a page in a browser of its own, with no cookies."""
    contexts = []

    def on_console(message):
        if message.type == "error" and not EXPECTED.match(message.text):
            page_errors.append(f"{message.text} ({message.location.get('url')})")

    def open_page(width=1366, height=768, locale="en", **context_options):
        context = browser.new_context(
            viewport={"width": width, "height": height},
            locale=locale,
            **{"base_url": server.url, **context_options},
        )
        contexts.append(context)
        context.set_default_timeout(15_000)
        context.add_init_script(REPORT_VIOLATIONS)
        context.on("console", on_console)
        context.on(
            "weberror", lambda event: page_errors.append(str(event.error.stack or event.error))
        )
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
