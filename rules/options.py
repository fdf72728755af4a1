"""The features that a player chooses: fighting styles, invocations, feats and the like."""

from dataclasses import dataclass

from rules.character import Character, Feature
from rules.class_features import (
    FEAT,
    ClassFeature,
    all_features,
    find_feature,
    givers_of,
    keys_held,
)
from rules.features import ticked_feats
from rules.phrases import Phrase
from rules.search import ranked


@dataclass(frozen=True)
class FeatureOption:
    feature: ClassFeature
    open: bool  # the character's class, level and other choices allow it

    @property
    def group(self) -> Phrase:
        return self.feature.group


def keys_had(character: Character) -> set[str]:
    """The keys of the character's features, and of the feats ticked in the sheet's own boxes."""
    return {*keys_held(character), *(each.key for each in ticked_feats(character))}


def options_for(character: Character, query: str = "") -> list[FeatureOption]:
    """Without a query those that are open, the choices not yet made first. With one, any match."""
    had = keys_had(character)
    made = {each.option_of for each in all_features() if each.key in had} | {FEAT}

    def is_open(feature: ClassFeature) -> bool:
        reached = feature.option_of == FEAT or _reached(character, feature)
        return reached and feature.needs in {"", *had}

    options = [
        FeatureOption(f, is_open(f)) for f in all_features() if f.option_of and f.key not in had
    ]
    if not query.strip():
        open_ones = (each for each in options if each.open)
        return sorted(open_ones, key=lambda each: each.feature.option_of in made)
    found = ranked(
        query,
        options,
        names=lambda each: each.feature.names,
        keywords=lambda each: map(str, each.group.values.values() or (FEAT, "Talent")),
    )
    return sorted(found, key=lambda each: not each.open)


def feats_for(character: Character) -> list[ClassFeature]:
    """Powerful Build stands with the feats in the catalogue, but only a species gives it."""
    feats = (each.feature for each in options_for(character) if each.feature.option_of == FEAT)
    return [feat for feat in feats if feat.key != "powerful-build"]


def lapsed(before: Character, after: Character) -> list[Feature]:
    """The chosen features whose class, level or species is gone. Notes or own effects keep one."""
    return [
        row
        for row in after.features
        if not (row.key or row.notes or row.effects) and (known := find_feature(row.name))
        if _reached(before, known) and not _reached(after, known)
    ]


def _reached(character: Character, feature: ClassFeature) -> bool:
    givers = givers_of(character)
    return any(name in givers and givers[name][2] >= at for name, at in feature.open_to.items())
