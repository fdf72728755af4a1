from django.urls import path

from sheets.core.urls import HOLDER
from sheets.table.chronicle import pages, searching, welcome
from sheets.table.chronicle.evenings import sharing
from sheets.table.chronicle.evenings import views as evenings
from sheets.table.chronicle.notes import handouts
from sheets.table.chronicle.notes import views as notes

NOTE = "note/<id:note_id>/"
EVENING = "evening/<id:evening_id>/"

urlpatterns = [
    path("chronicle/", pages.show, name="chronicle"),
    path("chronicle/print/", pages.on_paper, name="print-chronicle"),
    path("chronicle.md", pages.as_markdown, name="export-chronicle"),
    path(HOLDER + "mentions/", pages.mentions, name="mentions"),
    path("search/", searching.search, name="search"),
    path("note/new/", notes.new, name="new-note"),
    path("note/write/", notes.write, name="write-note"),
    path(NOTE, notes.show, name="note"),
    path(NOTE + "form/", notes.edit_form, name="note-form"),
    path(NOTE + "edit/", notes.edit, name="edit-note"),
    path(NOTE + "state/", notes.move_quest, name="move-quest"),
    path(NOTE + "audience/", notes.address, name="address-note"),
    path(NOTE + "delete/", notes.delete, name="delete-note"),
    path(NOTE + "picture/", handouts.form, name="handout-form"),
    path(NOTE + "picture/attach/", handouts.attach, name="attach-handout"),
    path(NOTE + "picture/remove/", handouts.detach, name="remove-handout"),
    path(NOTE + "picture/<id:picture_id>.webp", handouts.show, name="handout"),
    path("evening/new/", evenings.closing, name="closing-evening"),
    path("evening/close/", evenings.close, name="close-evening"),
    path(EVENING, evenings.show_log, name="evening"),
    path(EVENING + "recap/", evenings.show_recap, name="recap"),
    path(EVENING + "form/", evenings.correcting, name="evening-form"),
    path(EVENING + "edit/", evenings.edit, name="edit-evening"),
    path(EVENING + "reopen/", evenings.reopen, name="reopen-evening"),
    path(EVENING + "link/", sharing.make, name="share-recap"),
    path(EVENING + "link/end/", sharing.end, name="end-recap-link"),
    path("seen/", welcome.seen, name="seen"),
    path("welcome/", welcome.show, name="welcome"),
    path("welcome/dismiss/", welcome.dismiss, name="dismiss-welcome"),
]

# Outside any campaign. Like every link it begins with /l/, which keeps it out of the log.
entrances = [path("l/<str:secret>/recap/", sharing.show, name="recap-link")]
