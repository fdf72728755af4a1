"""A character's own attacks, against a known target or none. A target's figures are never said."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from campaigns.dice import Choosing
from campaigns.scene import Scene
from rules import attacks, monsters, opponents, riders
from rules.attacks import Attack
from rules.bestiary import harming
from rules.bestiary.harming import Blow, Part
from rules.defense import Outcome, attack_outcome, hits_are_critical
from rules.derive import Derived
from rules.dice import Dice
from rules.effects.terms import type_label
from rules.phrases import Phrase, Refusal
from rules.rolls import D20Test, Offer
from sheets.combat.attacks.forcing import Target, bring_on
from sheets.core.holdings import Party, Sheet
from sheets.core.riding import Riding, riding_on
from sheets.core.rolling import roll_damage, roll_mega, say_all, told_of
from sheets.things.resources.actions import use_die

# The attack as the chosen chips leave it.
Means = Callable[[Derived], Attack]
_DAMAGE = Phrase("attacks.damage")


@dataclass(frozen=True)
class Strike:
    """What reached a target. The caller takes it off the target's HP."""

    target: Target | None
    outcome: Outcome | None  # None when it depends on a figure that was not given
    damage: int = 0  # 0 after a miss, and halved already where a save halves it
    blow: Blow = field(default_factory=Blow)  # the same by type
    if_saved: Blow | None = None  # where the target has failed a save: had it made that one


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
        return _roll_hit(riding, f"{name}.damage", means, hit)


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
    caught: Sequence[Target] = ()  # all who share this roll, in place of one target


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
        return _roll_hit(riding, name, means, hit, label).damage


def deal_among(
    scene: Scene, sheet: Sheet, name: str, means: Means, caught: Sequence[Target]
) -> tuple[Part, ...]:
    """One damage for all of them, by type."""
    with riding_on(scene, sheet) as riding:
        return _roll_hit(riding, name, means, _Hit(caught=caught)).blow.parts


def hit_known(
    scene: Scene, sheet: Sheet, chosen: Attack, target: Target, *, critical: bool
) -> Strike:
    """The damage of an attack that was rolled at the table, so it uses no ammunition."""
    attacks.check_can_attack(sheet.derived)
    if chosen.damage is None:
        raise Refusal("attacks.no_damage", weapon=chosen.label)
    said = Phrase("attacks.at", name=sheet.label, weapon=chosen.label, target=target.label)
    scene.say(said, sheet.id)
    helpless = hits_are_critical(target.conditions, adjacent=target.adjacent)
    outcome = Outcome.CRITICAL if critical or helpless else Outcome.HIT
    with riding_on(scene, sheet) as riding:
        hit = _Hit(outcome, None if critical else False, target)
        return _roll_hit(riding, "damage", weapon(chosen.key), hit)


def _roll_hit(
    riding: Riding, name: str, means: Means, hit: _Hit, label: Phrase = _DAMAGE
) -> Strike:
    scene, settled = riding.scene, {each.effect.key for each in hit.settled}
    offers = riding.take_up(
        name, lambda derived: [o for o in means(derived).offers if o.effect.key not in settled]
    )
    chosen, keys = means(riding.derived), riding.ride.open(offers)
    extra, problem = riding.extra(name)
    struck = [hit.target] if hit.target else hit.caught
    facts = _facts_of(chosen, struck)
    rolls = _by_type(chosen, extra, struck, facts)
    # Whoever has seen the free chips and said "roll for me" is asked again only about costly ones.
    passed_over = hit.shown and scene.dice.app_rolls and not any(map(riding.ride.is_costly, keys))
    stops = bool(keys) and scene.dice.may_stop(name) and not passed_over
    causes = [*chosen.changes, *[Phrase("rider.extra_was", dice=str(extra))] * (extra != Dice())]
    notes = [*hit.told, *causes, *chosen.remarks]
    choosing = Choosing(riding.chips(keys), stops, problem, may_miss=hit.outcome is None)
    critical, mega = hit.outcome == Outcome.CRITICAL, hit.mega
    if len(rolls) > 1 and critical and mega is None:
        mega, told = roll_mega(scene, f"{name}.mega", chosen.crit_from)
        say_all(scene, riding.sheet, told)
        notes += told

    parts: list[Part] = []
    for dice, kind in rolls:
        # Beside dice of another type, a fixed number is a modifier, which is not doubled.
        doubled = critical and bool(dice.terms or len(rolls) == 1)
        amount = deal(
            scene,
            riding.sheet,
            f"{name}.{kind}" if parts else name,
            dice,
            critical=doubled,
            crit_from=chosen.crit_from,
            mega=mega,
            brutal=None if parts else chosen.brutal,
            reroll=chosen.reroll,
            label=_typed(kind) if len(rolls) > 1 and dice.terms else label,
            notes=notes,
            choosing=None if parts else choosing,
        )
        parts.append((amount, kind))
    say_all(scene, riding.sheet, causes)

    riding.use((*offers, *(each for each in chosen.offers if each.effect.key in settled)))
    striking = [(key, held) for key, held in riding.used.items() if riders.strikes(held)]
    if_saved = None
    for number, (key, held) in enumerate(striking, 1):
        slot = riding.ride.level(key)
        more, saved = bring_on(scene, riding.sheet, f"{name}.save.{number}", held, hit.target, slot)
        if saved:
            if_saved = Blow((*parts, saved), facts)
        parts.append(more)
    blow = Blow(tuple(parts), facts)
    return Strike(hit.target, hit.outcome, blow.amount, blow, if_saved)


def _facts_of(chosen: Attack, struck: Sequence[Target]) -> frozenset[str]:
    known = frozenset(fact for each in struck for fact in each.facts)
    return known if chosen.magical else known | {harming.NONMAGICAL}


def _by_type(
    chosen: Attack, extra: Dice, struck: Sequence[Target], facts: frozenset[str]
) -> list[tuple[Dice, str]]:
    """Real dice are summed, so types are asked for apart only where a target tells them apart."""
    typed = [*chosen.typed_damage, (extra, chosen.typed_damage[0][1])]
    rolls = harming.apart([(each.effects, each.details) for each in struck], typed, facts)
    return rolls if len(rolls) > 1 else [((chosen.damage or Dice()) + extra, typed[0][1])]


def _typed(kind: str) -> Phrase:
    return Phrase("attacks.typed", type=type_label(kind)) if kind else _DAMAGE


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
