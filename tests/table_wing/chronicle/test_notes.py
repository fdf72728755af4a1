import json
import re
from io import BytesIO

import pytest
from PIL import Image

from campaigns.web.routes import to
from sheets.core import soundness
from sheets.models.chronicle import LONGEST_NOTE, Handout, Note
from sheets.table.chronicle.markup import to_html
from sheets.table.chronicle.notes import handouts
from tests.character.biography.routes import picture, upload
from tests.character.characters.routes import edit
from tests.exchange.exports.files import campaign_file, copy_of
from tests.table_wing.chronicle.writing import SECRETS, close, note, plant_secrets


def links(browser, note_id):
    written = re.search(r'class="written">(.*?)</div>', browser.open("note", note_id).text, re.S)
    return {name: href for href, name in re.findall(r'<a href="([^"]+)".*?>(.*?)</a>', written[1])}


def attach(browser, note_id, size=(40, 30)):
    browser.do("attach-handout", note_id, picture=upload(picture(size)))
    return Note.objects.get(pk=note_id).picture_id


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("**a** ~~b~~\nc", "<p><strong>a</strong> <s>b</s><br />\nc</p>"),
        ("a\n• b", "<p>a</p>\n<ul>\n<li>b</li>\n</ul>"),
        ("# a", '<p class="heading">a</p>'),
        ("<img src=x onerror=y>", "<p>&lt;img src=x onerror=y&gt;</p>"),
        ("[a](javascript:b) [c](/l/d)", "<p>[a](javascript:b) [c](/l/d)</p>"),
        ("![a](https://b.example/c)", '<p>!<a href="https://b.example/c">a</a></p>'),
    ],
)
def test_markdown_is_light_and_html_stays_text(text, html):
    assert to_html(text).strip() == html


def test_names_lead_to_notes_characters_and_items_which_show_what_mentions_them(table):
    mara, ford = note(table.gm, "Mara"), note(table.gm, "Mara's ford")
    text = "Mara took Hildas [[langschwert]] to Mara's ford, not Marathon. `Frode` [[<b>Elm]]"
    story = note(table.owner, "Theft", text)
    close(table, notes="We met Mara.")
    assert links(table.other, story) == {
        "Mara": to(table.id, "note", mara),
        "Hildas": to(table.id, "sheet", table.hero),
        "langschwert": to(table.id, "sheet", table.hero),
        "Mara's ford": to(table.id, "note", ford),
        "&lt;b&gt;Elm": to(table.id, "new-note") + "?title=%3Cb%3EElm",
    }
    about_mara = table.reader.open("note", mara).text
    assert "Theft" in about_mara and "The ford" in about_mara
    assert "Theft" in table.other.open("holder", table.hero).text
    assert "Theft" in table.other.open("item", table.hero, table.item("longsword")).text
    assert "Theft" not in table.other.open("item", table.hero, table.item("torch")).text
    assert "Theft" not in table.sheet_reader.open("item", table.hero, table.item("longsword")).text


def test_a_renamed_note_is_still_found_by_the_name_that_others_use(table):
    mara, story = note(table.gm, "Mara"), note(table.gm, "Theft", "Mara did it.")
    table.owner.do("edit-note", mara, **edit(title=("Mara", "The ferrywoman")))
    table.owner.do("edit-note", story, **edit(title=("Theft", "Robbery")))
    assert links(table.owner, story) == {"Mara": to(table.id, "note", mara)}
    assert Note.objects.get(pk=story).aliases == ""


def test_a_note_without_a_title_takes_its_first_line(table):
    table.owner.do("write-note", text="**The key** is under [[Mara]]'s mat\nand more")
    assert Note.objects.get().title == "The key is under Mara's mat"
    assert "a text or a title" in table.owner.refused("write-note", text=" ")


def test_a_list_parts_a_notes_lines_and_does_not_repeat_its_title(table):
    table.owner.do("write-note", text="The **inn**\nSix beds.\n\n- No ale\n- Arrows")
    for reply in (table.gm.open("chronicle"), table.gm.open("search", q="beds")):
        assert "<small>Six beds. No ale · Arrows</small>" in reply.text


