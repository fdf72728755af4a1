"""From the monsters that a player has ticked to the damage and effects on them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from campaigns.access import Need
from campaigns.web.taps import Tap
from rules import opponents, spell_rolls
from rules.bestiary import harming
from rules.bestiary.harming import Blow
from rules.casting import Cast
from rules.character import Ability
from rules.effects import running
from rules.effects.model import Running
from rules.minions import Source
from rules.phrases import Phrase, Refusal
from rules.spells import Spell
from sheets.combat.attacks.actions import Strike
from sheets.combat.attacks.forcing import Target
from sheets.combat.encounters.fights import health_of
from sheets.combat.encounters.resisting import note_landing
from sheets.combat.encounters.wounds import deal_blows
from sheets.combat.running.monsters import details_of, effects_on, on_monsters
from sheets.combat.spells import effects
from sheets.combat.spells.lasting import leave_on
from sheets.combat.targets.forms import MOST_TARGETS
from sheets.core.holdings import Sheet
from sheets.core.monster_names import monster_label
from sheets.models.encounters import Combatant


def aimed_at(
    tap: Tap, rows: Mapping[str, Combatant], data: Mapping[str, Any], spell: Spell
) -> list[tuple[Combatant, Target]]:
    aimed, on_them = [], on_monsters(rows.values())
    for pk, row in rows.items():
        if count := data[f"count.{pk}"]:
            tap.require(Need.HELP, row)
            facts = frozenset([harming.SPELL] if spell.name else ())
            target = target_of(row, on_them[pk], facts, adjacent=not data.get("ranged"))
            aimed += [(row, each) for each in _targets(row, target, spell, count)]
    if not aimed:
        raise Refusal("aim.no_target")
    if len(aimed) > MOST_TARGETS:
        name = spell.label if spell.name else Phrase("roll.saving_attack")
        raise Refusal("spell.too_many_targets", name=name, most=MOST_TARGETS)
    return aimed


def resolve(
    tap: Tap,
    sheet: Sheet,
    spent: Cast,
    aimed: list[tuple[Combatant, Target]],
    data: Mapping[str, Any],
) -> None:
    # By identity, since two monsters may be alike in every figure.
    rows = {id(target): row for row, target in aimed}
    blows: dict[tuple[Combatant, Source], list[Blow]] = defaultdict(list)
    strikes = effects.aim(tap, sheet, spent, [target for _row, target in aimed])
    for strike in strikes:
        if strike.damage:
            source = spell_rolls.source_of(spent.spell, strike.outcome)
            blows[rows[id(strike.target)], source].append(strike.blow)
    for (row, source), amounts in blows.items():
        deal_blows(tap, row, amounts, source, data[f"count.{row.id}"])
    leave_on(tap, sheet, spent, [(rows[id(each.target)], each.outcome) for each in strikes])
    note_landings((rows[id(each.target)], each) for each in strikes)


def note_landings(strikes: Iterable[tuple[Combatant, Strike]]) -> None:
    for row, strike in strikes:
        if strike.target and strike.if_saved is not None:
            note_landing(row, strike.target.effects, strike.blow, strike.if_saved)


def target_of(
    row: Combatant, on_row: list[Running] | None, facts: frozenset[str], *, adjacent: bool
) -> Target:
    on_it = effects_on(row, on_row)
    return Target(
        monster_label(row),
        opponents.armor_class(on_it, row.ac),
        conditions=running.conditions_in(on_it),
        adjacent=adjacent,
        effects=on_it,
        monster=row,
        details=details_of(row),
        facts=facts,
    )


def _targets(row: Combatant, target: Target, spell: Spell, count: int) -> list[Target]:
    """An attack goes at one minion and carries over. Any other spell reaches each by itself."""
    if spell.save:
        target = target.saving(Ability(spell.save))
    count = 1 if spell.attack else min(count, health_of(row).standing)
    if count <= 1:
        return [target]
    return [
        replace(target, label=Phrase("spells.numbered", roll=target.label, number=n + 1, of=count))
        for n in range(count)
    ]
