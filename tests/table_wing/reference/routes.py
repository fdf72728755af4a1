from tests.routes.expectations import READERS, get, route

route("look-up", READERS, lambda t: get(q="feuer", kind="spell", class_name="Wizard", level=3))
route("reference-card", READERS, lambda t: get(kind="spell", key="fireball"))
route("look-up-dialog", READERS, lambda t: get())
route("sheet-cards", READERS, lambda t: get(t.hero))
