from campaigns.models import Grant
from tests.routes.expectations import GM, OWNER, READERS, get, post, route

ACCESS = "a change of access"

route("seen", READERS, lambda t: post(revision=2))
route("device", READERS, lambda t: get())
route("preferences", READERS, lambda t: post(theme="dark", rolling="app"))
route("sign-out", READERS, lambda t: post(), lasting=ACCESS)
route("show-link", GM, lambda t: get(t.owner_link.id))
route("replace-link", OWNER, lambda t: post(t.owner_link.id), lasting=ACCESS)
route("remove-player", GM, lambda t: post(t.owner_link.player_id), lasting=ACCESS)


@route("rename-player", GM, lasting="players are not journaled; it is renamed back instead")
def _(t):
    return post(t.owner_link.player_id, name="Olivia")


@route("switch-grant", {"owner"})
def _(t):
    t.owner.open("device")
    return post(grant=Grant.objects.get(link=t.owner_link).id)
