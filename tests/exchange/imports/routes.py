import json

from tests.exchange.imports.files import ITEMS, packed_actor, sealed
from tests.routes.expectations import GM, PLAYERS, get, post, route

AT_REST = packed_actor() | {"effects": []}

route("import-character", PLAYERS, lambda t: get())
route("review-character", PLAYERS, lambda t: post(pasted=json.dumps(packed_actor())))
route(
    "save-imported-character",
    PLAYERS,
    lambda t: post(sealed=sealed(t.owner, "review-character", AT_REST), size="small"),
)
route("import-items", GM, lambda t: get())
route("review-items", GM, lambda t: post(pasted=ITEMS))
route("save-imported-items", GM, lambda t: post(sealed=sealed(t.gm, "review-items", ITEMS)))
