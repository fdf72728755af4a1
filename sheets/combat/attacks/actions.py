"""A character's own attacks, against a known target or none. A target's figures are never said."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from campaigns.dice import Choosing
from campaigns.scene import Scene
from rules import attacks, monsters, opponents, riders
from rules.attacks import Attack
from rules.defense import Outcome, attack_outcome, hits_are_critical
from rules.derive import Derived
from rules.dice import Dice
from rules.figures import Figure
from rules.phrases import Phrase
from rules.rolls import D20Test, Offer
from sheets.combat.attacks.forcing import Target, bring_on
from sheets.core.holdings import Party, Sheet
from sheets.core.riding import Riding, riding_on
from sheets.core.rolling import roll_damage, say_all, told_of
from sheets.things.resources.actions import use_die

__all__ = ["Means", "Strike", "Target", "attack", "deal", "deal_with", "strike", "swing", "weapon"]

# The attack as the chosen chips leave it.
Means = Callable[[Derived], Attack]
_DAMAGE = Phrase("attacks.damage")


@dataclass(frozen=True)
class Strike:
    """What reached a target. The caller takes it off the target's HP."""

    target: Target | None
    outcome: Outcome | None  # None when it depends on a figure that was not given
    damage: int = 0  # 0 after a miss, and halved already where a save halves it


def weapon(key: str) -> Means:
    return lambda derived: attacks.attack_by_key(derived, key)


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
    result = swing(scene, sheet, "attack", weapon(chosen.key), target)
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
    """A `swing` whose figures no chip can change."""
    fixed = Attack("", test.label, test, damage, Figure(0), crit_from=crit_from, brutal=brutal)
    return swing(scene, sheet, name, lambda _derived: fixed, target)


def swing(scene: Scene, sheet: Sheet, name: str, means: Means, target: Target | None) -> Strike:
    """One attack roll and its damage. Where the AC is unknown, the player's word will do."""
    lent = opponents.attacked(target.effects, adjacent=target.adjacent) if target else ()
    with riding_on(scene, sheet, lent) as riding:
        outcome, told = _roll_to_hit(riding, name, means, target)
        # A critical hit that nobody rolled earns no MegaCrit die.
        mega = None if outcome == Outcome.CRITICAL else False
        helpless = target and hits_are_critical(target.conditions, adjacent=target.adjacent)
        if helpless and outcome == Outcome.HIT:
            outcome = Outcome.CRITICAL
        if outcome is None and scene.dice.verdict(f"{name}.damage") is False:
            outcome = Outcome.AVOIDED
        result = [_result(outcome, target)] if outcome else []
        say_all(scene, sheet, [*told, *result])
        chosen = means(riding.derived)
        if outcome == Outcome.AVOIDED or chosen.damage is None:
            return Strike(target, outcome)
        hit = _Hit(
            outcome, mega, target, [*told[:1], *result], chosen.test.offers, scene.dice.seen(name)
        )
        dealt = _roll_hit(riding, f"{name}.damage", means, hit)
    return Strike(target, outcome, dealt)


def _result(outcome: Outcome, target: Target | None) -> Phrase:
    if target and target.label:
        return Phrase("attacks.on", target=target.label, outcome=outcome.label)
    return Phrase("attacks.outcome", outcome=outcome.label)


def _roll_to_hit(
    riding: Riding, name: str, means: Means, target: Target | None
) -> tuple[Outcome | None, list[Phrase]]:
    def build(derived: Derived) -> D20Test:
        test = means(derived).test
        if target is None:
            return test
        return monsters.attack_against(test, target.conditions, adjacent=target.adjacent)

    def later(derived: Derived) -> Sequence[Offer]:
        return means(derived).offers

    ac = target.ac if target else None
    if ac is None and (hit := riding.by_word(name, build, later)) is not None:
        return Outcome.HIT if hit else Outcome.AVOIDED, []
    rolled = riding.roll(name, build, verdict=ac is None, later=later)
    return attack_outcome(rolled, ac, means(riding.derived).crit_from), told_of(rolled)


@dataclass(frozen=True)
class _Hit:
    outcome: Outcome | None = Outcome.HIT
    mega: bool | None = None
    target: Target | None = None
    told: Sequence[Phrase] = ()
    settled: Sequence[Offer] = ()  # the chips of the attack roll, which it is too late to change
    shown: bool = False  # whether the free chips were on the attack roll's prompt


def deal_with(
    scene: Scene,
    sheet: Sheet,
    name: str,
    means: Means,
    *,
    critical: bool = False,
    label: Phrase = _DAMAGE,
) -> int:
    """Damage that no roll in the app has led to, or a spell's healing."""
    with riding_on(scene, sheet) as riding:
        hit = _Hit(Outcome.CRITICAL if critical else Outcome.HIT)
        return _roll_hit(riding, name, means, hit, label)


def _roll_hit(riding: Riding, name: str, means: Means, hit: _Hit, label: Phrase = _DAMAGE) -> int:
    scene, settled = riding.scene, {each.effect.key for each in hit.settled}
    offers = riding.take_up(
        name, lambda derived: [o for o in means(derived).offers if o.effect.key not in settled]
    )
    chosen, keys = means(riding.derived), riding.ride.open(offers)
    extra, problem = riding.extra(name)
    damage = (chosen.damage or Dice()) + extra
    # Whoever has seen the free chips and said "roll for me" is asked again only about costly ones.
    passed_over = hit.shown and scene.dice.app_rolls and not any(map(riding.ride.is_costly, keys))
    stops = bool(keys) and scene.dice.may_stop(name) and not passed_over
    causes = [*chosen.changes, *[Phrase("rider.extra_was", dice=str(extra))] * (extra != Dice())]
    total = deal(
        scene,
        riding.sheet,
        name,
        damage,
        critical=hit.outcome == Outcome.CRITICAL,
        crit_from=chosen.crit_from,
        mega=hit.mega,
        brutal=chosen.brutal,
        reroll=chosen.reroll,
        label=label,
        notes=(*hit.told, *causes, *chosen.remarks),
        choosing=Choosing(riding.chips(keys), stops, problem, may_miss=hit.outcome is None),
    )
    say_all(scene, riding.sheet, causes)
    riding.use((*offers, *(each for each in chosen.offers if each.effect.key in settled)))
    striking = [(key, held) for key, held in riding.used.items() if riders.strikes(held)]
    for number, (key, held) in enumerate(striking, 1):
        slot = riding.ride.level(key)
        total += bring_on(scene, riding.sheet, f"{name}.save.{number}", held, hit.target, slot)
    return total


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
    label: Phrase = _DAMAGE,
    notes: Sequence[Phrase] = (),
    choosing: Choosing | None = None,
    reroll: int = 0,
) -> int:
    total, told = roll_damage(
        scene,
        name,
        label,
        damage,
        critical=critical,
        crit_from=crit_from,
        mega=mega,
        brutal=brutal,
        notes=notes,
        choosing=choosing,
        reroll=reroll,
    )
    # A fixed number or a MegaCrit leaves no roll that would state the total.
    stated = label != _DAMAGE or any(phrase.code == "roll.expression" for phrase in told)
    say_all(scene, sheet, told if stated else [*told, Phrase("attacks.dealt", amount=total)])
    return total
