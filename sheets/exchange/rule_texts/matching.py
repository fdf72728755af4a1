"""Which card an entry of a file belongs to."""

import re
from collections.abc import Callable, Iterable
from functools import cache
from typing import NamedTuple

from django.utils import translation

from campaigns.wording import word
from rules import item_names, magic_items, spells
from rules.attacks import PROPERTIES
from rules.class_features import ClassFeature, all_features, find_feature
from rules.conditions import Condition
from rules.magic_items import MagicItem
from rules.phrases import Phrase
from rules.search import fold, without_remark
from rules.species import all_species
from sheets.core.rule_texts import LANGUAGES


class Match(NamedTuple):
    key: str
    label: Phrase


def find(kind: str, *names: str) -> Match | None:
    """By the first of these names that the catalogue knows."""
    return next(filter(None, (_FINDERS[kind](name[:200]) for name in names if name)), None)


def is_trait(key: str) -> bool:
    species = {each.name for each in all_species()}
    return any(each.key == key and species & each.levels.keys() for each in all_features())


def share_named_in(language: str, found: Iterable[tuple[str, Match]]) -> float:
    """How many of these names are the catalogue's in that language."""
    with translation.override(language):
        hits = [without_remark(word(match.label)) in fold(name[:200]) for name, match in found]
    return sum(hits) / len(hits)


def _spell(name: str) -> Match | None:
    spell = spells.by_name(name)
    return Match(spell.key, spell.label) if spell else None


def _feature(name: str) -> Match | None:
    """Also from "Spellcasting: Bard", "Dragon Ancestor: Red - Fire Damage" or a bare "Lucky"."""
    forms = (name, name.partition(" - ")[0], re.split(": | - ", name)[0])
    found = next(filter(None, map(find_feature, forms)), None) or _bare_names().get(fold(name))
    return Match(found.key, found.label) if found else None


@cache
def _bare_names() -> dict[str, ClassFeature]:
    return {without_remark(each.name): each for each in all_features()}


def _item(name: str) -> Match | None:
    """A "Flame Tongue Rapier" or "Dagger +1" tells of its magic, not of what it is made from."""
    if item := _magic_names().get(fold(name)):
        return Match(item.key, item.label)
    if made := item_names.variation_named(name):
        return Match(made.thing.magic, made.label)
    entry = None if item_names.bonus_in(name) else item_names.by_name(name)
    if entry:
        return Match(entry.key, entry.label)
    # As in "Breastplate Armor of Resistance". Two words would be chance.
    item = _magic_names().get(" ".join(fold(name).split()[-3:]))
    return Match(item.key, item.label) if item else None


@cache
def _magic_names() -> dict[str, MagicItem]:
    """Of a family and a variant with one name, the variant."""
    items = sorted(magic_items.all_items(), key=lambda each: bool(each.parent))
    return {fold(name): item for item in items for name in item.names}


def _worded(topic: str, keys: Iterable[str]) -> Callable[[str], Match | None]:
    @cache
    def by_name() -> dict[str, Match]:
        matches = [Match(str(key), Phrase(f"{topic}.{key}")) for key in keys]
        names = {fold(each.key): each for each in matches}
        for language in LANGUAGES:
            with translation.override(language):
                names |= {fold(word(each.label)): each for each in matches}
        return names

    return lambda name: by_name().get(fold(name))


_FINDERS = {
    "spell": _spell,
    "feature": _feature,
    "item": _item,
    "condition": _worded("condition", Condition),
    "property": _worded("property", PROPERTIES),
}
