from contextlib import AbstractContextManager
from typing import Any

from django.http import HttpResponse

from campaigns import access
from campaigns.access import Right
from campaigns.journal.differences import confined_to
from campaigns.scene import Scene
from campaigns.web.pages import Visit, page
from campaigns.web.panels import Page, Panel
from campaigns.web.routes import to
from campaigns.web.taps import Tap, action
from rules.phrases import Phrase, Refusal
from sheets.core.soundness import check_note_count
from sheets.models.chronicle import Note, NoteKind
from sheets.table.chronicle.merging import merged_edits, tell_merge
from sheets.table.chronicle.names import Names, names_of
from sheets.table.chronicle.notes import forms
from sheets.table.chronicle.reading import (
    Chronicle,
    notes_for,
    open_note,
    plain,
    secret_of,
    written_on,
)

TITLE_FROM_TEXT = 60  # characters
_MENTIONS = "table/chronicle/_mentions.html"


@page(Right.SEE_PARTY)
def show(visit: Visit, note_id: str) -> Page:
    if visit.request.htmx and not notes_for(visit).filter(pk=note_id).exists():
        # An open page stays, since someone may be typing in its dialog.
        gone = [Panel("table/chronicle/_note.html", {}), Panel(_MENTIONS, {})]
        return Page("table/chronicle/page.html", {}, {"main": gone})
    note, chronicle = open_note(visit, note_id), Chronicle(visit)
    context = {
        "id": note.id,
        "kind": note.kind,
        "title": note.title,
        "aliases": names_of(note)[1:],
        "html": chronicle.html(note.text, own=note.id),
        "state": note.state if note.kind == NoteKind.QUEST else "",
        "states": [value for value, _label in forms.STATES],
        "secret": secret_of(note),
        "picture": note.picture_id,
        "can_edit": visit.has(Right.PLAY),
        "keeps": access.keeps(visit.actor, note.author_id),
    }
    mentions = Panel(_MENTIONS, {"rows": chronicle.mentioning(note.id)})
    panels = {"main": [Panel("table/chronicle/_note.html", context), mentions]}
    return Page("table/chronicle/page.html", {"title": note.title}, panels)


@page(Right.PLAY)
def new(visit: Visit) -> HttpResponse:
    initial = {"title": visit.query.get("title", ""), "kind": visit.query.get("kind")}
    if initial["kind"] not in list(NoteKind):
        initial["kind"] = NoteKind.NOTE
    form = forms.NewNoteForm(initial=initial)
    form.fields["text"].widget.attrs["autofocus"] = True
    return visit.render("table/chronicle/_new_note.html", {"form": form})


@action(Right.PLAY, "chronicle.write")
def write(tap: Tap) -> None:
    _add(tap, tap.read(forms.NewNoteForm))


def _add(tap: Tap, data: dict[str, Any]) -> None:
    title = data["title"] or _title_from(data["text"])
    if not title:
        tap.feedback.bad_fields.append("text")
        raise Refusal("note.empty")
    tap.audience = tap.actor.id if data["secret"] else access.EVERYONE
    _make_room(tap, tap.audience)
    note = Note(
        campaign=tap.campaign,
        kind=data["kind"] or NoteKind.NOTE.value,
        title=title,
        text=data["text"],
        audience=tap.audience,
        author_id=tap.actor.id,
    )
    with _only(note):
        note.save(force_insert=True)
    tap.say(Phrase("note.written", kind=Phrase(f"note.kind.{note.kind}"), title=title))


def _title_from(text: str) -> str:
    line = " ".join(plain(text).strip().partition("\n")[0].split())
    if len(line) <= TITLE_FROM_TEXT:
        return line
    return line[:TITLE_FROM_TEXT].rsplit(" ", 1)[0] + " …"


@page(Right.PLAY)
def edit_form(visit: Visit, note_id: str) -> HttpResponse:
    note = open_note(visit, note_id)
    context = {"note": note, "form": forms.NoteForm(initial=_current(note))}
    return visit.render("table/chronicle/_edit_note.html", context)


