from campaigns.web.routes import to
from rules import carriers
from sheets.core.saving import add_holder
from sheets.models import HolderKind
from sheets.things.stores.actions import add_carrier


def carrier(table, key="mule", *things):
    """A mule has 26 slots, 39 at most."""
    holder_id = table.write(lambda scene: add_carrier(scene, carriers.find(key)).id)
    table.give(holder_id, *things)
    return holder_id


def hoard(table, *things, hidden=True):
    def act(scene):
        return add_holder(scene, HolderKind.HOARD, name="Dragon's bed", hidden=hidden).id

    holder_id = table.write(act)
    table.give(holder_id, *things)
    return holder_id


def load(table, holder_id=None):
    return table.sheet(holder_id).carrying.used.value


def preview(browser, name, *args, **data):
    path = to(browser.table.id, name, *args)
    return browser.send(path, data, **{"Haversack-Preview": "1"}).text
