"""Requests as a browser sends them, over one open connection."""

import gzip
import re
import secrets
import time
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from urllib.parse import urlencode


class Browser:
    def __init__(self, server, link):
        self.origin = server.url
        self.connection = HTTPConnection("127.0.0.1", server.port)
        self.cookies = SimpleCookie()
        self.panels = {}
        self.get(link)

    def request(self, method, path, body=None, *, refused=False, **headers):
        """Milliseconds until the last byte, and the bytes."""
        cookie = "; ".join(f"{name}={morsel.value}" for name, morsel in self.cookies.items())
        headers = {"Cookie": cookie, "Accept-Encoding": "gzip", **headers}
        start = time.perf_counter()
        self.connection.request(method, path, body, headers)
        response = self.connection.getresponse()
        raw = response.read()
        elapsed = (time.perf_counter() - start) * 1000
        outcome = response.headers.get("Haversack-Outcome")
        if (outcome != "refused") if refused else (response.status >= 400):
            raise RuntimeError(f"{method} {path}: {response.status}")
        for line in response.headers.get_all("Set-Cookie", []):
            self.cookies.load(line)
        zipped = response.headers.get("Content-Encoding") == "gzip"
        self.text = (gzip.decompress(raw) if zipped else raw).decode(errors="replace")
        self.panels.update(
            re.findall(r'id="(panel-[^"]+)" class="panel" data-panel="(\w+)"', self.text)
        )
        return elapsed, raw

    def get(self, path):
        return self.request("GET", path)[0]

    def refresh(self, page):
        headers = {"HX-Request": "true", "Haversack-Shown": " ".join(self.panels.values())}
        return self.request("GET", page, **headers)[0]

    def tap(self, path, data, page, *, refused=False):
        headers = {
            "Content-Type": "application/x-www-form-urlencoded",
            "HX-Request": "true",
            "HX-Current-URL": self.origin + page,
            "Haversack-Key": secrets.token_hex(16),
            "Haversack-Shown": " ".join(self.panels.values()),
            "X-CSRFToken": self.cookies["csrftoken"].value,
        }
        return self.request("POST", path, urlencode(data), refused=refused, **headers)[0]
