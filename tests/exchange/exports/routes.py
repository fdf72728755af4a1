from tests.routes.expectations import ANYONE, GM, PARTY, READERS, get, route

route("exports", PARTY, lambda t: get())
route("export-campaign", GM, lambda t: get())
route("export-character", READERS, lambda t: get(t.hero))
route("inventory-csv", PARTY, lambda t: get())
route("inventory-xlsx", PARTY, lambda t: get())
route("import-campaign", ANYONE, lambda t: get(), outside=True)
