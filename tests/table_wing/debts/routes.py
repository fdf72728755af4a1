from sheets.models.chronicle import Debt
from tests.routes.expectations import GM, OWNER, PLAYERS, get, post, route


def debt(table, debtor, creditor, amount="12 gp 5 sp", **data):
    table.owner.do("record-debt", debtor=debtor, creditor=creditor, amount=amount, **data)
    return Debt.objects.filter(campaign_id=table.id).latest("position").id


route("new-debt", PLAYERS, lambda t: get())
route("debt", PLAYERS, lambda t: get(debt(t, t.hero, t.friend)))
route("settle-debt", OWNER, lambda t: post(debt(t, t.hero, t.friend), amount="", common=""))
route("strike-debt", GM | {"other"}, lambda t: post(debt(t, t.hero, t.friend)))
route("common-purse", PLAYERS, lambda t: get())
route("use-common-purse", OWNER, lambda t: post(holder=t.hero, amount="3", way="in"))


@route("record-debt", PLAYERS)
def _(t):
    return post(debtor=t.hero, creditor="", stranger="Mara", amount="2 gp", reason="Ale")
