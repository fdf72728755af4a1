from rules import spells
from rules.spells import KnownSpell
from sheets.combat.spells.actions import learn
from sheets.models.spells import SpellRow
from tests.combat.encounters.fights import row


def learned(table, key):
    """The id of a spell that the hero now knows: DC 11 and +3 to attack."""
    table.write(lambda scene: learn(table.sheet().row, [KnownSpell(spells.find(key))]))
    return SpellRow.objects.get(holder_id=table.hero, key=key).id


def counts(table, **by_name):
    return {f"count.{row(table, name).id}": count for name, count in by_name.items()}


def punch(table, name, face):
    """An unarmed strike: +6, for 4 damage."""
    return {"means": "unarmed", "target": row(table, name).id, "die.attack": face}
