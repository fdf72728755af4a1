from rules.features import counters_of
from rules.senses import senses_of
from sheets.core.loader import load_party
from sheets.table.demo.actions import make_demo


def test_the_demo_party_shows_every_part_of_the_sheet(db):
    party = load_party(make_demo().campaign)
    tim, wenna, _orrak, _ysolde, fenn = sheets = [party[pk] for pk in party.characters]
    assert (tim.carrying.used.value, tim.carrying.limit.value) == (2800, 28)
    assert all(counters_of(each.derived) for each in sheets if each is not wenna)
    assert all(each.record.background and each.record.xp for each in sheets)
    assert tim.record.portrait and tim.record.inspiration
    assert [each.notes for each in wenna.character.features if each.key == "favored-enemy"] == [
        "Undead"
    ]
    assert fenn.derived.scores["str"].value == 19
    assert fenn.derived.conditions and senses_of(fenn.character)
