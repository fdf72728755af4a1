"""Casters at the test table."""

from rules import spells
from rules.spells import KnownSpell
from sheets.combat.spells.actions import learn
from sheets.combat.spells.book import spells_of
from sheets.core.saving import add_traits
from sheets.models import ClassRow
from tests.rules.heroes import levels


def train(table, **classes):
    """Replace the hero's classes."""

    def act(scene):
        ClassRow.objects.filter(holder_id=table.hero).delete()
        add_traits(row, ClassRow, levels(**classes))

    row = table.party().rows[table.hero]
    table.write(act)


def knows(table, key, **how):
    """The id of the spell, which the hero has just learned."""
    table.write(lambda scene: learn(table.sheet().row, [KnownSpell(spells.find(key), **how)]))
    return next(known.id for known in spells_of(table.hero) if known.spell.key == key)


def wizard_with(table, key, **how):
    """Level 5 with INT 18: spell attack +7, DC 15, and slots 4, 3 and 2."""
    train(table, wizard=5)
    table.set(score_int=18)
    return knows(table, key, **how)


def concentrating(table):
    table.owner.do("cast-spell", table.hero, wizard_with(table, "web"))