def test_two_who_edit_one_note_both_keep_their_text(table):
    base = "Rows the ferry.\r\nTall."
    mara = note(table.gm, "Mara", base)
    table.owner.do("edit-note", mara, **edit(text=(base, f"{base}\r\nOwes us.")))
    assert "both changes" not in table.said()
    table.other.do("edit-note", mara, **edit(text=(base, "Rows the old ferry.\r\nTall.\r\nLies.")))
    assert "both changes" in table.said()
    assert Note.objects.get().text == "Rows the old ferry.\nTall.\nOwes us.\nLies."
    long = edit(text=(base, base + "x" * (LONGEST_NOTE - len(base))))
    assert "Shorten your part" in table.gm.refused("edit-note", mara, **long)


def test_who_edits_a_note_that_is_deleted_meanwhile_stays_on_the_page_and_keeps_the_text(table):
    mara = note(table.gm, "Mara")
    table.gm.do("delete-note", mara)
    typed = edit(text=("", "She lies."))
    here = {"HX-Current-URL": f"http://testserver{to(table.id, 'note', mara)}"}
    reply = table.owner.send(to(table.id, "edit-note", mara), typed, **here)
    assert "HX-Redirect" not in reply
    assert "deleted or hidden" in reply.text and 'data-again="anew=on"' in reply.text
    table.owner.do("edit-note", mara, anew="on", **typed)
    kept = Note.objects.get()
    assert (kept.text, kept.audience) == ("She lies.", table.owner_link.player_id)


@pytest.mark.parametrize("writer", SECRETS)
def test_a_secret_note_is_not_there_for_anyone_else_until_it_is_revealed(table, writer):
    secret, own = plant_secrets(table)[writer], getattr(table, writer)
    shown = attach(own, secret)
    story = note(table.other, "Rumour", f"[[{SECRETS[writer]}]]")
    page = to(table.id, "note", secret)
    assert page in links(own, story).values()
    for other in {table.gm, table.owner, table.other} - {own}:
        assert page not in links(other, story).values()
        for name, *args in (["note"], ["note-form"], ["handout-form"], ["handout", shown]):
            assert other.open(name, secret, *args).status_code == 404
        for name in ("edit-note", "move-quest", "address-note", "delete-note", "remove-handout"):
            assert other.tap(name, secret).status_code == 404
    own.do("address-note", secret)
    assert page in links(table.other, story).values()
    assert table.other.open("handout", secret, shown).status_code == 200


def test_a_secret_notes_mentions_are_shown_to_its_writer_alone(table):
    plant_secrets(table)
    places = [
        ("note", note(table.other, "Mara")),
        ("holder", table.hero),
        ("mentions", table.hero),
        ("item", table.hero, table.item("longsword")),
    ]
    for who in ("gm", "owner", "other", "reader"):
        for place in places:
            text = getattr(table, who).open(*place).text
            seen = {writer for writer, secret in SECRETS.items() if secret in text}
            assert seen == {who} & SECRETS.keys(), (who, place)


def test_what_a_private_note_said_before_it_was_shared_is_in_no_export(table):
    secret = note(table.owner, "Plan", "Rob Frode.", secret="on")
    attach(table.owner, secret)
    table.owner.do("edit-note", secret, **edit(text=("Rob Frode.", "Help Frode.")))
    attach(table.owner, secret, (8, 8))
    assert campaign_file(table)["tables"]["sheets.handout"] == []
    assert "Help Frode." in table.owner.open("export-chronicle").text
    table.owner.do("address-note", secret)
    file = campaign_file(table)
    assert "Rob Frode" not in json.dumps(file)
    copy = copy_of(file)
    (kept,) = Note.objects.filter(campaign_id=copy.id)
    assert (kept.text, Handout.objects.filter(campaign_id=copy.id).count()) == ("Help Frode.", 1)
    assert Image.open(BytesIO(copy.gm.open("handout", kept.id, kept.picture_id).content)).width == 8


def test_no_undo_reaches_into_a_note_that_is_private_by_now(table):
    mara = note(table.owner, "Mara")
    edited = table.other.do("edit-note", mara, **edit(text=("", "Rows.")))
    table.owner.do("address-note", mara, secret="on")
    assert "secret by now" in table.gm.refused("undo", revision=edited.revision)


