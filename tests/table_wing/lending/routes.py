from tests.campaigns.people.routes import ACCESS
from tests.routes.expectations import GM, OWNER, PLAYERS, get, post, route


def to_theo(table):
    return post(table.hero, player=table.other_link.player_id)


route("access", GM, lambda t: get())
route("lending", OWNER, lambda t: get(t.hero))
route("hand-over-character", GM, to_theo, lasting=ACCESS)
route("lend-character", OWNER, to_theo, lasting=ACCESS)


@route("end-loan", PLAYERS, lasting=ACCESS)
def _(t):
    t.gm.do("lend-character", t.hero, player=t.other_link.player_id)
    return post(t.hero)


route("end-sheet-link", OWNER, lambda t: post(t.hero), lasting="a change of access")
