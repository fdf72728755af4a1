"""Wild Shape and Polymorph: which beasts are open, and a form as an effect."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from rules.beasts import Beast, all_beasts
from rules.bestiary import describing, using
from rules.bestiary.harming import changes_of
from rules.character import Ability
from rules.classes import level_row, levels_in
from rules.clock import HOUR
from rules.derive import Derived, derive
from rules.effects.model import Change, Effect, End, Mode, Running, Trigger
from rules.features import features_of
from rules.figures import Figure
from rules.forms import POLYMORPH, WILD_SHAPE, unshaped
from rules.phrases import Phrase, Refusal

HIGHEST_CHALLENGE = 30
WILD_SHAPE_COST = Effect(cost=WILD_SHAPE.removeprefix("feature:"))
_BODY = (Ability.STR, Ability.DEX, Ability.CON)


def own_self(derived: Derived) -> Derived:
    return derive(unshaped(derived.character), derived.house_rules) if derived.form else derived


def awaiting(derived: Derived) -> Running | None:
    """A Polymorph that was cast on them, or a Wild Shape paid for, whose beast is not chosen."""
    begun = (run for run in derived.character.running if run.effect.key in (POLYMORPH, WILD_SHAPE))
    return next((each for each in begun if not each.effect.form), None)


def can_wild_shape(derived: Derived) -> bool:
    """Polymorph takes the feature away while it lasts."""
    listed = any(each.feature.key == WILD_SHAPE_COST.cost for each in features_of(derived))
    return listed and not (derived.form and derived.form.running.effect.key == POLYMORPH)


def open_to(derived: Derived, source: str) -> list[Beast]:
    """The strongest first, and of those the ones that can move on land."""
    own = own_self(derived)
    highest, barred = Fraction(own.level), set[str]()
    if source == WILD_SHAPE:
        table = level_row("Druid", max(2, levels_in(own.character, "Druid"))).counters
        raised = own.apply(Figure(0), "wild_shape_cr").value
        highest = max(Fraction(table["wild_shape_max_cr"]), Fraction(raised))
        barred = {way for way in ("swim", "fly") if f"wild_shape_{way}" not in table}
    return _up_to(highest, barred)


def open_to_a_monster(challenge: str) -> list[Beast]:
    """The weakest first, which is the point of it. Without a CR, any."""
    every = _up_to(Fraction(challenge or HIGHEST_CHALLENGE), set())
    return sorted(every, key=lambda each: (each.challenge, each.monster.max_hp))


def _up_to(highest: Fraction, barred: set[str]) -> list[Beast]:
    beasts = (each for each in all_beasts().values() if each.challenge <= highest)
    allowed = [each for each in beasts if barred.isdisjoint(each.other_speeds)]
    return sorted(
        allowed,
        key=lambda each: (each.challenge, each.speed > 0, each.monster.max_hp),
        reverse=True,
    )


def wild_shape_seconds(derived: Derived) -> int:
    return HOUR * max(1, levels_in(derived.character, "Druid") // 2)


def as_effect(derived: Derived, source: str, beast: Beast) -> Effect:
    if beast not in open_to(derived, source):
        raise Refusal("shape.not_open", beast=beast.label)
    own = own_self(derived)
    return Effect(
        tuple(_changes(own, beast, whole=source == POLYMORPH)),
        key=source,
        name=beast.monster.name,
        name_de=beast.monster.name_de,
        trigger=Trigger.STARTED,
        ends=(End.DOWN,),
        form=beast.key,
        melded=own.carrying.used.value,
    )


def traits_of(beast: Beast) -> list[tuple[Phrase, list[Phrase]]]:
    """Its senses and resistances, its traits, and what comes with its attacks."""
    monster = beast.monster
    uses = [*using.moves_of(monster), *(using.on_a_hit(monster, s) for s in monster.attacks)]
    lines = [
        (use.move.label, [*describing.of_move(use, {}), *filter(None, [use.move.line])])
        for use in uses
    ]
    bodily = replace(monster.whole, speeds={}, skills={}, scores=())
    return [*describing.facts(bodily), *(each for each in lines if each[1])]


def _changes(own: Derived, beast: Beast, *, whole: bool) -> Iterator[Change]:
    def change(target: str, mode: Mode, value: int) -> Change:
        return Change((target,), mode, str(value))

    yield from (
        change(each, Mode.SET, beast.scores[each]) for each in (Ability if whole else _BODY)
    )
    yield change("size", Mode.ADD, beast.size.rank - own.character.size.rank)
    yield change("speed", Mode.SET, beast.speed)
    yield change("ac", Mode.BASE, beast.monster.ac)
    yield change("attack_count", Mode.SET, beast.attack_count)
    # Of the beast's bonus and one's own, the higher counts.
    yield from (change(f"skill.{name}", Mode.AT_LEAST, n) for name, n in beast.skills.items())
    yield from changes_of(beast.monster.whole)
    if whole:
        yield change("proficiency", Mode.SET, 0)
    if whole or all(each.feature.key != "beast-spells" for each in features_of(own)):
        yield Change(("trait.cannot_cast",), Mode.GRANT)
