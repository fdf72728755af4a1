from campaigns.models import Evening
from tests.character.characters.routes import edit
from tests.routes.expectations import GM, PARTY, READERS, get, post, route


def evening(table):
    table.gm.do("close-evening", title="The ford")
    return Evening.objects.get(campaign_id=table.id).id


route("history", PARTY, lambda t: get(about=t.hero, by="gm", kind="other", start=9))
route("sheet-history", READERS, lambda t: get(t.hero, kind="", start=9))
route("news", READERS, lambda t: get(after=0))
route("closing-evening", GM, lambda t: get())
route("close-evening", GM, lambda t: post(title="The ford", notes="Wet.", date="2026-03-01"))
route("evening", PARTY, lambda t: get(evening(t)))
route("edit-evening", GM, lambda t: post(evening(t), **edit(notes=("", "Wet boots."))))
