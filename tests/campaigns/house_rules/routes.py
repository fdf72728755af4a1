from tests.character.characters.routes import edit
from tests.routes.expectations import GM, READERS, get, post, route

route("house-rules", READERS, lambda t: get())
route("reference", READERS, lambda t: get())
route(
    "change-house-rules",
    GM,
    lambda t: post(**edit(rations_per_day=(1, 2), death_ruling=("failures_first", "in_order"))),
)
