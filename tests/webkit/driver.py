"""The little of WebDriver that it takes to use WebKitGTK, which shares its engine with Safari."""

import os
import shutil
import signal
import subprocess
import time
from contextlib import contextmanager, suppress

import httpx

from tests.servers import PATIENCE, free_port

ENTER = "\ue007"
ADVICE = "WebKitWebDriver is missing (Debian: apt install webkit2gtk-driver xvfb xauth)."


class DriverError(Exception):
    pass


def eventually(attempt):
    """Its first result that is true. Until then the page may be loading, or redrawing a part."""
    deadline, last = time.monotonic() + PATIENCE, None
    while time.monotonic() < deadline:
        try:
            if last := attempt():
                return last
        except (DriverError, httpx.ConnectError) as error:
            last = error
        time.sleep(0.1)
    raise AssertionError(f"It never happened: {last!r}")


class WebKit:
    def __init__(self, http):
        self._http, self._session = http, ""
        eventually(lambda: self._call("GET", "/status"))
        self._session = "/session/" + self._call("POST", "/session", capabilities={})["sessionId"]
        self._call("POST", "/window/rect", width=450, height=950)

    def _call(self, method, path, **body):
        reply = self._http.request(
            method, self._session + path, json=body if method == "POST" else None
        )
        if reply.is_error:
            raise DriverError(reply.text)
        return reply.json()["value"]

    def _act(self, selector, action, **body):
        def attempt():
            (found,) = self._call("POST", "/element", using="css selector", value=selector).values()
            self._call("POST", f"/element/{found}/{action}", **body)
            return True

        eventually(attempt)

    def goto(self, url):
        self._call("POST", "/url", url=url)

    def back(self):
        self._call("POST", "/back")

    def click(self, selector):
        self._act(selector, "click")

    def fill(self, selector, text):
        self._act(selector, "clear")
        self._act(selector, "value", text=text)

    def read(self, expression):
        return self._call("POST", "/execute/sync", script=f"return {expression}", args=[])

    def shows(self, selector, text):
        def attempt():
            shown = self.read(f"document.querySelector({selector!r})?.textContent.trim()")
            if shown != text:
                raise DriverError(f"{selector} shows {shown!r}, not {text!r}")
            return self.read("document.readyState") == "complete"

        eventually(attempt)


@contextmanager
def webkit():
    assert shutil.which("WebKitWebDriver"), ADVICE
    port = free_port()
    # It would take the machine's language, and look for a proxy and a graphics card.
    env = {
        **{name: value for name, value in os.environ.items() if "proxy" not in name.lower()},
        "LANGUAGE": "en",
        "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
    }
    driver = subprocess.Popen(
        ["WebKitWebDriver", f"--port={port}"], env=env, start_new_session=True
    )
    try:
        address = f"http://127.0.0.1:{port}"
        with httpx.Client(base_url=address, trust_env=False, timeout=PATIENCE) as http:
            yield WebKit(http)
    finally:
        with suppress(ProcessLookupError):
            os.killpg(driver.pid, signal.SIGKILL)
        driver.wait()
