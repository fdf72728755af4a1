"""Sheets as the first release stored them: unreviewed, with rows for the class features only."""

import pytest

from rules import attacks
from sheets.core.saving import add_rows
from sheets.models import AdjustmentRow, ClassRow, FeatureRow
from tests.character.characters.routes import class_id, edit
from tests.table import squeezed
from tests.table import thing as made


def numbers(table):
    derived = table.sheet().derived
    bow = attacks.attacks_of(derived)[0]
    return derived.max_hp.value, bow.test.bonus.value, bow.crit_from


def page(table, reader=None):
    return squeezed((reader or table.owner).open("sheet", table.hero).text)


@pytest.fixture
def old(table):
    def store(_scene):
        row = table.sheet().row
        ClassRow.objects.filter(holder=row).update(subclass="Champion")
        add_rows(row, FeatureRow, [{"name": "Fighting Style: Archery"}])
        add_rows(row, AdjustmentRow, [{"name": "Good eye", "target": "attack", "amount": 2}])

    table.give(table.hero, made("longbow", worn=True))
    table.write(store)
    table.set(reviewed=False, species="Hill Dwarf")
    return table


def test_the_numbers_stay_and_the_notice_says_what_would_change(old):
    assert numbers(old) == (44, 6, 20)
    shown = page(old)
    for text in ("Dwarven Toughness", "Stonecunning", "44 → 49", "Longbow, to hit: +6 → +8"):
        assert text in shown
    assert "Switch off: Good eye" in shown and "Keep as it is: Maximum HP 44" in shown
    assert 'data-testid="review"' not in page(old, old.sheet_reader)


def test_one_tap_applies_it_without_counting_twice_and_undo_takes_it_back(old):
    before, (typed,) = old.rows(), old.sheet().character.adjustments
    old.owner.do("apply-review", old.hero, off=typed.id, keep="max_hp")
    assert numbers(old) == (44, 6, 19) and 'data-testid="review"' not in page(old)
    assert "Stonecunning" in {each.name for each in old.sheet().character.features}
    assert "warhammer" in old.sheet().character.weapon_training
    old.owner.do("undo")
    assert old.rows() == before


def test_with_nothing_ticked_everything_adds_up_and_the_double_stays_in_sight(old):
    old.owner.do("apply-review", old.hero)
    assert numbers(old) == (49, 8, 19) and "44 → 49" in old.said()
    assert 'data-testid="counts-twice"' in page(old)
    old.owner.do("apply-review", old.hero, keep="max_hp")
    assert numbers(old) == (49, 8, 19)


def test_another_sheets_adjustment_cannot_be_switched_off_through_it(old):
    typed = {"name": "Luck", "target": "ac", "effect": "add", "amount": 1}
    old.other.do("add-adjustment", old.friend, **typed)
    old.owner.do("apply-review", old.hero, off=old.sheet(old.friend).character.adjustments[0].id)
    assert old.sheet(old.friend).character.adjustments[0].active


def test_what_is_added_meanwhile_waits_too_and_says_so(old):
    old.owner.do("add-feature", old.hero, name="Tough")
    assert "counts once the notice" in old.said()
    old.owner.do("level-up", old.hero, level=5, class_id=class_id(old))
    assert numbers(old) == (44 + 8, 6, 20)


def test_a_sheet_with_nothing_held_back_shows_no_notice_and_takes_tough_at_once(table):
    table.set(reviewed=False)
    assert 'data-testid="review"' not in page(table)
    table.owner.do("add-feature", table.hero, name="Tough")
    assert table.sheet().derived.max_hp.value == 54


def test_a_sheet_with_nothing_held_back_takes_a_subclass_at_once(table):
    table.set(reviewed=False)
    table.owner.do("edit-class", table.hero, class_id(table), **edit(subclass=("", "Champion")))
    assert numbers(table)[2] == 19
