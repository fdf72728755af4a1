from campaigns.web.panels import Panel
from rules import casting, checks
from rules.granted_spells import granted_spells
from rules.spells import KnownSpell
from rules.spells_known import allowances
from sheets.combat.running.concentration import label_of
from sheets.combat.spells.book import book_of
from sheets.combat.spells.concentration import held_by
from sheets.combat.spells.entries import heading
from sheets.core.screens import SheetScreen
from sheets.models.spells import Concentration


def book(screen: SheetScreen) -> tuple[KnownSpell, ...]:
    return book_of(screen.sheet.id)


def concentration_of(screen: SheetScreen) -> Concentration | None:
    return held_by(screen.sheet)


def concentration_save(screen: SheetScreen) -> Panel:
    held, call = screen.once(concentration_of), {}
    if held and held.saves_owed:
        test = checks.concentration_save(screen.sheet.derived, held.saves_owed[0])
        call = {"test": test, "spell": label_of(held), "further": len(held.saves_owed) - 1}
    return screen.panel("combat/spells/_save.html", **call)


def spellbook(screen: SheetScreen) -> Panel:
    derived, known_spells = screen.sheet.derived, screen.once(book)
    allowed = allowances(derived, known_spells)
    always_ready = [each.caster for each in allowed if not each.prepares]
    granted = granted_spells(derived.character)
    lines = [
        {
            "id": known.id,
            "label": known.spell.label,
            "level": heading(known.spell.level),
            "ritual": known.spell.ritual,
            "ready": known.ready,
            "choice": not known.ready
            or (
                known.spell.level
                and known.spell.key not in granted
                and casting.class_of(derived, known) not in always_ready
            ),
        }
        for known in known_spells
    ]
    return screen.panel("combat/spells/_book.html", allowances=allowed, lines=lines)
