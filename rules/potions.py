"""What a potion does besides healing."""

from dataclasses import dataclass, replace

from rules import magic_items
from rules.clock import MINUTE
from rules.derive import Derived
from rules.effects import costs
from rules.effects.catalogue import effects_of
from rules.effects.gathering import effects_of_thing, hold
from rules.effects.model import Effect, Running
from rules.things import Thing


@dataclass(frozen=True)
class Draught:
    effects: tuple[Effect, ...]
    times: str = "1"  # the dice that multiply their time
    temp_hp: int = 0
    poison: str = ""  # the dice of its damage


def draught_of(potion: Thing) -> Draught:
    """One that works as a spell has that spell's key, so the two count once."""
    item = magic_items.of(potion)
    effects = effects_of_thing(potion)
    if item is None:
        return Draught(effects)
    if potion.effects is None and (spell := item.traits.get("as")):
        variants = effects_of(f"spell:{spell.partition('/')[0]}")
        effects = tuple(each for each in variants if each.key == f"spell:{spell}")
    if seconds := MINUTE * item.number("minutes"):
        own = potion.effects is not None
        effects = tuple(
            replace(each, seconds=(own and each.seconds) or seconds, longer="1")
            for each in effects or (Effect(key=f"item:{item.key}"),)
        )
    traits = item.traits
    return Draught(
        effects, traits.get("times", "1"), item.number("temp_hp"), traits.get("poison", "")
    )


def begun(drinker: Derived, potion: Thing, times: int) -> list[Running]:
    """The effects that drinking starts. They bear the potion's name and need no concentration."""
    plain = (
        replace(each, name="", name_de="", seconds=each.seconds * times, save="", cost="")
        for each in draught_of(potion).effects
    )
    held = hold(plain, potion.label, potion.name, innate=False)
    return [costs.begun(drinker, each) for each in held]
