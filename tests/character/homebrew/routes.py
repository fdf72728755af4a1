from sheets.models import FeatureRow
from sheets.models.effects import LibraryEntry
from tests.character.characters.routes import edit
from tests.routes.expectations import GM, OWNER, get, post, route

CHANGE = {"c0-targets": "ac", "c0-mode": "add", "c0-value": "1", "c0-when": "armor"}


def feature(t, name="Knack", **fields):
    t.owner.do("add-feature", t.hero, name=name, **fields)
    return "feature", FeatureRow.objects.get(holder_id=t.hero, name=name).id


def filled(t, name="Knack"):
    bearer = feature(t, name)
    t.owner.do("save-effect", *bearer, **CHANGE)
    return bearer


def entry(t):
    t.gm.do("new-library-entry", name="Ward")
    return LibraryEntry.objects.get(campaign_id=t.id).id


route("effects", OWNER, lambda t: get(*filled(t)))
route("effect-models", OWNER, lambda t: get(*feature(t), q="bless"))
route("effect-form", OWNER, lambda t: get(*filled(t), trigger="roll", cost="own", **CHANGE))
route("save-effect", OWNER, lambda t: post(*filled(t), part=0, dc="8", lasts=2, **CHANGE))
route("remove-effect", OWNER, lambda t: post(*filled(t), part=0))
route("copy-effects", OWNER, lambda t: post("item", t.item("longsword"), model="pattern:trade"))
route("reset-effects", OWNER, lambda t: post(*filled(t, "Archery")))
route("keep-effects", OWNER, lambda t: post(*filled(t), name="Knack"))
route("library", GM, lambda t: entry(t) and get())
route("new-library-entry", GM, lambda t: post(name="Ward"))
route("remove-library-entry", GM, lambda t: post(entry(t)))


@route("rename-library-entry", GM)
def _(t):
    entry_id = entry(t)
    # Blank, or the walk's markup would count as someone else's edit.
    LibraryEntry.objects.filter(pk=entry_id).update(name="")
    return post(entry_id, **edit(name=("", "Seal")))
