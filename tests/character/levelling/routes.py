from tests.character.characters.routes import class_id
from tests.routes.expectations import OWNER, get, post, route

route("level-form", OWNER, lambda t: get(t.hero))
route(
    "level-up",
    OWNER,
    lambda t: post(
        t.hero, level=5, class_id=class_id(t), first="con", rolled="true", hit_die="", dice="app"
    ),
)
route("gain-xp", OWNER, lambda t: post(t.hero, amount=450))
