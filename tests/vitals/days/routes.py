from sheets.models.holder import Shortage
from tests.routes.expectations import GM, get, post, route


def thirsted(t):
    t.set(water=0)
    t.gm.do("pass-day")
    return post(Shortage.objects.get(holder_id=t.hero).id)


route("day-form", GM, lambda t: get())
route("pass-day", GM, lambda t: post(food=t.friend, water=""))
route("fill-all-skins", GM, lambda t: t.set(water=2) or post())
route("confirm-shortage", GM, thirsted)
route("waive-shortage", GM, thirsted)


@route("thirst-save", GM)
def on_half_water(t):
    t.write(lambda scene: scene.campaign.store({"drinks_per_day": 2}))
    t.set(water=1)
    t.gm.do("pass-day")
    return post(Shortage.objects.get(holder_id=t.hero).id, **{"die.thirst": 9})


route("confirm-shortages", GM, lambda t: thirsted(t) and post())
route("waive-shortages", GM, lambda t: thirsted(t) and post())
