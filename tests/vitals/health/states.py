"""Ways to put the standing cast into a fight."""

from sheets.models import ClassRow
from sheets.table.demo.cast import thing


def down(rounds):
    return {"hp": 0, "life": "dying", "rounds_down": rounds, "death_saves_owed": rounds}


def death_saves(holder_id, *faces):
    return {f"die.death.{holder_id}": list(faces)}


def make_caster(table, casting="full"):
    """Level 5 with WIS 16: spell save DC 14."""
    rows = ClassRow.objects.filter(holder_id=table.hero)
    table.write(lambda scene: rows.update(casting=casting, spell_ability="wis"))
    table.set(score_wis=16)


def make_healer(table):
    make_caster(table)
    table.give(table.hero, thing("healers-kit"), thing("potion-of-healing", 2))


def asked(reply):
    assert reply["Haversack-Outcome"] == "ask", reply.text
    return reply.text
