from tests.routes.expectations import PARTY, get, route

route("inventories", PARTY, lambda t: get(q="ring", by="thing", sort="magic", order="worth"))
