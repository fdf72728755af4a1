"""Looking up anything that has a card, whether or not anyone has it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property

from django import forms
from django.http import HttpResponse
from django.utils.text import format_lazy
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from campaigns.access import Right
from campaigns.web.fields import Form, choices
from campaigns.web.pages import Visit, page
from campaigns.wording import word
from rules import catalogue, spells
from rules.attacks import PROPERTIES
from rules.catalogue import Category, Entry
from rules.class_features import ClassFeature, all_features
from rules.classes import HIGHEST_LEVEL, all_classes
from rules.conditions import Condition
from rules.phrases import Phrase
from rules.search import fold, may_match, ranked
from sheets.core.listing import entries_of
from sheets.table.reference.sections import SECTIONS

MOST_RESULTS = 60
MOST_LISTED = 500
_KINDS = {
    "": _("Everything"),
    "rule": _("Rules"),
    "condition": _("Conditions"),
    "spell": _("Spells"),
    "feature": _("Class features"),
    "trait": _("Species traits and feats"),
    "item": _("Equipment"),
    "magic": _("Magic items"),
    "property": _("Weapon properties"),
}
_CARD_OF = {"trait": "feature", "magic": "item"}
_OF_A_CLASS = ("", "spell", "feature")


def _class_level(level: int) -> str:
    return f"class-{level}"


class LookUpForm(Form):
    kind = forms.ChoiceField(label=_("Kind"), choices=list(_KINDS.items()), required=False)
    class_name = forms.ChoiceField(
        label=_("Class"),
        choices=[("", _("All classes")), *choices((c.name, c.label) for c in all_classes())],
        required=False,
    )
    level = forms.ChoiceField(
        label=_("Level"),
        choices=[
            ("", _("Any level")),
            (
                _("Spells"),
                choices((n, spells.level_label(n)) for n in range(spells.HIGHEST_SPELL_LEVEL + 1)),
            ),
            (
                _("Class features"),
                [
                    (_class_level(n), format_lazy("{} {}", _("Class level"), n))
                    for n in range(1, HIGHEST_LEVEL + 1)
                ],
            ),
        ],
        required=False,
    )


@dataclass(frozen=True)
class Findable:
    kind: str
    key: str
    label: str
    sort: str  # what it is, in a word or two
    names: tuple[str, ...]
    keywords: tuple[str, ...] = ()
    # Each class that has it, with the level as the form names it.
    places: tuple[tuple[str, str], ...] = ()

    @property
    def card(self) -> str:
        return _CARD_OF.get(self.kind, self.kind)

    @cached_property
    def words(self) -> str:
        return " ".join(map(fold, (*self.names, *self.keywords)))

    def levels_in(self, class_name: str) -> list[str]:
        return [level for name, level in self.places if class_name in ("", name)]


def _of_spell(spell: spells.Spell) -> Findable:
    places = tuple(
        (c.name, str(spell.level)) for c in all_classes() if spells.on_list(spell, c.name)
    )
    school = (word(Phrase(f"school.{spell.school}")),) if spell.school else ()
    label, sort = word(spell.label), word(spells.level_label(spell.level))
    places = places or (("", str(spell.level)),)
    return Findable("spell", spell.key, label, sort, spells.names_of(spell), school, places)


def _of_feature(feature: ClassFeature) -> Findable:
    places = tuple((name, _class_level(level)) for name, level in feature.class_levels)
    names, origins = feature.names, feature.origins
    sort = word(origins) if len(origins) < 3 else str(_("Several classes"))
    kind = "feature" if places else "trait"
    return Findable(kind, feature.key, word(feature.label), sort, names, (word(origins),), places)


def _of_entry(entry: Entry) -> Findable:
    kind = "magic" if entry.category == Category.MAGIC else "item"
    sort = word(entry.kind)
    keywords = (word(entry.category.label), sort, *entry.keywords)
    return Findable(kind, entry.key, word(entry.label), sort, entry.names, keywords)


def _terms() -> Iterator[Findable]:
    for section in SECTIONS:
        title, texts = str(section.title), tuple(map(str, section.paragraphs))
        yield Findable(
            "rule", section.anchor, title, str(_KINDS["rule"]), (title, section.anchor), texts
        )
    for kind, keys in (("condition", list(Condition)), ("property", PROPERTIES)):
        for key in keys:
            label = word(Phrase(f"{kind}.{key}"))
            yield Findable(kind, key, label, str(_KINDS[kind]), (key, label))


@cache
def _catalogued(language: str) -> list[Findable]:
    """Worded once for each language, at the first search."""
    topics = [
        *_terms(),
        *map(_of_spell, spells.all_spells()),
        *map(_of_feature, all_features()),
        *map(_of_entry, catalogue.entries()),
    ]
    return sorted(topics, key=lambda each: fold(each.label))


def _topics(campaign_id: str) -> list[Findable]:
    own = (entry for key, entry in entries_of(campaign_id).items() if not catalogue.find(key))
    return [*_catalogued(get_language()), *map(_of_entry, own)]


def _narrowed(topics: list[Findable], kind: str, class_name: str, level: str) -> list[Findable]:
    """In the order of the kinds, and then of the levels. Items and terms have no class."""

    def place(topic: Findable) -> tuple[int, int]:
        levels = (int(each.rpartition("-")[2]) for each in topic.levels_in(class_name))
        return order.index(topic.kind), min(levels, default=0)

    order, topics = list(_KINDS), [each for each in topics if kind in ("", each.kind)]
    if kind in _OF_A_CLASS and (class_name or level):
        topics = [t for t in topics if any(level in ("", at) for at in t.levels_in(class_name))]
    return sorted(topics, key=place)


@page(Right.ENTER)
def look_up(visit: Visit) -> HttpResponse:
    """With nothing asked, nothing is listed."""
    form = LookUpForm(visit.query)
    form.is_valid()
    filters = [form.cleaned_data.get(name, "") for name in ("kind", "class_name", "level")]
    query = visit.searched
    if not query and not any(filters):
        return HttpResponse()
    passes = may_match(query)
    among = _narrowed([each for each in _topics(visit.campaign.id) if passes(each.words)], *filters)
    found = ranked(query, among, lambda each: each.names, lambda each: each.keywords)
    if not found and query:
        made = map(_of_entry, catalogue.search(query, catalogue.variations()))
        found = _narrowed(list(made), *filters)
    shown = found[: MOST_RESULTS if query else MOST_LISTED]
    context = {"topics": shown, "more": len(found) - len(shown)}
    return visit.render("table/reference/_found.html", context)


@page(Right.ENTER)
def show_dialog(visit: Visit) -> HttpResponse:
    return visit.render("table/reference/_dialog.html", {"form": LookUpForm(auto_id="look-%s")})
