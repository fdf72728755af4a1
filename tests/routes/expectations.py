"""Who may use each route, and a request that works. Features state theirs in `routes.py`."""

from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from django.urls import reverse

from campaigns.web.routes import to

GM = frozenset({"gm"})
OWNER = GM | {"owner"}
PLAYERS = OWNER | {"other"}
PARTY = PLAYERS | {"reader"}
READERS = PARTY | {"sheet_reader"}
MEMBERS = READERS | {"invitee"}
ANYONE = MEMBERS | {"outsider", "stranger"}


@dataclass(frozen=True)
class Request:
    method: str
    args: tuple
    data: dict


def get(*args, **query):
    return Request("GET", args, query)


def post(*args, **data):
    return Request("POST", args, data)


@dataclass(frozen=True)
class Route:
    name: str
    allowed: frozenset
    prepare: object  # sets the table up and returns a Request
    outside: bool  # its path lies in no campaign
    lasting: str  # why it cannot be undone

    def path(self, table, request):
        if self.outside:
            return reverse(self.name, args=request.args)
        return to(table.id, self.name, *request.args)

    def actor(self, table):
        return getattr(
            table, next(who for who in ("owner", "gm", *self.allowed) if who in self.allowed)
        )


ROUTES = {}


def route(name, allowed, prepare=None, *, outside=False, lasting=""):
    """Call it with `prepare`, or decorate that function with it."""

    def state(prepare):
        assert name not in ROUTES
        ROUTES[name] = Route(name, frozenset(allowed), prepare, outside, lasting)
        return prepare

    return state(prepare) if prepare else state


def all_routes():
    root = Path(__file__).parents[2]
    for path in sorted(root.glob("tests/**/routes.py")):
        import_module(".".join(path.relative_to(root).with_suffix("").parts))
    return ROUTES
