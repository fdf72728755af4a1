"""The four things whose effects can be edited, behind one face."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256

from campaigns.access import Need, Right
from campaigns.scene import Scene, Seat
from rules import enchanting
from rules.effects.catalogue import effects_of
from rules.effects.gathering import effects_of_thing, source_named
from rules.effects.model import Effect
from rules.effects.reading import effects_from
from rules.features import features_of
from rules.phrases import Phrase, Refusal, named
from sheets.character.characters.actions import tell_changes
from sheets.combat.spells.book import known_from
from sheets.core import reach
from sheets.core.facts import effects_field, stored_effects
from sheets.core.holdings import Holding, Sheet
from sheets.core.loader import load_party, open_sheet
from sheets.models import FeatureRow, Item
from sheets.models.effects import LibraryEntry
from sheets.models.spells import SpellRow


@dataclass(frozen=True)
class EffectBearer:
    kind: str
    row: FeatureRow | SpellRow | Item | LibraryEntry
    label: Phrase
    usual: tuple[Effect, ...] = ()  # the catalogue's
    holding: Holding | None = None

    @property
    def effects(self) -> tuple[Effect, ...]:
        own = stored_effects(self.row.effects)
        return self.usual if own is None else own

    @property
    def is_changed(self) -> bool:
        return bool(self.usual) and self.row.effects is not None

    @property
    def version(self) -> str:
        """Sent back with an edit, to notice another that came between."""
        return sha256(repr(effects_field(self.effects)).encode()).hexdigest()[:12]

    @property
    def numbers(self) -> Mapping[str, int]:
        return self.holding.derived.effects.numbers if isinstance(self.holding, Sheet) else {}

    @property
    def about(self) -> list[str]:
        return [self.holding.id] if self.holding else []

    def save(self, scene: Scene, effects: Sequence[Effect] | None) -> None:
        """Say the headline first: this adds the numbers that moved."""
        data = effects_field(effects)
        effects_from(data or [])
        self.row.store({"effects": data})
        if isinstance(self.holding, Sheet):
            tell_changes(scene, self.holding)


def open_bearer(seat: Seat, kind: str, row_id: str) -> EffectBearer:
    if kind not in _OPENERS:
        raise Refusal("access.gone")
    return _OPENERS[kind](seat, row_id)


def _feature(seat: Seat, row_id: str) -> EffectBearer:
    row = seat.find(FeatureRow, row_id)
    sheet = open_sheet(seat, row.holder_id)
    source = f"feature:{row.key}" if row.key else source_named(row.name)
    usual = effects_of(source) if source.startswith("feature:") else ()
    listed = (each.label for each in features_of(sheet.derived) if each.feature.id == row.id)
    return EffectBearer("feature", row, next(listed, named(row.name)), usual, sheet)


def _spell(seat: Seat, row_id: str) -> EffectBearer:
    row = seat.find(SpellRow, row_id)
    sheet = open_sheet(seat, row.holder_id)
    return EffectBearer(
        "spell", row, known_from(row).spell.label, effects_of(f"spell:{row.key}"), sheet
    )


def _item(seat: Seat, row_id: str) -> EffectBearer:
    row = seat.find(Item, row_id)
    party = load_party(seat.campaign)
    holding, thing = reach.open_thing(seat, party, row.holder_id, row.id, Need.EDIT)
    enchanting.check_may_have_magic(thing)
    return EffectBearer(
        "item", row, thing.label, effects_of_thing(replace(thing, effects=None)), holding
    )


def _entry(seat: Seat, row_id: str) -> EffectBearer:
    row = seat.find(LibraryEntry, row_id)
    seat.demand(Right.RUN)
    return EffectBearer("library", row, named(row.name))


_OPENERS: Mapping[str, Callable[[Seat, str], EffectBearer]] = {
    "feature": _feature,
    "spell": _spell,
    "item": _item,
    "library": _entry,
}
