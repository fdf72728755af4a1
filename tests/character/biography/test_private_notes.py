from campaigns.access import entries_for, host
from campaigns.models import Entry
from sheets.models import Holder
from tests.character.characters.routes import edit

SECRET = "I am the duke's heir"


def write(table, was="", now=SECRET):
    return table.owner.tap("edit-private-notes", table.hero, **edit(private=(was, now)))


def test_private_notes_show_to_their_owner_alone_not_even_to_a_borrower(table):
    write(table)
    lent = Holder.objects.filter(pk=table.hero)
    table.write(lambda scene: lent.update(borrower_id=table.other_link.player_id))
    assert "duke" in table.owner.open("sheet", table.hero).text
    for browser in (table.gm, table.other, table.reader, table.sheet_reader):
        page = browser.open("sheet", table.hero)
        assert page.status_code == 200
        assert "duke" not in page.text
    table.other.refused("edit-private-notes", table.hero, **edit(private=("", "Mine")))


def test_the_journal_holds_no_private_text_and_only_the_writer_sees_the_entry(table):
    write(table)
    assert "duke" not in str(list(Entry.objects.values()))
    assert table.last_entry.audience == table.owner_link.player_id
    assert table.last_entry not in entries_for(host(table.id))


def test_a_characters_next_owner_does_not_inherit_the_notes(table):
    write(table)
    given = Holder.objects.filter(pk=table.hero)
    table.write(lambda scene: given.update(owner_id=table.other_link.player_id))
    page = table.other.open("sheet", table.hero).text
    assert "Private notes" in page
    assert "duke" not in page


def test_a_second_device_with_older_notes_gets_a_conflict(table):
    write(table)
    assert write(table, "", "From my phone").status_code == 409
    assert write(table, SECRET, "From my phone").status_code == 200
    assert "From my phone" in table.owner.open("sheet", table.hero).text


def test_shared_notes_show_to_readers_and_keep_their_lines(table):
    table.owner.do("edit-biography", table.hero, **edit(notes=("", "Owes\r\nmoney")))
    assert "Owes\nmoney" in table.sheet_reader.open("sheet", table.hero).text
