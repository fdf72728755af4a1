from collections.abc import Iterable, Sequence

from campaigns.web.panels import Panel
from rules import checks, turn_layout
from rules.shapes import can_wild_shape
from rules.spell_slots import pools
from rules.spells import KnownSpell
from rules.turn_options import Cost, Option, options_of, usable_things
from sheets.combat.encounters.panels import has_targets
from sheets.combat.spells.panels import book
from sheets.core.holdings import Sheet
from sheets.core.screens import SheetScreen

Row = tuple[Option, str, bool]  # with its template, and whether it is wide


def usable(screen: SheetScreen) -> object:
    """`figures` leaves out mere cargo, such as a flask of acid."""
    return usable_things(screen.sheet.derived)


def offered(sheet: Sheet, spells: Sequence[KnownSpell]) -> list[Option]:
    """Whoever is down has no turn."""
    return [] if sheet.row.helpless else options_of(sheet.derived, spells, sheet.record.turn_marks)


def split(screen: SheetScreen) -> tuple[list[Option], list[Option]]:
    """The options at hand, and the rest."""
    marks, options = screen.sheet.record.turn_marks, offered(screen.sheet, screen.once(book))
    if checks.barred_by(screen.sheet.derived, spell=True):
        marks = turn_layout.without_spells(options, marks)
    every = turn_layout.ranked(options, marks)
    near = turn_layout.at_hand(every, marks)
    taken = set(map(id, near))
    return near, [each for each in every if id(each) not in taken]


def _row(option: Option) -> Row:
    kind = type(option.what).__name__.lower()
    return option, f"character/turn/_{kind}.html", turn_layout.is_wide(option)


def listing(screen: SheetScreen, options: Iterable[Option]) -> dict[str, object]:
    """What `_groups.html` needs."""
    derived = screen.sheet.derived
    groups: list[tuple[Cost, list[Row]]] = [
        (cost, list(map(_row, group))) for cost, group in turn_layout.by_cost(list(options))
    ]
    return {
        "groups": groups,
        "aims": has_targets(screen),
        "barred": checks.barred_by(derived),
        "stopped": derived.has("cannot_act"),
        "can_shape": can_wild_shape(screen.sheet.derived),
    }


def turn(screen: SheetScreen) -> Panel:
    sheet = screen.sheet
    near, rest = split(screen)
    casts = not sheet.row.helpless and any(known.ready for known in screen.once(book))
    return screen.panel(
        "character/turn/_turn.html",
        **listing(screen, near),
        more=len(rest),
        slots=[] if sheet.row.helpless else list(pools(sheet.character).items()),
        casts=casts,
        silenced=checks.barred_by(sheet.derived, spell=True) if casts else None,
    )
