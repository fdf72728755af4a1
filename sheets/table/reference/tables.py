from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from rules import inventory, resource_dice
from rules.armor import armor_bulk
from rules.exhaustion import LEVELS
from rules.phrases import Value, bulk
from rules.rests import RESTS, RestRule
from rules.sizes import Size
from rules.things import ArmorKind


@dataclass(frozen=True)
class Table:
    head: Sequence[Value]
    rows: Sequence[Sequence[Value]]


def slots() -> Table:
    def formula(size: Size) -> str:
        factor = inventory.SLOTS_PER_MODIFIER[size]
        return f"{inventory.BASE_SLOTS[size]} + {factor if factor > 1 else ''}m"

    rows: list[list[Value]] = [
        [size.label, formula(size), inventory.BODY_SLOTS[size]] for size in Size
    ]
    return Table([_("Size"), _("Slots"), _("Body bulk, at least")], rows)


def armor() -> Table:
    head = [_("Size"), _("Light armor"), _("Medium armor"), _("Heavy armor"), _("Shield")]
    rows = [[size.label, *(bulk(armor_bulk(kind, size)) for kind in ArmorKind)] for size in Size]
    return Table(head, rows)


def exhaustion() -> Table:
    rows: list[list[Value]] = [
        [each.level, f"d{each.penalty_die}" if each.penalty_die else "–", each.adds or "–"]
        for each in LEVELS[1:]
    ]
    return Table([_("Exhaustion"), _("Penalty die"), _("Adds")], rows)


def rests() -> Table:
    rules = list(RESTS.values())
    shares = {0: "–", 1: _("half your level, rounded up"), 2: _("all")}

    def removed(rule: RestRule) -> str:
        return str(rule.levels) if rule.recovery_dc else _("all")

    rows: list[list[Value]] = [
        [_("Takes"), *(rule.takes for rule in rules)],
        [_("Free HP"), *("–" if rule.recovery_dc else _("all") for rule in rules)],
        [_("Recovery save"), *(f"DC {r.recovery_dc}" if r.recovery_dc else "–" for r in rules)],
        [_("Levels removed at most"), *map(removed, rules)],
        [_("Hit dice back"), *(shares[rule.halves_back] for rule in rules)],
    ]
    return Table([_("Rest"), *(rule.label for rule in rules)], rows)


def ammunition() -> Table:
    shares = resource_dice.REFILL_PERCENT
    rows: list[list[Value]] = [
        [die, pieces, f"{shares[die]}%" if die in shares else "–"]
        for die, pieces in resource_dice.PIECES.items()
    ]
    return Table([_("Resource die"), _("From this many pieces"), _("Price of the step up")], rows)
