"""Damage to a monster or a group of minions, and who hears what of it."""

from collections import Counter
from collections.abc import Sequence

from campaigns.scene import Scene
from rules.bestiary import harming, using
from rules.bestiary.harming import Blow
from rules.forms import POLYMORPH
from rules.minions import Source
from rules.monsters import Health
from rules.phrases import Phrase
from sheets.combat.encounters.fights import health_of
from sheets.combat.running.actions import end_for_everyone
from sheets.combat.running.monsters import details_of, effects_on
from sheets.combat.running.rows import rows_of
from sheets.core.monster_names import monster_label
from sheets.models.encounters import Combatant


def deal_blows(
    scene: Scene, row: Combatant, blows: Sequence[Blow], source: Source, in_reach: int = 1
) -> None:
    """Players hear what was rolled, how it seems to take that, and who falls.

    What resistances leave, and the chain that would give away a minion's HP, are the GM's.
    """
    on_it, name = effects_on(row), monster_label(row)
    left = [harming.taken(on_it, each) for each in blows]
    rolled, taken = [each.amount for each in blows], [sum(each.values()) for each in left]
    health, kills = health_of(row).hurt(taken, source, in_reach)
    if row.true_form and health.defeated:
        scene.say(Phrase("monster.struck", name=name, amount=sum(rolled)), gm_only=row.hidden)
        _lose_the_form(scene, row, sum(taken) - health_of(row).hp, source)
        return
    if row.minions:
        amounts = rolled[0] if len(rolled) == 1 else _in_blows(rolled)
        told = [Phrase("monster.minions_hurt", name=name, amount=amounts, count=kills.killed)]
    elif rolled == taken:
        code = "monster.falls" if health.defeated else "monster.hurt"
        told = [Phrase(code, name=name, amount=sum(rolled))]
    else:
        code = "monster.struck_down" if health.defeated else "monster.struck"
        told = [Phrase(code, name=name, amount=sum(rolled))]
    for phrase in (*told, *harming.seen(on_it, blows)):
        scene.say(phrase, gm_only=row.hidden)
    if rolled != taken:
        scene.say(Phrase("monster.takes", amount=sum(taken)), gm_only=True)
    if row.minions:
        scene.say(kills.told, gm_only=True)
    if any(each.get(kind) for each in left for kind in details_of(row).regeneration_stops):
        row.store({"spent": {**row.spent, using.HALTED: 1}})
    save_health(scene, row, health)


def harm(
    scene: Scene, row: Combatant, blows: Sequence[int], source: Source, in_reach: int = 1
) -> None:
    """Deals blows whose damage has no type."""
    deal_blows(scene, row, [Blow(((amount, ""),)) for amount in blows], source, in_reach)


def _lose_the_form(scene: Scene, row: Combatant, left_over: int, source: Source) -> None:
    """The spell ends, and the rest of the damage is the monster's own."""
    body = row.true_form or {}
    scene.say(Phrase("shape.left", name=monster_label(row)), gm_only=row.hidden)
    for each in rows_of(scene.campaign.id).filter(combatant=row):
        if each.effect.get("key") == POLYMORPH:
            end_for_everyone(scene, each)
    row.store({**body, "true_form": None})
    if left_over:
        harm(scene, row, [left_over], source)


def _in_blows(amounts: Sequence[int]) -> str:
    """As in "2 × 8"."""
    return " + ".join(
        f"{n} × {each}" if n > 1 else str(each) for each, n in Counter(amounts).items()
    )


def save_health(scene: Scene, row: Combatant, health: Health) -> None:
    row.store({"wounds": health.wounds, "fallen": health.fallen})
    if row.minions:
        scene.say(Phrase("monster.standing", left=health.standing, of=row.minions), gm_only=True)
    else:
        scene.say(Phrase("monster.hp_left", left=health.hp, of=row.max_hp), gm_only=True)
