"""A monster's moves in play. What it has `spent` is a count for each limited thing."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from rules import casting, measures, spells
from rules.abilities import modifier
from rules.bestiary.model import MOST_STRIKES, Details, Move, MoveKind
from rules.dice import Dice
from rules.effects.catalogue import effects_of
from rules.effects.running import imposed_by, reaches_monsters
from rules.monsters import Monster, Strike
from rules.phrases import Refusal
from rules.spells import Spell

Spent = Mapping[str, int]

LEGENDARY = "legendary"
RESISTANCE = "resistance"
HALTED = "halted"  # its regeneration
RECHARGE_DIE = 6
_TRIED = "tried:"  # the recharge, in this turn


@dataclass(frozen=True)
class Use:
    """A move or a spell, as the GM can play it."""

    id: str
    move: Move
    strikes: tuple[Strike, ...] = ()
    slot: int = 0

    @property
    def calls(self) -> bool:
        """Whether it needs targets."""
        return bool(self.strikes or self.move.does_something)

    @property
    def limited(self) -> bool:
        return bool(self.slot or self.move.recharge or self.move.uses or self.move.cost)

    @property
    def counter(self) -> str:
        return f"move:{self.move.pool or self.move.name}"


def strike_named(strikes: Iterable[Strike], name: str) -> Strike | None:
    wanted = name.casefold()
    return next((s for s in strikes if wanted in (s.name.casefold(), s.name_de.casefold())), None)


def on_a_hit(monster: Monster, strike: Strike) -> Use:
    """What comes with that attack."""
    bare = Move(kind=MoveKind.HIT, name=strike.name)
    if strike.poison:
        poison = ((strike.poison, "poison"),)
        bare = replace(
            bare, save="con", dc=strike.poison_dc, damage=poison, half=strike.poison_half
        )
    hits = (each for each in monster.whole.moves if each.kind == MoveKind.HIT)
    move = next((each for each in hits if strike_named([strike], each.name)), bare)
    return Use("", replace(move, name=strike.name, name_de=strike.name_de), (strike,))


def moves_of(monster: Monster) -> list[Use]:
    def strikes(move: Move) -> tuple[Strike, ...]:
        return tuple(filter(None, (strike_named(monster.attacks, n) for n in move.attacks)))

    listed = enumerate(monster.whole.moves)
    return [Use(str(at), move, strikes(move)) for at, move in listed if move.kind != MoveKind.HIT]


def spells_of(details: Details) -> list[tuple[Spell, Use]]:
    """The monster's spells by level, each cast with its cheapest slot."""
    known = filter(None, map(spells.find, dict.fromkeys((*details.innate, *details.spells))))
    return [(each, _cast(details, each, 0)) for each in sorted(known, key=lambda s: s.level)]


def find(monster: Monster, use_id: str, slot: int = 0) -> Use:
    for use in moves_of(monster):
        if use.id == use_id:
            return use
    for spell, use in spells_of(monster.whole):
        if use.id == use_id:
            return _cast(monster.whole, spell, slot)
    raise Refusal("access.gone")


def _cast(details: Details, spell: Spell, slot: int) -> Use:
    innate = spell.key in details.innate
    level = spell.level if innate or not spell.level else max(slot, spell.level)
    dice, beams = casting.dice_at(spell, level, details.caster_level)
    move = Move(kind=MoveKind.ACTION, name=spell.name, name_de=spell.name_de)
    use = Use(spell.key, replace(move, uses=details.innate.get(spell.key, 0)))
    use = replace(use, slot=0 if innate else level)
    harm = dice if dice and spell.harms else Dice()
    if spell.adds_modifier and details.scores:
        harm += Dice(modifier=modifier(max(map(details.score, casting.MENTAL))))
    whole = harm if spell.attack else casting.pooled([harm] * beams)
    damage = tuple((str(each), kind) for each, kind in casting.by_type(spell, whole)) * spell.harms
    if spell.attack:
        ranged = spell.attack == "ranged"
        beam = Strike(spell.name, details.spell_attack, damage, spell.name_de, ranged, magical=True)
        return replace(use, strikes=(beam,) * min(beams, MOST_STRIKES))
    hostile = [each for each in effects_of(f"spell:{spell.key}") if reaches_monsters(each)]
    conditions = tuple(map(str, imposed_by(hostile[0]))) if hostile and spell.save else ()
    move = replace(
        use.move,
        save=spell.save,
        dc=details.spell_dc * bool(spell.save),
        damage=damage,
        half=spell.on_save == "half",
        conditions=conditions,
        seconds=(measures.seconds(spell.duration) or 0) * bool(conditions),
    )
    return replace(use, move=move)


def slots_left(details: Details, spent: Spent) -> dict[int, int]:
    return {n: max(0, most - spent.get(f"slot:{n}", 0)) for n, most in enumerate(details.slots, 1)}


def left(most: int, spent: Spent, counter: str) -> int:
    return max(0, most - spent.get(counter, 0))


def _costs(details: Details, use: Use) -> list[tuple[str, int, int]]:
    """Each counter that pays, with the price and how many there are."""
    move, slots = use.move, dict(enumerate(details.slots, 1))
    costs = [
        (LEGENDARY, move.cost, details.legendary_actions),
        (use.counter, int(bool(move.recharge or move.uses)), move.uses or 1),
        (f"slot:{use.slot}", int(use.slot > 0), slots.get(use.slot, 0)),
    ]
    return [each for each in costs if each[1]]


def affords(details: Details, spent: Spent, use: Use) -> bool:
    return all(left(most, spent, key) >= price for key, price, most in _costs(details, use))


def pay(details: Details, spent: Spent, use: Use, *, anyway: bool = False) -> dict[str, int]:
    if not anyway and not affords(details, spent, use):
        raise Refusal("bestiary.used_up", what=use.move.label)
    paid = {key: min(most, spent.get(key, 0) + price) for key, price, most in _costs(details, use)}
    # What is used in a turn cannot come back in that turn.
    return {**spent, **paid, **({_TRIED + use.counter: 1} if use.move.recharge else {})}


def to_recharge(monster: Monster, spent: Spent) -> list[Use]:
    """One for each spent counter whose die has not been rolled since its turn began."""
    every = (*moves_of(monster), *(on_a_hit(monster, each) for each in monster.attacks))
    due: dict[str, Use] = {}
    for use in every:
        if use.move.recharge and spent.get(use.counter) and _TRIED + use.counter not in spent:
            due.setdefault(use.counter, use)
    return list(due.values())


def recharge(spent: Spent, use: Use, face: int) -> dict[str, int]:
    if face >= use.move.recharge:
        return {key: count for key, count in spent.items() if key != use.counter}
    return {**spent, _TRIED + use.counter: 1}


def resist(details: Details, spent: Spent) -> dict[str, int]:
    if not left(details.legendary_resistance, spent, RESISTANCE):
        raise Refusal("bestiary.nothing_to_resist")
    return {**spent, RESISTANCE: spent.get(RESISTANCE, 0) + 1}


def regenerated(details: Details, spent: Spent) -> int:
    return 0 if HALTED in spent else details.regeneration


def as_its_turn_begins(spent: Spent) -> dict[str, int]:
    lasting = (key for key in spent if key not in (LEGENDARY, HALTED))
    return {key: spent[key] for key in lasting if not key.startswith(_TRIED)}
