from sheets.core.saving import add_holder
from sheets.models import HolderKind
from tests.exchange.exports.files import SECRET_NOTE, furnish


def test_the_printed_sheet_shows_worked_out_numbers_and_stowed_things_but_no_private_note(table):
    text = furnish(table).owner.open("print-sheet", table.hero).text
    assert "0 / 44" in text
    assert "/21 Slots" in text
    assert "Signet ring" in text
    assert SECRET_NOTE not in text


def test_the_printed_party_leaves_out_the_retired_and_hidden_loot(table):
    table.set(table.friend, attendance="retired")
    table.write(lambda scene: add_holder(scene, HolderKind.HOARD, name="Lair", hidden=True))
    text = table.gm.open("print-party").text
    assert [name for name in ("Hilda", "Frode", "Lair") if name in text] == ["Hilda"]
