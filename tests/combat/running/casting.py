"""Effects at the test table."""

import re

from django.utils.html import strip_tags

from rules import creation
from rules.character import Ability
from sheets.combat.spells.book import spells_of
from sheets.core.hooks import after_classes
from sheets.models.effects import RunningEffect
from tests.combat.encounters.fights import row
from tests.combat.spells.casters import knows, train
from tests.table import squeezed


def become(table, **classes):
    """With the features of these classes."""
    train(table, **classes)
    table.write(lambda scene: after_classes(scene, table.hero))


def feature(table, key):
    return next(each.id for each in table.sheet().character.features if each.key == key)


def rage(table):
    return table.owner.do("use-feature", table.hero, feature(table, "rage"))


def spell(table, key):
    """Known to the hero, who becomes a cleric 9 with WIS 18 and DC 16 if they were no caster."""
    if not table.sheet().derived.casters:
        train(table, cleric=9)
        table.set(score_wis=18)
    known = {each.spell.key: each.id for each in spells_of(table.hero)}
    return known.get(key) or knows(table, key)


def cast(table, key, *on, **data):
    return table.owner.do("cast-spell", table.hero, spell(table, key), on=list(on), **data)


def at(table, key, *faces, **counts):
    """The fields of the spell's dialog for these monsters, with the d20 for each."""
    return {
        "means": spell(table, key),
        **{f"count.{row(table, name).id}": count for name, count in counts.items()},
        **{f"die.spell.{number}": face for number, face in enumerate(faces, 1)},
    }


def third(table, player="Vera"):
    scores = dict.fromkeys(Ability, 10)
    rogue = creation.new_character("Vex", "Human", [creation.class_level("Rogue", 3)], scores, 20)
    return table.join(player, rogue)[1]


def running(table, holder_id=None):
    """The name and the seconds left of each."""
    found = table.sheet(holder_id).character.running
    return [(each.effect.name, each.seconds_left) for each in found]


def on_monster(table, name):
    rows = RunningEffect.objects.filter(combatant=row(table, name)).order_by("position")
    return [(each.effect["name"], each.seconds_left) for each in rows]


def effect_id(table, holder_id=None):
    return table.sheet(holder_id).character.running[-1].id


def chips(html, testid="effect"):
    found = re.findall(f'data-testid="{testid}"[^>]*>(.*?)</button>', html, re.DOTALL)
    return [squeezed(strip_tags(each)).strip() for each in found]
