"""One search through a long history in which no two entries say the same."""

from statistics import median

from tests.bench.browser import Browser
from tests.bench.campaigns import crowd, sample
from tests.bench.pages import Session

TURNS = 11


def measure(server, entries):
    """Milliseconds: to the first answer and the last of the very first search, then by query."""
    session = Session(server, sample())
    session.edit()
    crowd(session.sample, entries, campaigns=0, guests=True)
    browser = Browser(server, session.sample.player)

    def search(words):
        return browser.get(f"{session.sample.path('search')}?q={words}")

    first = [search("nobody")]
    while "Still reading" in browser.text:
        first.append(search("nobody"))
    times = {}
    for words, shown in (("nobody", "Nothing holds"), ("guest7x", "Guest7x"), ("guest", "Older")):
        times[words] = median(search(words) for _turn in range(TURNS))
        assert shown in browser.text
    return first[0], sum(first), times
