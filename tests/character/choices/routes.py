from tests.routes.expectations import OWNER, get, post, route


def unfinished(table):
    table.set(choices_settled={})
    return table.hero


route("choice", OWNER, lambda t: get(unfinished(t), "equipment"))
route("choose", OWNER, lambda t: post(unfinished(t), "fighting-style", pick="archery", at=1))
route("dismiss-choice", OWNER, lambda t: post(unfinished(t), key="skills"))
