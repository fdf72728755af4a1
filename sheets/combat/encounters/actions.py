"""Filling an encounter, and harming what is in it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from campaigns.scene import Scene
from rules import checks, turns
from rules.bestiary import harming, using
from rules.bestiary.harming import Blow
from rules.forms import POLYMORPH
from rules.minions import Source
from rules.monsters import Health, Monster
from rules.phrases import Phrase, Refusal
from sheets.combat.encounters import numbering
from sheets.combat.encounters.fights import Fight, health_of, place_of, stat_fields
from sheets.combat.running.actions import end_for_everyone
from sheets.combat.running.monsters import details_of, effects_on
from sheets.combat.running.rows import rows_of
from sheets.core.holdings import Sheet
from sheets.core.monster_names import monster_label
from sheets.core.riding import riding_on
from sheets.core.rolling import say_all, told_of
from sheets.models.encounters import Combatant, Encounter

MOST_ENCOUNTERS = 100
MOST_COMBATANTS = 60


def add_encounter(scene: Scene, name: str, name_de: str = "") -> Encounter:
    others = Encounter.objects.filter(campaign=scene.campaign)
    taken = list(others.values_list("position", flat=True))
    if len(taken) >= MOST_ENCOUNTERS:
        raise Refusal("encounter.too_many", most=MOST_ENCOUNTERS)
    return Encounter.objects.create(
        campaign=scene.campaign, name=name, name_de=name_de, position=max(taken, default=0) + 1
    )


def add_monsters(
    encounter: Encounter,
    monster: Monster,
    count: int = 1,
    *,
    minion_hp: int | None = None,
    unseen: bool = False,
) -> None:
    """With `minion_hp` they are one group of minions."""
    alike = Combatant.objects.filter(encounter=encounter, name=monster.name)
    numbers = [row.number or 1 for row in alike if bool(row.minions) == bool(minion_hp)]
    first, rows = max(numbers, default=0) + 1, 1 if minion_hp else count
    fields = stat_fields(monster) | {"unseen": unseen}
    if minion_hp:
        fields |= {"max_hp": minion_hp, "minions": count}
    wanted = range(first, first + rows) if numbers or rows > 1 else [0]
    known = numbering.known(encounter) if numbers else set()
    _append(encounter, [Combatant(number=number, **fields) for number in wanted])
    if numbers:
        numbering.renumber(alike.all(), known)


def add_characters(fight: Fight, sheets: Sequence[Sheet]) -> None:
    there = {row.holder_id for row in fight.rows.values()}
    # For those outside the order, a round is counted as it begins.
    counted = fight.encounter.round
    rows = [Combatant(holder=s.row, counted_round=counted) for s in sheets if s.id not in there]
    _append(fight.encounter, rows)


def _append(encounter: Encounter, rows: Sequence[Combatant]) -> None:
    taken = list(Combatant.objects.filter(encounter=encounter).values_list("position", flat=True))
    if len(taken) + len(rows) > MOST_COMBATANTS:
        raise Refusal("encounter.full", most=MOST_COMBATANTS)
    for position, row in enumerate(rows, start=max(taken, default=0) + 1):
        row.campaign_id, row.encounter, row.position = encounter.campaign_id, encounter, position
    Combatant.objects.bulk_create(rows)


def set_initiative(fight: Fight, row: Combatant, initiative: int | None) -> None:
    """Reinforcements whose place has passed wait for the next round. A slow player does not."""
    if fight.acting and row.initiative is None and not row.holder_id:
        place = replace(fight.place(row), initiative=initiative)
        if turns.comes_too_late(place, fight.place(fight.acting)):
            row.store({"last_round": fight.encounter.round})
    row.store({"initiative": initiative})


def awaiting_initiative(scene: Scene, sheet: Sheet) -> Combatant | None:
    """The character's place in the running encounter, if it still lacks their roll."""
    row = place_of(scene.campaign.id, sheet.id)
    return row if row and row.initiative is None else None


def roll_initiative(scene: Scene, sheet: Sheet, row: Combatant, name: str) -> None:
    with riding_on(scene, sheet) as riding:
        rolled = riding.roll(name, checks.initiative)
        row.store({"initiative": rolled.total})
        headline = Phrase("turn.initiative", name=sheet.label, total=rolled.total)
        say_all(scene, sheet, [headline, *told_of(rolled)])


def harm(
    scene: Scene, row: Combatant, blows: Sequence[int], source: Source, in_reach: int = 1
) -> None:
    """With damage of no type."""
    deal_blows(scene, row, [Blow(((amount, ""),)) for amount in blows], source, in_reach)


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
