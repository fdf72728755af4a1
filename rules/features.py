"""A character's features, and the counters on them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from rules.character import Ability, Character, Feature, RestKind
from rules.class_features import (
    ClassFeature,
    Grant,
    all_features,
    find_feature,
    grant_for,
    grants_of,
)
from rules.derive import Derived
from rules.effects.gathering import FEAT_COLUMNS
from rules.figures import Figure
from rules.phrases import Phrase, Refusal, Value, named
from rules.search import fold, without_remark

SORCEROUS_RESTORATION = 4
_RESTS = tuple(RestKind)  # each restores what the shorter ones do


@dataclass(frozen=True)
class Listed:
    """A feature with all that the class table adds to it."""

    feature: Feature
    label: Phrase
    source: Phrase | None  # what gave it; None for one that the player has added
    detail: Value
    uses: Figure | None
    restored_by: RestKind | None

    @property
    def key(self) -> str:
        """The catalogue's, also for one that was chosen or typed in by its name."""
        known = None if self.feature.key else find_feature(self.feature.name)
        return known.key if known else self.feature.key

    @property
    def maximum(self) -> int:
        return self.uses.value if self.uses else 0

    @property
    def left(self) -> int:
        return max(0, self.maximum - self.feature.used)


def features_of(derived: Derived, *, removed: bool = False) -> tuple[Listed, ...]:
    """Class features in the order gained, then the player's own."""
    return _features(derived, removed=True) if removed else derived.once(_features)


def _features(derived: Derived, *, removed: bool = False) -> tuple[Listed, ...]:
    grants = grants_of(derived.character)
    places = {key: place for place, key in enumerate(grants)}
    features = [each for each in derived.character.features if each.removed == removed]
    features.sort(key=lambda each: places.get(each.key, len(places)))
    return tuple(_listed(derived, each, grants.get(each.key)) for each in features)


def ticked_feats(character: Character) -> list[ClassFeature]:
    """Those that have a box of their own on the sheet."""
    keys = {name.replace("_", "-") for name in FEAT_COLUMNS if getattr(character, name)}
    return [each for each in all_features() if each.key in keys]


def counters_of(derived: Derived) -> tuple[Listed, ...]:
    return tuple(each for each in features_of(derived) if each.maximum)


def _listed(derived: Derived, feature: Feature, grant: Grant | None) -> Listed:
    own = None if feature.maximum is None else Figure.base(feature.maximum, Phrase("ability.sheet"))
    source = grant.source if grant else None
    grant = grant or grant_for(feature, {}, derived.level)
    if grant is None or not (source or grant.feature.option_of):
        return Listed(feature, named(feature.name), None, "", own, feature.restored_by)
    known = grant.feature
    return Listed(
        feature,
        known.label if feature.name == known.name else named(feature.name),
        source,
        grant.detail_with(derived.effects.numbers),
        own or grant.uses(derived.modifiers[Ability.CHA]),
        feature.restored_by or grant.restored_by,
    )


def in_step(derived: Derived) -> tuple[Feature, ...]:
    """The features that the classes, subclasses and species call for. New ones have no id."""
    missing = grants_of(derived.character)
    keyed = {each.key for each in derived.character.features}
    features = []
    for feature in derived.character.features:
        key = "" if feature.key else _key_meant(feature, missing)
        if feature.key in missing:
            del missing[feature.key]
            features.append(feature)
        elif key in missing and key not in keyed:
            features.append(_adopted(derived, feature, missing.pop(key)))
        elif not feature.key:
            features.append(feature)
        elif not feature.removed and _is_written_on(feature):
            # What a player wrote outlasts what gave the feature; the catalogue's effects do not.
            features.append(replace(feature, key="", effects=feature.effects or ()))
    return (*features, *(Feature(grant.feature.name, key) for key, grant in missing.items()))


def _key_meant(feature: Feature, grants: Mapping[str, Grant]) -> str:
    """On a halfling, "Lucky" is "Lucky (Halfling)", unless it has uses as the feat does."""
    if known := find_feature(feature.name):
        return known.key
    bare = {without_remark(each.feature.name): key for key, each in grants.items()}
    return "" if feature.maximum else bare.get(fold(feature.name), "")


def _is_written_on(feature: Feature) -> bool:
    return bool(feature.notes or feature.maximum or feature.effects)


def _adopted(derived: Derived, feature: Feature, grant: Grant) -> Feature:
    """Figures that agree with the class table are dropped, so that they grow with it."""
    usual = _listed(derived, Feature(feature.name), grant)
    return replace(
        feature,
        key=grant.feature.key,
        name=grant.feature.name,
        effects=feature.effects or None,
        maximum=None if feature.maximum in (0, usual.maximum) else feature.maximum,
        restored_by=None if feature.restored_by == usual.restored_by else feature.restored_by,
    )


def spend(listed: Listed, count: int) -> Feature:
    if count > listed.left:
        raise Refusal("feature.too_few", what=listed.label, left=listed.left)
    return replace(listed.feature, used=listed.feature.used + count)


def with_spent(character: Character, listed: Listed, count: int) -> Character:
    return with_changed(character, listed, spend(listed, count))


def with_changed(character: Character, listed: Listed, new: Feature) -> Character:
    every = tuple(new if each is listed.feature else each for each in character.features)
    return replace(character, features=every)


def regain(listed: Listed, count: int) -> Feature:
    if listed.left == listed.maximum:
        raise Refusal("feature.full", what=listed.label)
    return replace(listed.feature, used=max(0, listed.maximum - listed.left - count))


def rested(derived: Derived, kind: RestKind) -> list[tuple[Listed, int]]:
    """The counters that this rest refills, each with the uses that come back."""
    counters = counters_of(derived)
    trickles = any(each.feature.key == "sorcerous-restoration" for each in features_of(derived))
    back = []
    for each in counters:
        spent = each.maximum - each.left
        refills = each.restored_by and _RESTS.index(each.restored_by) <= _RESTS.index(kind)
        if refills:
            back.append((each, spent))
        elif trickles and each.feature.key == "sorcery-points":
            back.append((each, min(spent, SORCEROUS_RESTORATION)))
    return [(each, count) for each, count in back if count]


def left_to_the_player(derived: Derived, kind: RestKind) -> list[Listed]:
    """The spent counters that not even a full rest refills, as they are restored by hand."""
    counters = counters_of(derived) if kind == RestKind.FULL else ()
    return [each for each in counters if not each.restored_by and each.left < each.maximum]


def counter_of(derived: Derived, key: str) -> Listed | None:
    """The counter of that class feature."""
    return next((each for each in counters_of(derived) if each.feature.key == key), None)
