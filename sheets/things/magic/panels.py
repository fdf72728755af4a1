from dataclasses import dataclass

from campaigns.access import Right
from campaigns.web.panels import Panel
from campaigns.wording import word
from rules import casting, covers, item_spells, magic_items
from rules.derive import Derived
from rules.inventory import FREE_STORAGE
from rules.phrases import Phrase, named
from rules.spells import KnownSpell
from rules.things import Thing
from sheets.core.holdings import Sheet
from sheets.core.screens import ItemScreen
from sheets.things.inventory.secrets import secret_of
from sheets.things.magic.forms import CoverForm, GmNoteForm


@dataclass(frozen=True)
class SpellButton:
    id: str
    label: Phrase
    charges: Phrase | None
    dice: str


def _buttons(derived: Derived, thing: Thing) -> list[SpellButton]:
    def button(known: KnownSpell) -> SpellButton:
        way = casting.way_to_cast(derived, known)
        dice = casting.cast_at(derived, known, way.level).formula
        counted = way.charges and thing.max_uses and not thing.die
        cost = Phrase("charges.count", count=way.charges) if counted else None
        return SpellButton(known.id, known.spell.label, cost, dice)

    return list(map(button, item_spells.of_thing(thing)))


def casts(screen: ItemScreen) -> Panel | None:
    holding, thing = screen.holding, screen.thing
    if not thing.spells:
        return None
    derived = holding.derived if isinstance(holding, Sheet) else None
    ready = derived and thing in item_spells.casting_things(derived)
    context = {
        "id": holding.id,
        "buttons": _buttons(derived, thing) if derived and ready else [],
        "spells": [known.spell.label for known in item_spells.of_thing(thing)],
    }
    return Panel("things/magic/_casts.html", context)


def truth(screen: ItemScreen) -> Panel | None:
    """What the GM has to know of it comes first in the dialog, and the forms come last."""
    if not (screen.visit.has(Right.RUN) and screen.thing.secret):
        return None
    secret = secret_of(screen.visit, screen.thing)
    context = {
        "id": screen.holding.id,
        "thing": screen.thing,
        "secret": secret,
        "item": secret.truth and magic_items.of(secret.truth),
    }
    return Panel("things/magic/_truth.html", context)


def keeping(screen: ItemScreen) -> Panel | None:
    thing = screen.thing
    if not screen.visit.has(Right.RUN) or thing.kind in FREE_STORAGE:
        return None
    secret, cover = secret_of(screen.visit, thing), CoverForm()
    cover.fields["cover"].widget.attrs["placeholder"] = word(named(*covers.looks_of(thing)))
    context = {
        "id": screen.holding.id,
        "thing": thing,
        "cover": None if secret.truth else cover,
        "note": GmNoteForm(initial={"note": secret.note}),
    }
    return Panel("things/magic/_keeping.html", context)
