"""What a monster's turn gives back and takes: legendary actions, recharge, regeneration, acid."""

from collections.abc import Iterable

from campaigns.access import Right
from campaigns.scene import Scene
from campaigns.web.taps import Tap, action
from rules.bestiary import harming, using
from rules.bestiary.harming import Blow
from rules.effects.gathering import label_of
from rules.minions import Source
from rules.phrases import Phrase, Refusal
from sheets.combat.encounters.fights import (
    Fight,
    behind_the_screen,
    health_of,
    monster_from,
    open_monster,
)
from sheets.combat.encounters.wounds import deal_blows, save_health
from sheets.combat.running.actions import end as end_effect
from sheets.combat.running.monsters import details_of, on_monsters
from sheets.core.monster_names import monster_label
from sheets.core.rolling import roll_damage, roll_die
from sheets.models.encounters import Combatant


def begin(scene: Scene, row: Combatant) -> None:
    details, health, name = details_of(row), health_of(row), monster_label(row)
    if details.regeneration and health.wounds and not health.defeated:
        if amount := using.regenerated(details, row.spent):
            scene.say(Phrase("monster.regenerates", name=name), gm_only=row.hidden)
            save_health(scene, row, health.healed(amount))
        else:
            scene.say(Phrase("monster.halted", name=name), gm_only=True)
    row.store({"spent": using.as_its_turn_begins(row.spent)})


def end(scene: Scene, fight: Fight, ended: Iterable[Combatant]) -> None:
    """An effect with damage and no save deals it now. Any failed save is past turning round."""
    for row in fight.rows.values():
        row.store({"landed": None})
    monsters = [row for row in ended if not row.holder_id and not health_of(row).defeated]
    running = on_monsters(monsters)
    for row in monsters:
        for number, each in enumerate(running[row.id]):
            effect, what = each.effect, label_of(each.effect)
            if effect.damage and not effect.save:
                total, told = roll_damage(
                    scene, f"lingering.{row.id}.{number}", what, effect.damage
                )
                for phrase in (
                    Phrase("monster.lingers", what=what, name=monster_label(row)),
                    *told,
                ):
                    scene.say(phrase, gm_only=row.hidden)
                blow = Blow(((total, effect.damage_type),), frozenset([harming.SPELL]))
                deal_blows(scene, row, [blow], Source.OTHER)
                end_effect(scene, each.id)


@action(Right.RUN, "encounters.recharge")
def recharge(tap: Tap, combatant_id: str) -> None:
    behind_the_screen(tap)
    row = open_monster(tap, combatant_id)
    due = using.to_recharge(monster_from(row), row.spent)
    if not due:
        raise Refusal("monster.nothing_to_recharge")
    for number, use in enumerate(due):
        label = Phrase("monster.recharge_die", what=use.move.label)
        face = roll_die(tap, f"recharge.{number}", label, using.RECHARGE_DIE)
        row.store({"spent": using.recharge(row.spent, use, face)})
        code = "monster.not_recharged" if use.counter in row.spent else "monster.recharged"
        tap.say(Phrase(code, name=monster_label(row), what=use.move.label, face=face))


@action(Right.RUN, "encounters.refresh")
def refresh(tap: Tap, combatant_id: str) -> None:
    behind_the_screen(tap)
    row = open_monster(tap, combatant_id)
    if row.spent:
        tap.say(Phrase("monster.refreshed", name=monster_label(row)))
        row.store({"spent": {}})
