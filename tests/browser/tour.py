"""Walks through pages and dialogs, one of each route, and audits what it sees."""

from importlib.resources import files
from pathlib import Path
from urllib.parse import urlsplit

from django.urls import resolve

AXE = (files("axe_playwright_python") / "axe.min.js").read_text(encoding="utf-8")
AUDIT = Path(__file__).with_name("audit.js").read_text(encoding="utf-8")
# Tall, since axe would count a control that is half scrolled under the dock as too small.
NARROW = {"width": 320, "height": 2000}
WIDE = {"width": 1366, "height": 768}


def route_of(url):
    return resolve(urlsplit(url).path).url_name


class Tour:
    def __init__(self, page):
        self.page = page
        self.seen = set()
        self.findings = []

    def check(self, title, *checks):
        self.page.evaluate("audit.unfold()")
        for each in checks or ("axe", "layout"):
            self.findings += [f"{title}: {line}" for line in self.page.evaluate(f"audit.{each}()")]

    def equip(self):
        self.page.evaluate(f"() => {{ {AXE}\n{AUDIT} }}")

    def check_page(self, title):
        """The laptop shows all that a phone has in tabs, so axe runs there on such a page."""
        self.equip()
        tabs = self.page.locator("[data-tab]").all()
        self.page.set_viewport_size(WIDE)
        self.check(f"{title}, wide", "layout", *(["axe"] if tabs else []))
        self.page.set_viewport_size(NARROW)
        for tab in reversed(tabs):
            tab.dispatch_event("click")
            self.check(f"{title}, {tab.get_attribute('data-tab')}", "layout")
        if not tabs:
            self.check(title)

    def visit(self, url):
        self.page.goto(url)
        self.seen |= {route_of(url), route_of(self.page.url)}
        self.check_page(route_of(self.page.url))

    def open(self, url):
        self.page.evaluate("url => audit.open('hx-get', url)", url)
        self.seen.add(route_of(url))
        self.check(route_of(url))

    def open_built_in_dialogs(self):
        for dialog in self.page.locator("dialog:not(#dialog, #prompt)").all():
            name = dialog.get_attribute("id")
            if f"#{name}" not in self.seen:
                self.seen.add(f"#{name}")
                self.page.evaluate("name => audit.open('data-open', name)", name)
                self.check(f"#{name}")

    def explore(self, url):
        """This page, and every page and dialog not seen yet to which it leads."""
        self.visit(url)
        ways = self.page.evaluate("audit.ways()")
        pages, dialogs = ways["pages"], ways["dialogs"]
        self.open_built_in_dialogs()
        # Axe reads the whole document on every run, even for a dialog.
        self.page.evaluate("document.querySelector('main').replaceChildren()")
        for each in dialogs:
            if route_of(each) not in self.seen:
                self.open(each)
                further = self.page.evaluate("audit.ways()")
                pages += further["pages"]
                dialogs += further["dialogs"]
        for each in pages:
            if route_of(each) not in self.seen and self.is_html(each):
                self.explore(each)

    def is_html(self, url):
        if "html" in self.page.request.get(url).headers["content-type"]:
            return True
        self.seen.add(route_of(url))
        return False
