"""The question for dice. Its form holds the whole tap, which is sent again with the answer."""

from itertools import zip_longest
from typing import Any

from django.http import QueryDict

from campaigns.dice import Dice, DiceNeeded


def prompt_for(sent: QueryDict, needed: DiceNeeded) -> dict[str, Any]:
    ask, dice = needed.ask, Dice(dict(sent.lists()))
    name, reacts = ask.name, ask.choosing is not None and ask.choosing.reacts

    carried = dict(sent.lists())
    for part in ("die", "sum", "verdict", "laid", "pick", "extra"):
        carried.pop(f"{part}.{name}", None)
    carried.pop("csrfmiddlewaretoken", None)
    if not reacts:
        carried.pop("dice", None)
    # Each key once, in the order last chosen.
    picks = dict[str, str]()
    for key, way in dice.picks(name):
        picks.pop(key, None)
        picks[key] = way
    carried[f"chip.{name}"] = [f"{key}@{way}" for key, way in picks.items()]
    carried[f"laid.{name}"] = ask.roles
    carried["chips"] = ["ask"]
    carried["seen"] = list(dict.fromkeys([*sent.getlist("seen"), name]))
    carried |= {f"thrown.{each}": [faces] for each, faces in needed.thrown.items()}
    return {
        "ask": ask,
        "needed": needed,
        "dice": list(zip_longest(ask.sides, dice.typed(ask), ask.causes, fillvalue="")),
        "sum": dice.typed_sum(ask),
        "edge": ask.comes_to or dice.edge(name),
        "extra": dice.extra(name),
        "carried": [(key, value) for key, values in carried.items() for value in values],
    }