def test_no_redo_shows_what_was_written_in_private_since(table):
    plan = note(table.owner, "Plan", secret="on")
    table.owner.do("address-note", plan)
    taken_back = table.owner.do("undo")
    table.owner.do("edit-note", plan, **edit(text=("", "Rob Frode.")))
    assert "secret by now" in table.gm.refused("undo", revision=taken_back.revision)
    assert "A later change is in the way" in table.owner.refused(
        "undo", revision=taken_back.revision
    )


def test_only_its_writer_can_show_a_private_note_again_whose_showing_was_undone(table):
    plan = note(table.owner, "Plan", secret="on")
    table.owner.do("address-note", plan)
    taken_back = table.owner.do("undo").revision
    assert "secret by now" in table.gm.refused("undo", revision=taken_back, overrule="on")
    table.owner.do("undo", revision=taken_back)
    assert table.gm.open("note", plan).status_code == 200


@pytest.mark.parametrize("writer", SECRETS)
def test_of_a_note_that_was_shown_and_hidden_again_only_what_was_shown_is_told(table, writer):
    own = getattr(table, writer)
    plan = note(own, "Veiled plan", "Veiled words", kind="quest", secret="on")
    own.do("move-quest", plan, state="failed")
    own.do("undo", revision=own.do("undo").revision)
    own.do("edit-note", plan, **edit(title=("Veiled plan", "Plan"), text=("Veiled words", "Words")))
    own.do("address-note", plan)
    own.do("address-note", plan, secret="on")
    own.do("edit-note", plan, **edit(title=("Plan", "Veiled again")))
    evening = close(table)
    for other in {table.gm, table.owner, table.reader} - {own}:
        replies = [
            *map(other.open, ("history", "chronicle", "export-chronicle")),
            other.open("evening", evening.id),
            other.open("news", after=0),
            other.open("search", q="e"),
        ]
        if other is table.gm:
            replies.append(other.open("export-campaign"))
        assert {reply.status_code for reply in replies} == {200}
        texts = [reply.getvalue().decode() for reply in replies]
        assert "can now read “Plan”" in texts[0]
        assert not [text for text in texts if "Veiled" in text]


def test_paper_holds_secrets_only_when_asked(table):
    plant_secrets(table)
    assert SECRETS["gm"] not in table.gm.open("print-chronicle").text
    assert SECRETS["gm"] in table.gm.open("print-chronicle", secrets=1).text


def test_paper_and_the_file_have_a_notes_further_names(table):
    table.gm.do("edit-note", note(table.gm, "Mara"), **edit(aliases=("", "The eel; Auntie")))
    for name in ("print-chronicle", "export-chronicle"):
        assert "The eel, Auntie" in table.reader.open(name).text


def test_a_handout_is_shrunk_and_old_ones_make_room(table, monkeypatch):
    monkeypatch.setattr(handouts, "MOST_KEPT", 1)
    plan, other = note(table.gm, "Map"), note(table.gm, "Letter")
    attach(table.gm, plan)
    reply = table.owner.open("handout", plan, attach(table.gm, plan, (2048, 100)))
    assert (Image.open(BytesIO(reply.content)).size, Handout.objects.count()) == ((1024, 50), 1)
    refused = table.gm.refused
    assert "1 pictures at most" in refused("attach-handout", other, picture=upload(picture()))
    assert "not a picture" in refused("attach-handout", plan, picture=upload(b"<svg/>"))


def test_each_audience_has_its_own_limit_which_undo_keeps_too(table, monkeypatch):
    monkeypatch.setattr(soundness, "MOST_NOTES", 1)
    deleted = table.gm.do("delete-note", note(table.gm, "First"))
    note(table.gm, "Second")
    secret = note(table.gm, "Third", secret="on")
    assert "room for 1" in table.owner.refused("write-note", title="Fourth")
    assert "room for 1" in table.gm.refused("address-note", secret)
    assert "room for 1" in table.gm.refused("undo", revision=deleted.revision)
