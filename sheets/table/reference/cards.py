"""A card says what something does. It changes nothing, so it can be kept for use offline."""

from dataclasses import dataclass
from typing import Any

from django.http import HttpResponse

from campaigns.access import Right
from campaigns.models import Campaign
from campaigns.web.pages import Visit, page
from campaigns.web.panels import Panel
from rules import magic_items, spells, summaries
from rules.attacks import PROPERTIES
from rules.catalogue import Entry
from rules.class_features import ClassFeature, feature_by_key
from rules.classes import all_classes
from rules.conditions import Condition
from rules.measures import measure
from rules.phrases import Refusal, Value
from rules.spells import Spell
from rules.things import Thing
from sheets.combat.spells.forms import MEASURES
from sheets.core.listing import entry_of
from sheets.core.screens import ItemScreen
from sheets.table.reference.sections import SECTIONS
from sheets.table.reference.writing import written


@dataclass(frozen=True)
class Card:
    title: Value
    template: str
    context: dict[str, Any]
    notes: str = ""

    @property
    def whole(self) -> dict[str, Any]:
        """The context for `_card.html` and `_unfolded.html`."""
        body = f"table/reference/{self.template}"
        return {"title": self.title, "body": body, "notes": self.notes, **self.context}


def of_spell(spell: Spell) -> Card:
    context = {
        "spell": spell,
        "summary": summaries.of_spell(spell),
        "level": spells.level_label(spell.level),
        "classes": [each.label for each in all_classes() if spells.on_list(spell, each.name)],
        **{name: measure(getattr(spell, name)) for name in MEASURES},
    }
    return Card(spell.label, "_spell.html", context)


def of_feature(feature: ClassFeature) -> Card:
    context = {
        "key": feature.key,
        "about": summaries.of_feature(feature.key),
        "chips": [*feature.origins, *feature.prerequisites],
    }
    return Card(feature.label, "_feature.html", context)


def of_thing(thing: Thing) -> Card:
    keys = summaries.keys_of(thing)
    context = {
        "keys": keys,
        "about": summaries.of_item(*keys),
        "properties": summaries.of_properties(thing.weapon.properties) if thing.weapon else [],
    }
    return Card(thing.label, "_thing.html", context)


def of_entry(entry: Entry) -> Card:
    thing = entry.thing
    figures = {
        "entry": entry,
        "thing": thing,
        "weapon": thing.weapon,
        "armor": thing.armor,
        "magic": magic_items.of(thing),
        "casts": [spell for each in thing.spells if (spell := spells.find(each.key))],
    }
    return Card(entry.label, "_item.html", of_thing(thing).context | figures, thing.notes)


def of_condition(condition: Condition) -> Card:
    context = {"kind": "condition", "key": condition, "text": summaries.of_condition(condition)}
    return Card(condition.label, "_term.html", context)


def card_of(campaign: Campaign, kind: str, key: str) -> Card:
    if kind == "spell" and (spell := spells.find(key)):
        return of_spell(spell)
    if kind == "feature" and (feature := feature_by_key(key)):
        return of_feature(feature)
    if kind == "item":
        return of_entry(entry_of(campaign.id, key))
    if kind == "condition" and key in list(Condition):
        return of_condition(Condition(key))
    if kind == "property" and key in PROPERTIES:
        ((title, text),) = summaries.of_properties((key,))
        return Card(title, "_term.html", {"kind": kind, "key": key, "text": text})
    if kind == "rule" and (section := next((s for s in SECTIONS if s.anchor == key), None)):
        return Card(section.title, "_section.html", {"section": written(section, campaign)})
    raise Refusal("catalogue.unknown")


@page(Right.ENTER)
def show_card(visit: Visit) -> HttpResponse:
    """As a dialog, or with `bare` for a row that unfolds."""
    card = card_of(visit.campaign, visit.query.get("kind", ""), visit.query.get("key", ""))
    frame = "_unfolded.html" if "bare" in visit.query else "_card.html"
    return visit.render(f"table/reference/{frame}", card.whole)


def about_item(screen: ItemScreen) -> Panel:
    return Panel("table/reference/_thing.html", of_thing(screen.thing).context)
