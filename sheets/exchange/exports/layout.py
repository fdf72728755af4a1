"""Which tables and fields an export holds. A journaled table is in it without being named."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from django.db.models import Field, Model

from campaigns.journal.differences import journaled_models
from campaigns.models import Campaign, Entry, Player
from sheets.models import Holder, Item
from sheets.models.chronicle import Handout
from sheets.models.effects import RunningEffect
from sheets.models.encounters import Call
from sheets.models.holder import Shortage
from sheets.models.private import ItemSecret, Portrait, PrivateNote
from sheets.models.rule_texts import RuleTexts

VERSION = 1

Record = dict[str, Any]
Tables = dict[type[Model], list[Record]]

# They name a character, but are the GM's or tie it to others.
_NOT_ON_A_SHEET = (Call, Shortage, RunningEffect)


@dataclass(frozen=True)
class Layout:
    format: str
    tables: Mapping[type[Model], Mapping[str, "Field[Any, Any]"]]


def label_of(model: type[Model]) -> str:
    return model._meta.label_lower


def key_of(model: type[Model]) -> str:
    return model._meta.pk.attname


def fields_of(model: type[Model], *but: str) -> dict[str, "Field[Any, Any]"]:
    left_out = ("campaign_id", *but)
    return {f.attname: f for f in model._meta.concrete_fields if f.attname not in left_out}


@cache
def campaign_layout() -> Layout:
    return Layout(
        "haversack-campaign",
        {model: fields_of(model) for model in journaled_models()}
        | {
            Campaign: fields_of(Campaign, "created", "is_demo", "imported"),
            Player: fields_of(Player),
            Portrait: fields_of(Portrait),
            ItemSecret: fields_of(ItemSecret),
            RuleTexts: fields_of(RuleTexts),
            Handout: fields_of(Handout),
            # These matter only to the browser that sent a tap, and to the taps soon after it.
            Entry: fields_of(Entry, "key", "goes_to", "wish", "lasting", "spilt"),
        },
    )


@cache
def character_layout() -> Layout:
    # The rest of a holder is its place in one campaign: its player, its bearer, a called rest.
    holder = {name: fields_of(Holder)[name] for name in ("id", "kind", "name", "name_de")}
    lists = {
        model: fields_of(model)
        for model in journaled_models()
        if model.SUBJECT == "holder_id" and model not in _NOT_ON_A_SHEET
    }
    return Layout(
        "haversack-character",
        {Holder: holder}
        | lists
        | {Item: fields_of(Item, "secret")}  # Not even that there is one.
        | {Portrait: fields_of(Portrait), PrivateNote: fields_of(PrivateNote, "player_id")},
    )
