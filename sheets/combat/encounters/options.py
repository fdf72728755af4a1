"""The buttons with which the GM plays a monster."""

from dataclasses import dataclass

from rules.bestiary import describing, using
from rules.bestiary.model import MoveKind
from rules.bestiary.using import Use
from rules.dice import signed
from rules.monsters import Monster
from rules.phrases import Phrase, Value
from sheets.combat.encounters.fights import health_of, is_acting, monster_from
from sheets.models.encounters import Combatant


@dataclass(frozen=True)
class MonsterOption:
    label: Phrase
    figure: Value
    spent: bool
    attack: int | None = None  # its place, for one of the monster's attacks
    move: str = ""
    calls: bool = True  # it asks for targets first


@dataclass(frozen=True)
class MonsterOptions:
    actions: list[MonsterOption]
    legendary: list[MonsterOption]  # those that it could take now
    legendary_left: int
    recharges: list[Phrase]
    resists: int  # the uses left, while there is a save to turn round
    casts: bool = False  # it is its turn, and its card has spells


def option_of(row: Combatant, monster: Monster, use: Use) -> MonsterOption:
    figure: Value = ""
    if len(use.strikes) > 1 and use.move.attacks:
        figure = describing.of_strikes(use)
    elif use.strikes:
        figure = signed(use.strikes[0].bonus)
    elif use.move.save:
        figure = f"DC {use.move.dc}"
    spent = not using.affords(monster.whole, row.spent, use)
    return MonsterOption(use.move.label, figure, spent, move=use.id, calls=use.calls)


def attacks_of(row: Combatant, monster: Monster) -> list[tuple[MonsterOption, Use]]:
    def option(place: int, use: Use) -> MonsterOption:
        spent = not using.affords(monster.whole, row.spent, use)
        return MonsterOption(use.move.label, signed(use.strikes[0].bonus), spent, attack=place)

    uses = [using.on_a_hit(monster, each) for each in monster.attacks]
    return [(option(place, use), use) for place, use in enumerate(uses)]


def options_of(row: Combatant) -> MonsterOptions:
    monster, running = monster_from(row), row.encounter.running
    details = monster.whole
    resists = using.left(details.legendary_resistance, row.spent, using.RESISTANCE)
    resists *= bool(running and row.landed)
    if health_of(row).defeated:
        return MonsterOptions([], [], 0, [], resists)

    moves = [(option_of(row, monster, use), use) for use in using.moves_of(monster)]
    # Outside its turn a monster only strikes at those who pass. The rest is on its card.
    actions = [(o, use) for o, use in moves if use.move.kind == MoveKind.ACTION and use.calls]
    actions = actions if is_acting(row) else []
    between_turns = running and row.encounter.round > 0 and not is_acting(row)
    legendary = [o for o, use in moves if use.move.kind == MoveKind.LEGENDARY and not o.spent]
    due = using.to_recharge(monster, row.spent) if is_acting(row) else []
    return MonsterOptions(
        actions=[
            *(option for option, use in actions if use.strikes),
            *(option for option, _use in attacks_of(row, monster)),
            *(option for option, use in actions if not use.strikes),
        ],
        legendary=legendary if between_turns else [],
        legendary_left=using.left(details.legendary_actions, row.spent, using.LEGENDARY),
        recharges=[use.move.label for use in due],
        resists=resists,
        casts=is_acting(row) and bool(details.spells or details.innate),
    )
