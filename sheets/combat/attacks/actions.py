"""A character's own attacks, against a known target or none. A target's figures are never said."""

from dataclasses import dataclass

from campaigns.scene import Scene
from rules import attacks, monsters
from rules.attacks import Attack
from rules.conditions import Group
from rules.defense import Outcome, attack_outcome, hits_are_critical
from rules.dice import Dice
from rules.phrases import Phrase, Value
from rules.rolls import D20Test, Edge
from sheets.core.holdings import Party, Sheet
from sheets.core.rolling import roll_damage, roll_test, say_all, told_of
from sheets.things.resources.actions import use_die


@dataclass(frozen=True)
class Target:
    label: Value
    ac: int | None = None
    save_bonus: int | None = None  # of the save that the spell calls for
    save_edge: Edge = Edge.NORMAL
    conditions: Group = frozenset()
    adjacent: bool = True  # within 5 feet


@dataclass(frozen=True)
class Strike:
    """What reached a target. The caller takes it off the target's HP."""

    target: Target | None
    outcome: Outcome | None  # None when it depends on a figure that was not given
    damage: int = 0  # 0 after a miss, and halved already where a save halves it


def attack(
    scene: Scene, party: Party, sheet: Sheet, chosen: Attack, target: Target | None = None
) -> Strike:
    """Asks for the dice `attack`, `attack.damage.mega`, `attack.damage` and `resource`."""
    attacks.check_can_attack(sheet.derived)
    attacks.check_usable(chosen)
    who = {"name": sheet.label, "weapon": chosen.label}
    if target:
        scene.say(Phrase("attacks.at", **who, target=target.label), sheet.id)
    else:
        scene.say(Phrase("attacks.made", **who), sheet.id)
    result = strike(
        scene, sheet, "attack", chosen.test, chosen.damage, target, chosen.crit_from, chosen.brutal
    )
    if chosen.stack:
        use_die(scene, party, sheet, chosen.stack)
    return result


def strike(
    scene: Scene,
    sheet: Sheet,
    name: str,
    test: D20Test,
    damage: Dice | None,
    target: Target | None,
    crit_from: int = 20,
    brutal: Dice | None = None,
) -> Strike:
    """One attack roll and its damage. Where the AC is unknown, the player's word will do."""
    ac = target.ac if target else None
    if target:
        test = monsters.attack_against(test, target.conditions, adjacent=target.adjacent)
    outcome: Outcome | None
    if ac is None and (hit := scene.dice.verdict(name)) is not None:
        outcome = Outcome.HIT if hit else Outcome.AVOIDED
    else:
        rolled = roll_test(scene, name, test, verdict=ac is None)
        outcome = attack_outcome(rolled, ac, crit_from)
        say_all(scene, sheet, told_of(rolled))
    # A critical hit that nobody rolled earns no MegaCrit die.
    mega = None if outcome == Outcome.CRITICAL else False
    helpless = target and hits_are_critical(target.conditions, adjacent=target.adjacent)
    if helpless and outcome == Outcome.HIT:
        outcome = Outcome.CRITICAL
    if outcome and target and target.label:
        scene.say(Phrase("attacks.on", target=target.label, outcome=outcome.label), sheet.id)
    elif outcome:
        scene.say(Phrase("attacks.outcome", outcome=outcome.label), sheet.id)
    if outcome == Outcome.AVOIDED or damage is None:
        return Strike(target, outcome)
    critical = outcome == Outcome.CRITICAL
    dealt = deal(
        scene,
        sheet,
        f"{name}.damage",
        damage,
        critical=critical,
        crit_from=crit_from,
        mega=mega,
        brutal=brutal,
    )
    return Strike(target, outcome, dealt)


def deal(
    scene: Scene,
    sheet: Sheet,
    name: str,
    damage: Dice,
    *,
    critical: bool = False,
    crit_from: int = 20,
    mega: bool | None = None,
    brutal: Dice | None = None,
) -> int:
    label = Phrase("attacks.damage")
    total, told = roll_damage(
        scene, name, label, damage, critical=critical, crit_from=crit_from, mega=mega, brutal=brutal
    )
    # A fixed number or a MegaCrit leaves no roll that would state the total.
    rolled = any(phrase.code == "roll.expression" for phrase in told)
    say_all(scene, sheet, told if rolled else [*told, Phrase("attacks.dealt", amount=total)])
    return total
