from tests.routes.expectations import ANYONE, get, route

for name in ("manifest", "service-worker", "offline"):
    route(name, ANYONE, lambda t: get(), outside=True)
