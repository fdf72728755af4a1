from django.utils import timezone

from campaigns.models import Grant
from sheets.models.chronicle import Note
from tests.character.biography.routes import picture, upload
from tests.character.characters.routes import edit
from tests.routes.expectations import ANYONE, GM, OWNER, PARTY, PLAYERS, READERS, get, post, route
from tests.table_wing.chronicle.writing import close, link_of, note

A_LINK = "a change of access"


def mara(table, **data):
    return note(table.owner, "Mara", "Knows Hilda, [[Longsword]] and [[nobody]].", **data)


def illustrated(table):
    note_id = mara(table)
    table.owner.do("attach-handout", note_id, picture=upload(picture()))
    return note_id, Note.objects.get(pk=note_id).picture_id


def written(table, **query):
    mara(table)
    close(table, notes="Mara waved.")
    return get(**query)


route("chronicle", PARTY, written)
route("print-chronicle", PARTY, lambda t: written(t, secrets="1"))
route("export-chronicle", PARTY, written)
route("search", READERS, lambda t: written(t, q="veiled", start=""))
route("mentions", PARTY, lambda t: get(t.hero))

route("new-note", PLAYERS, lambda t: get(title="Mara", kind="person"))
route("write-note", PLAYERS, lambda t: post(title="Mara", text="Rows.", kind="person", secret=""))
route("note", PARTY, lambda t: get(mara(t)))
route("note-form", PLAYERS, lambda t: get(mara(t)))
route("move-quest", PLAYERS, lambda t: post(mara(t, kind="quest"), state="done"))
route("address-note", OWNER, lambda t: post(mara(t), secret="on"))
route("delete-note", OWNER, lambda t: post(mara(t)))
route("handout-form", PLAYERS, lambda t: get(mara(t)))
route("attach-handout", PLAYERS, lambda t: post(mara(t), picture=upload(picture())))
route("remove-handout", PLAYERS, lambda t: post(illustrated(t)[0]))
route("handout", PARTY, lambda t: get(*illustrated(t)))


@route("edit-note", PLAYERS)
def _(t):
    fields = {"kind": ("note", "person"), "aliases": ("", "Ma")}
    return post(mara(t), **edit(text=("", "Rows."), **fields))


route("closing-evening", GM, lambda t: get())
route("close-evening", GM, lambda t: post(title="Ford", notes="Wet.", recap="A", date="2026-03-01"))
route("evening", PARTY, lambda t: get(close(t).id))
route("recap", PARTY, lambda t: get(close(t, notes="Mara waved.").id))
route("evening-form", GM, lambda t: get(close(t).id))
route("reopen-evening", GM, lambda t: post(close(t).id))
route("end-recap-link", GM, lambda t: post(close(t).id), lasting=A_LINK)
route("recap-link", ANYONE, lambda t: get(link_of(close(t)).secret), outside=True)


@route("edit-evening", GM)
def _(t):
    fields = edit(notes=("", "Wet boots."), recap=("A", "B"), date=("2026-03-01", "2026-03-02"))
    return post(close(t, recap="A").id, **fields)


@route("share-recap", GM, lasting=A_LINK)
def _(t):
    link_of(evening := close(t)).delete()
    return post(evening.id)


route("dismiss-welcome", READERS, lambda t: post())


@route("welcome", READERS)
def _(t):
    assert t.gm and t.owner and t.other and t.reader and t.sheet_reader
    t.gm.do("damage", t.hero, amount=3)
    close(t)
    missed = {"missed_since": timezone.now(), "missed_until": t.campaign.revision}
    Grant.objects.filter(link__campaign_id=t.id).update(seen_revision=1, **missed)
    return get()
