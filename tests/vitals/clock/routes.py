from tests.routes.expectations import GM, get, post, route

RITUAL = {"name": "The ritual ends", "time": "00:00"}

route("time-form", GM, lambda t: t.gm.do("add-reminder", **RITUAL) and get())
route("pass-time", GM, lambda t: post(amount=10, unit="minutes"))
route("set-clock", GM, lambda t: post(day=4, time="14:20"))
route("add-reminder", GM, lambda t: post(**RITUAL, day=2, public="on"))


@route("remove-reminder", GM)
def reminded(t):
    t.gm.do("add-reminder", **RITUAL)
    return post(t.campaign.reminders[0]["id"])
