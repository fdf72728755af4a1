"""A file's features as the catalogue's, with one counter for each resource."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from rules import features
from rules.character import Character, Feature
from rules.class_features import ClassFeature, feature_by_key, find_feature, grants_of
from rules.classes import all_classes
from rules.derive import Derived, derive
from rules.effects import formula
from rules.effects.catalogue import effects_of
from rules.effects.model import Effect
from rules.phrases import Phrase
from rules.search import fold
from sheets.exchange.imports.characters.drafts import MOST_USES, FoundFeature, Uses

# What the 2024 rules and the tools call our features.
_RENAMED = {
    "monks focus": "ki",
    "focus points": "ki",
    "focus point": "ki",
    "lay on hands healing pool": "lay-on-hands",
    "lay on hands heal": "lay-on-hands",
    "rage enter": "rage",
    "radiant strikes": "improved-divine-smite",
    "disciplined survivor": "diamond-soul",
    "empowered strikes": "ki-empowered-strikes",
}
_RENAMED = {fold(name): key for name, key in _RENAMED.items()}


@dataclass(frozen=True)
class SheetFeature:
    """A feature of the sheet, from all that the file has on it."""

    name: str
    known: ClassFeature | None
    notes: str = ""
    uses: Uses | None = None
    effects: tuple[Effect, ...] = ()
    of_a_class: bool = False


def rows_of(found: Sequence[FoundFeature], character: Character) -> list[SheetFeature]:
    """Of two counters for one resource the later counts. One that is `apart` stays apart."""
    granted, rows = grants_of(character), dict[str, SheetFeature]()

    def add(place: str, row: SheetFeature) -> None:
        had = rows.get(place, replace(row, effects=()))
        rows[place] = replace(
            had,
            notes=had.notes or row.notes,
            uses=row.uses or had.uses,
            effects=(*had.effects, *row.effects),
        )

    spenders = []
    for each in sorted(found, key=lambda each: each.apart):
        known = None if each.apart else _known(each, granted.keys())
        name = known.name if known and find_feature(each.name) is not known else each.name
        pool = _pool_of(known)
        if pool and each.uses and pool.key in granted:
            spenders.append((pool, each.uses))
            each = replace(each, uses=None)
        place = f"feature:{known.key}" if known else name.casefold()
        add(place, SheetFeature(name, known, each.notes, each.uses, each.effects, each.of_a_class))
    for pool, uses in spenders:
        if not rows.get(f"feature:{pool.key}", SheetFeature("", None)).uses:
            add(f"feature:{pool.key}", SheetFeature(pool.name, pool, uses=uses))
    return list(rows.values())


def _known(found: FoundFeature, granted: Collection[str]) -> ClassFeature | None:
    """An identifier counts only for what this character can have: a feat is "lucky" too."""
    named = find_feature(found.name) or feature_by_key(_RENAMED.get(fold(found.name), ""))
    for known in filter(None, _identified(found.identifiers)):
        fits = known.option_of or (known.key in granted and (known.uses or not found.uses))
        if fits and not (named and named.option_of == known.key):
            return known
    return named


def _identified(identifiers: Sequence[str]) -> Iterator[ClassFeature | None]:
    classes = "|".join(each.name.lower() for each in all_classes())
    for whole in identifiers:
        bare = re.sub(rf"^(fighting.style|metamagic|invocation)\W+|\W+({classes})$", "", whole)
        for text in (whole, bare):
            yield feature_by_key(_RENAMED.get(fold(text), text)) or find_feature(text)


def _pool_of(known: ClassFeature | None) -> ClassFeature | None:
    """The feature whose counter this one spends, as Turn Undead spends Channel Divinity."""
    if known is None or known.uses:
        return None
    costs = (feature_by_key(each.cost) for each in effects_of(f"feature:{known.key}"))
    return next(filter(None, costs), None)


def as_saved(derived: Derived) -> tuple[features.Listed, ...]:
    """The features as the saved sheet will have them, with those that only the classes bring."""
    stepped = replace(derived.character, features=features.in_step(derived))
    return features.features_of(derive(stepped, derived.house_rules))


def counters_in(derived: Derived) -> list[features.Listed]:
    return [each for each in as_saved(derived) if each.maximum]


def with_counter(
    row: SheetFeature,
    derived: Derived,
    remarks: list[Phrase],
    *,
    usual: features.Listed | None,
    modern: bool,
) -> Feature:
    """`usual` is our counter. The file's own figures win, unless they are the 2024 rules'."""
    feature, uses = Feature(row.name, notes=row.notes), row.uses
    if uses is None:
        return feature
    most = max(0, min(MOST_USES, formula.work_out(uses.most, derived.effects.numbers).modifier))
    if not most:
        return feature
    used = min(most, uses.spent) if uses.left is None else max(0, most - uses.left)
    rest = uses.rest
    if usual and usual.maximum != most:
        code = "import.uses_of_the_table" if modern else "import.uses_of_the_file"
        remarks.append(Phrase(code, name=usual.label, found=most, usual=usual.maximum))
        most = usual.maximum if modern else most
    if usual and (modern or uses.odd_recovery or not rest):
        rest = usual.restored_by
    if uses.odd_recovery or (uses.rest and rest != uses.rest):
        how = Phrase(f"rest.{rest}") if rest else Phrase("import.by_hand")
        remarks.append(Phrase("import.recovery", name=row.name, how=how))
    return replace(feature, maximum=most, used=min(used, most), restored_by=rest)
