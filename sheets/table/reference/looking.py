"""Looking up rules, spells, items and conditions, whether or not anyone has them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from django import forms
from django.http import HttpResponse
from django.utils.translation import gettext_lazy as _

from campaigns.access import Right
from campaigns.web.pages import Visit, page
from campaigns.wording import word
from rules import catalogue, spells, summaries
from rules.attacks import PROPERTIES
from rules.classes import all_classes
from rules.conditions import Condition
from rules.measures import measure
from rules.phrases import Phrase, Refusal, Value
from rules.search import fold, ranked
from sheets.combat.spells.forms import MEASURES, SearchForm
from sheets.core.listing import entry_of
from sheets.table.reference.sections import SECTIONS

MOST_RESULTS = 60
_KINDS = [
    ("", _("Everything")),
    ("rule", _("Rules")),
    ("spell", _("Spells")),
    ("item", _("Items")),
    ("condition", _("Conditions")),
    ("property", _("Weapon properties")),
]


class LookUpForm(SearchForm):
    kind = forms.ChoiceField(label=_("Kind"), choices=_KINDS, required=False)


@dataclass(frozen=True)
class Topic:
    kind: str
    key: str
    label: Value
    sort: Value  # what it is, in a word or two
    names: tuple[str, ...]
    keywords: tuple[str, ...] = ()


def _spells(class_name: str = "", level: int | None = None) -> Iterator[Topic]:
    for spell in sorted(spells.search("", class_name, level), key=_by_level_and_name):
        level_label = spells.level_label(spell.level)
        yield Topic("spell", spell.key, spell.label, level_label, spells.names_of(spell))


def _by_level_and_name(spell: spells.Spell) -> tuple[int, str]:
    return spell.level, fold(word(spell.label))


def _topics() -> Iterator[Topic]:
    for section in SECTIONS:
        title, texts = str(section.title), tuple(map(str, section.paragraphs))
        yield Topic("rule", section.anchor, title, str(_("House rules")), (title,), texts)
    for kind, keys in (("condition", list(Condition)), ("property", PROPERTIES)):
        for key in keys:
            label = Phrase(f"{kind}.{key}")
            yield Topic(kind, key, label, str(dict(_KINDS)[kind]), (key, word(label)))
    yield from _spells()
    for entry in sorted(catalogue.entries(), key=lambda each: fold(word(each.label))):
        yield Topic("item", entry.key, entry.label, entry.category.label, entry.names)


@page(Right.ENTER)
def look_up(visit: Visit) -> HttpResponse:
    """A class or a level asks for spells. With nothing asked, nothing is listed."""
    form = LookUpForm(visit.query)
    asked = form.cleaned_data if form.is_valid() else {}
    query, kind = visit.query.get("q", "")[:120].strip(), asked.get("kind", "")
    class_name, level = asked.get("class_name", ""), asked.get("level")
    if kind in ("", "spell") and (class_name or level is not None):
        among = list(_spells(class_name, level))
    elif kind or query:
        among = [each for each in _topics() if kind in ("", each.kind)]
    else:
        return HttpResponse()
    found = ranked(query, among, lambda each: each.names, lambda each: each.keywords)
    shown = found[:MOST_RESULTS] if query else found
    context = {"topics": shown, "more": len(found) - len(shown)}
    return visit.render("table/reference/_found.html", context)


@page(Right.ENTER)
def show_card(visit: Visit) -> HttpResponse:
    kind, key = visit.query.get("kind", ""), visit.query.get("key", "")
    context: dict[str, Any]
    if kind == "spell" and (spell := spells.find(key)):
        context = {
            "title": spell.label,
            "spell": spell,
            "summary": summaries.of_spell(spell),
            "level": spells.level_label(spell.level),
            "classes": [each.label for each in all_classes() if spells.on_list(spell, each.name)],
            **{name: measure(getattr(spell, name)) for name in MEASURES},
        }
    elif kind == "item" and catalogue.find(key):
        entry = entry_of(visit.campaign.id, key)
        weapon = entry.thing.weapon
        properties = summaries.of_properties(weapon.properties) if weapon else []
        context = {"title": entry.label, "entry": entry, "properties": properties}
    elif kind == "condition" and key in list(Condition):
        context = {"title": Condition(key).label, "text": summaries.of_condition(key)}
    elif kind == "property" and key in PROPERTIES:
        ((title, text),) = summaries.of_properties((key,))
        context = {"title": title, "text": text}
    else:
        raise Refusal("catalogue.unknown")
    return visit.render("table/reference/_card.html", context)
