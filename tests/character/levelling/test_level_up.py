from campaigns.web.routes import to
from sheets.models import ClassRow
from tests.campaigns.journal.repeating import repeated
from tests.character.characters.routes import class_id


def maximum(table):
    return table.sheet().derived.max_hp.value


def test_a_level_adds_the_average_with_con_and_tough_and_resets_nothing(table):
    table.set(tough=True, hp=20, pact_slots_used=1, slots_used={"1": 1})
    table.write(lambda scene: ClassRow.objects.update(hit_dice_spent=2))
    table.owner.do("level-up", table.hero, level=5, class_id=class_id(table))
    assert "Maximum HP: 54 → 64 (6 for the d10)." in table.said()
    character = table.sheet().character
    assert (maximum(table), character.vitals.hp, character.classes[0].hit_dice_spent) == (64, 20, 2)
    assert (character.slots_used, character.pact_slots_used) == ({1: 1}, 1)


def test_a_rolled_level_with_a_higher_con_carries_through_all_levels(table):
    choice = {"class_id": class_id(table), "rolled": "true", "first": "con", "second": "con"}
    assert table.owner.tap("level-up", table.hero, level=5, **choice)["Haversack-Outcome"] == "ask"
    assert table.sheet().derived.level == 5
    table.owner.do("level-up", table.hero, level=5, **choice, **{"die.hit-die": 9})
    assert maximum(table) == 44 + 5 + 9 + 3


def test_the_preview_shows_before_and_after_and_saves_nothing(table):
    before = table.rows()
    path, data = to(table.id, "level-up", table.hero), {"level": 5, "name": "Wizard"}
    shown = table.owner.send(path, data, **{"Haversack-Preview": "1"}).text
    for line in (
        "level 6: Wizard 1",
        "by level: now 2.",
        "Arcane Recovery: 1 available.",
        "Arcane Recovery.",
        "44 → 50",
    ):
        assert line in shown
    assert table.rows() == before


def test_two_people_levelling_one_character_give_one_level(table):
    table.gm.do("level-up", table.hero, level=5, class_id=class_id(table))
    repeated(table.owner, "level-up", table.hero, level=5, class_id=class_id(table))
    said = table.owner.refused("level-up", table.hero, level=4, class_id=class_id(table))
    assert "level 6 by now" in said


def test_there_is_no_level_past_20(table):
    table.owner.do("add-class", table.hero, name="Rogue", level=15)
    said = table.owner.refused("level-up", table.hero, level=20, class_id=class_id(table))
    assert "20 levels at most" in said


def test_xp_add_up_and_say_when_a_level_is_due(table):
    table.owner.do("gain-xp", table.hero, amount=13_999)
    assert "enough" not in table.said()
    table.gm.do("gain-xp", table.hero, amount=1)
    assert table.said() == "Hilda: XP 13999 → 14000. That is enough for level 6."
