from tests.routes.expectations import GM, get, post, route

route("end-campaign", GM, lambda t: get())


@route("delete-campaign", GM)
def _(t):
    # The walk of all routes adds markup to the name that must be typed here.
    return post(name=LazyName(t))


class LazyName:
    def __init__(self, table):
        self.table = table

    def __str__(self):
        return self.table.campaign.name
