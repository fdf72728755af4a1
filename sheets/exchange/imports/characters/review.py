"""What the review of a character shows."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext_lazy as _

from campaigns.scene import Seat
from rules import packing
from rules.abilities import ability_label
from rules.classes import class_label
from rules.derive import Derived
from rules.inventory import bulk_of
from rules.phrases import Phrase, bulk
from rules.repacking import counted
from rules.sizes import Size
from rules.species import species_label
from rules.things import Thing
from sheets.core.holdings import Party
from sheets.exchange.imports.characters.features import as_saved
from sheets.exchange.imports.characters.files import Review
from sheets.things.packing.actions import bearer_of, takers

_GUESSES = (
    *("taken_for", "by_weight", "no_weight", "capacity", "no_size", "no_speed", "no_name"),
    *("speed_bonus", "average_hp", "own_class", "own_spell", "rehomed", "bag_missing", "once"),
)
_OMISSIONS = (
    *("unread", "not_applied", "none_left", "cut", "levels_cut", "private_notes"),
    *("in_the_notes", "free_casts", "only_text"),
)
_DIFFERENCES = (
    *("rules_of_2024", "differs", "as_ours", "recovery", "added"),
    *("uses_of_the_table", "uses_of_the_file"),
)
_OF_MANY = {"import.own_spell": "import.own_spells", "import.no_weight": "import.no_weights"}


def character_context(review: Review) -> dict[str, Any]:
    derived, arrival = review.derived, review.parcel.arrival
    character = derived.character
    asks_size = bool(arrival and arrival.asks_size)
    return {
        "name": character.name,
        "tool": arrival.tool if arrival else "Haversack",
        "species": species_label(character.species),
        "size": character.size,
        "sizes": list(Size) if asks_size else [],
        "classes": [(class_label(each.name), each.level) for each in character.classes],
        "scores": [(ability_label(name), score.value) for name, score in derived.scores.items()],
        "derived": derived,
        "used": bulk(derived.carrying.used.value),
        "things": _rows(character.things),
        "spells": [spell.label for spell in review.spells],
        "features": [each.label for each in as_saved(derived)],
        "groups": list(_groups(review.remarks)),
    }


def packing_context(seat: Seat, party: Party, derived: Derived) -> dict[str, Any]:
    """The moves that get the character under the limit, by where they lead."""
    things, others = packing.numbered(derived.character.things), takers(seat, party)
    hero = packing.Bearer("arriving", things, derived.carrying)
    proposal = packing.propose([hero], list(map(bearer_of, others)))
    labels = {thing.id: thing.label for thing in things} | {each.id: each.label for each in others}
    moved = defaultdict(list)
    for move in proposal.moves:
        moved[move.target].append(counted(replace(move.thing, quantity=move.count)))
    return {
        "moves": [Phrase("packing.moved", target=labels[to], items=it) for to, it in moved.items()],
        "still_over": bulk(over) if (over := proposal.over.get(hero.id)) else None,
    }


def _rows(things: Iterable[Thing]) -> list[dict[str, Any]]:
    return [
        {
            "label": counted(thing),
            "die": thing.die,
            "worn": thing.worn,
            "bulk": bulk(bulk_of(thing)),
            "things": _rows(thing.contents),
        }
        for thing in things
    ]


def _groups(remarks: Sequence[Phrase]) -> Iterator[tuple[Any, str, list[Phrase]]]:
    def among(*codes: str, inside: bool = True) -> list[Phrase]:
        return [each for each in remarks if (each.code.removeprefix("import.") in codes) == inside]

    groups = (
        (_("Different at this table"), "info", among(*_DIFFERENCES)),
        (_("Left out"), "warning", among(*_OMISSIONS)),
        (_("Guessed"), "search", among(*_GUESSES)),
        (
            _("Fitted to the house rules"),
            "check",
            among(*_DIFFERENCES, *_OMISSIONS, *_GUESSES, inside=False),
        ),
    )
    return ((title, icon, _gathered(found)) for title, icon, found in groups if found)


def _gathered(remarks: list[Phrase]) -> list[Phrase]:
    """What is said alike of many names is said once, so that it does not bury the rest."""
    for code, of_all in _OF_MANY.items():
        alike = [each for each in remarks if each.code == code]
        if len(alike) > 1:
            values = {**alike[0].values, "name": [each.values["name"] for each in alike]}
            remarks = [*(each for each in remarks if each.code != code), Phrase(of_all, **values)]
    return remarks