@action(Right.PLAY, "chronicle.edit")
def edit(tap: Tap, note_id: str) -> None:
    if "text" in tap.data and not notes_for(tap).filter(pk=note_id).exists():
        if "anew" in tap.data:
            # Whom the lost note was for is no longer known.
            _add(tap, tap.read(forms.NewNoteForm) | {"secret": True})
            return
        tap.offer(Phrase("note.offer_anew"), anew="on")
    note = open_to_change(tap, note_id)
    edits = merged_edits(tap, forms.NoteForm, _current(note), "text")
    if edits.get("kind") == "":
        del edits["kind"]
    if not edits:
        return
    tap.say(Phrase("note.edited", title=edits.get("title", note.title)))
    tell_merge(tap, edits, "text")
    if "title" in edits and _is_called_by_its_title(tap, note):
        aliases = "; ".join(filter(None, [edits.get("aliases", note.aliases), note.title]))
        if len(aliases) <= forms.MOST_ALIASES:
            edits["aliases"] = aliases
            tap.say(Phrase("note.old_title_kept", title=note.title))
    store(note, edits)


def _current(note: Note) -> dict[str, Any]:
    return {name: getattr(note, name) for name in forms.NoteForm.base_fields}


def _is_called_by_its_title(tap: Tap, note: Note) -> bool:
    """Only by texts that all of its readers see, or the entry would hint at a secret one."""
    chronicle, seen = Chronicle(tap), (access.EVERYONE, note.audience)
    texts = [each.text for each in chronicle.notes if each.id != note.id and each.audience in seen]
    by_title = Names(tap, [Note(id=note.id, title=note.title)], ())
    texts += map(written_on, chronicle.evenings)
    return any(by_title.mentions(text, note.id) for text in texts)


@action(Right.PLAY, "chronicle.move_quest")
def move_quest(tap: Tap, note_id: str) -> None:
    note, state = open_to_change(tap, note_id), tap.read(forms.StateForm)["state"]
    if note.kind != NoteKind.QUEST:
        raise Refusal("quest.is_none", title=note.title)
    if state != note.state:
        store(note, {"state": state})
        tap.say(Phrase(f"quest.now_{state}", title=note.title))


@action(Right.PLAY, "chronicle.address")
def address(tap: Tap, note_id: str) -> None:
    """Never part of an edit, whose entry would then hold the text as it was while secret."""
    note = _open_own(tap, note_id)
    tap.audience = tap.actor.id if tap.read(forms.AudienceForm)["secret"] else access.EVERYONE
    if tap.audience != note.audience:
        _make_room(tap, tap.audience)
        store(note, {"audience": tap.audience})
        tap.say(Phrase("note.hidden" if tap.audience else "note.revealed", title=note.title))


@action(Right.PLAY, "chronicle.delete")
def delete(tap: Tap, note_id: str) -> None:
    note = _open_own(tap, note_id)
    tap.say(Phrase("note.deleted", title=note.title))
    with _only(note):
        note.delete()
    tap.goes_to = to(tap.campaign.id, "chronicle")


def open_to_change(scene: Scene, note_id: str) -> Note:
    """The entry is for those whom the note is for."""
    note = open_note(scene, note_id)
    scene.audience = note.audience
    return note


def _open_own(scene: Scene, note_id: str) -> Note:
    note = open_to_change(scene, note_id)
    if not access.keeps(scene.actor, note.author_id):
        raise Refusal("access.not_your_note")
    return note


def store(note: Note, values: dict[str, Any]) -> None:
    with _only(note):
        note.store(values)


def _only(note: Note) -> AbstractContextManager[None]:
    """Spares the journal every other note's text."""
    return confined_to(Note, [note.id])


def _make_room(scene: Scene, audience: str) -> None:
    check_note_count(Note.objects.filter(campaign=scene.campaign, audience=audience).count() + 1)
