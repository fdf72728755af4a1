"""A monster's stat card, for the GM alone."""

from dataclasses import dataclass
from itertools import groupby
from typing import Any

from rules.abilities import ability_label
from rules.bestiary import describing, using
from rules.bestiary.model import Details, MoveKind
from rules.bestiary.using import Use
from rules.character import Ability
from rules.monsters import Monster
from rules.phrases import Phrase
from rules.sizes import Size
from rules.spells import level_label
from sheets.combat.encounters.fights import monster_from
from sheets.combat.encounters.options import MonsterOption, attacks_of, option_of
from sheets.models.encounters import Combatant


@dataclass(frozen=True)
class CardLine:
    option: MonsterOption
    playable: bool
    figures: list[Phrase]
    line: Phrase | None


def card_of(row: Combatant) -> dict[str, Any]:
    monster = monster_from(row)
    details = monster.whole
    kind = [Size(details.size).label] if details.size else []
    kind += [Phrase(f"creature.{details.type}")] if details.type else []
    minded = (details.resistances, details.immunities, details.vulnerabilities)
    return {
        "kind": kind,
        "challenge": details.challenge,
        "xp": details.xp,
        "scores": list(zip(map(ability_label, Ability), details.scores, strict=False)),
        "facts": [describing.of_saves(row.saves), *describing.facts(details)],
        "minds_types": any(minded) or bool(details.regeneration_stops),
        "sections": _sections(row, monster),
        "details": details,
        "legendary_left": using.left(details.legendary_actions, row.spent, using.LEGENDARY),
        "resistance_left": using.left(details.legendary_resistance, row.spent, using.RESISTANCE),
        "spells": _spells(row, monster, details),
        "spent": bool(row.spent),
    }


def _sections(row: Combatant, monster: Monster) -> list[tuple[str, list[CardLine]]]:
    def entry(option: MonsterOption, use: Use) -> CardLine:
        damage = use.strikes[0].damage if use.move.kind == MoveKind.HIT else ()
        figures = [*describing.of_damage(damage), *describing.of_move(use, row.spent)]
        return CardLine(option, use.calls or use.limited, figures, use.move.line)

    listed = [(option_of(row, monster, use), use) for use in using.moves_of(monster)]
    # Multiattacks, then the attacks, then the other actions.
    listed[:0] = attacks_of(row, monster)
    listed.sort(key=lambda each: not each[1].move.attacks or each[1].move.kind != MoveKind.ACTION)
    sections = {
        kind: [entry(o, use) for o, use in listed if use.move.kind in (kind, *more)]
        for kind, *more in (
            (MoveKind.ACTION, MoveKind.HIT),
            (MoveKind.LEGENDARY,),
            (MoveKind.REACTION,),
            (MoveKind.TRAIT,),
        )
    }
    return [(kind, entries) for kind, entries in sections.items() if entries]


def _spells(row: Combatant, monster: Monster, details: Details) -> list[dict[str, Any]]:
    """By what pays for them."""
    slots, groups = using.slots_left(details, row.spent), []
    uses = sorted((use for _spell, use in using.spells_of(details)), key=_paid_with)
    for (slot, daily), alike in groupby(uses, _paid_with):
        options = [(option_of(row, monster, use), use.calls or use.limited) for use in alike]
        title = level_label(slot) if slot else Phrase("monster.at_will")
        group: dict[str, Any] = {"title": Phrase("monster.daily", uses=daily) if daily else title}
        if slot in slots:
            group["slots"] = f"{slots[slot]}/{details.slots[slot - 1]}"
        groups.append(group | {"options": options})
    return groups


def _paid_with(use: Use) -> tuple[int, int]:
    return use.slot, use.move.uses
