"""What each field may hold: what its column takes, unless the game allows less."""

from datetime import date, datetime, time
from functools import cache
from typing import Any

from django.db import models
from pydantic import TypeAdapter

from campaigns.access import GM_ID, Need
from campaigns.models import NOTES_LENGTH, Role
from campaigns.models.entry import SCHEMA
from rules import clock
from rules.adjustments import TARGETS
from rules.bestiary import model as bestiary
from rules.bestiary.harming import GROUPS
from rules.bestiary.using import RECHARGE_DIE
from rules.character import Ability, AdjustBy, Casting, Life, RestKind, Training
from rules.classes import HIGHEST_LEVEL
from rules.conditions import Condition
from rules.covers import CONCEALED
from rules.damage import DamageType
from rules.dying import WAKING_DIE
from rules.effects.reading import LONGEST_TEXT, LONGEST_TIME, effect_from, effects_from
from rules.exhaustion import DEADLY_LEVEL
from rules.experience import BY_CHALLENGE
from rules.flames import MOST_FUEL, Flame
from rules.house_rules import MOST_PER_DAY, DeathRuling, FallRuling, MedicineRuling
from rules.monsters import Strike
from rules.resource_dice import LADDER
from rules.rolls import Edge
from rules.sight import Lighting
from rules.sizes import Size
from rules.skills import Skill
from rules.spells import HEALING, HIGHEST_SPELL_LEVEL, SCHOOLS, TEMP_HP, Spell
from rules.spells import find as find_spell
from rules.supplies import SKIN_DRINKS, Supply
from rules.things import Armor, Boon, ItemSpell, Kind, Weapon
from rules.turn_layout import Mark
from rules.turn_options import Cost
from sheets.combat.spells.book import FIGURES
from sheets.core.fields import MOST_COPPER
from sheets.core.rule_texts import LANGUAGES, LONGEST_PASSAGE, PARTS
from sheets.exchange.exports.kinds import (
    DICE,
    DICE_OR_BLANK,
    ID,
    ID_OR_BLANK,
    SMALL,
    STRICT,
    like,
    list_of,
    map_of,
    one_of,
    or_null,
    part_of,
    record,
    row_of,
    such_that,
    text,
    whole,
)
from sheets.exchange.exports.layout import fields_of, label_of
from sheets.models import Attendance, HolderKind, Item
from sheets.models.chronicle import NoteKind, QuestState
from sheets.models.encounters import CallEnd, CallKind, CallState, DamageDice

# Short of what PostgreSQL's columns hold, so that play can go on from any of them.
_LARGEST = {"SmallIntegerField": 30_000, "IntegerField": 2 * 10**9, "BigIntegerField": 10**15}

_ABILITY = one_of(Ability, "")
_DAMAGE_TYPE = one_of(DamageType, "")
_REST = one_of(RestKind, "")
_NAMES = list_of(text())
_TALLY = whole(0, 100)
_MOMENT = such_that(
    str, lambda iso: (at := datetime.fromisoformat(iso)).tzinfo and 1970 < at.year < 9000
)
_DAMAGE = list_of(row_of(DICE, _DAMAGE_TYPE))
_PHRASE = record(code=str, values=dict)
_EFFECTS = such_that(list, lambda data: not data or effects_from(data))
_CONDITIONS = list_of(one_of(Condition), 20)
_RIDER = {"save": _ABILITY, "damage": _DAMAGE, "conditions": _CONDITIONS}
_RIDER["seconds"] = whole(0, LONGEST_TIME)
_MOVE = like(
    bestiary.Move,
    **_RIDER,
    **dict.fromkeys(("text", "text_de"), text(bestiary.LONGEST_LINE)),
    **dict.fromkeys(("uses", "cost"), _TALLY),
    kind=one_of(bestiary.MoveKind),
    attacks=list_of(text(), bestiary.MOST_STRIKES),
    shape=one_of(bestiary.SHAPES, ""),
    recharge=whole(0, RECHARGE_DIE),
)
_DETAILS = like(
    bestiary.Details,
    **dict.fromkeys(
        ("resistances", "immunities", "vulnerabilities", "regeneration_stops"),
        list_of(one_of(DamageType, *GROUPS), 20),
    ),
    **dict.fromkeys(("legendary_actions", "legendary_resistance", "caster_level"), _TALLY),
    size=one_of(Size, ""),
    type=one_of(bestiary.TYPES, ""),
    challenge=one_of(BY_CHALLENGE, ""),
    xp=whole(0, 10**6),
    scores=such_that(list_of(whole(1, 30)), lambda scores: len(scores) in (0, len(Ability))),
    speeds=map_of(one_of(bestiary.SPEEDS), SMALL),
    senses=map_of(one_of(bestiary.SENSES), SMALL),
    skills=map_of(one_of(Skill), SMALL),
    unaffected=_CONDITIONS,
    regeneration=whole(0, 30_000),
    slots=list_of(_TALLY, HIGHEST_SPELL_LEVEL),
    spells=_NAMES,
    innate=map_of(text(), _TALLY),
    moves=list_of(_MOVE, bestiary.MOST_MOVES),
)
_STAT_BLOCK = {
    "details": _DETAILS,
    "max_hp": whole(1, 10**6),
    "saves": map_of(one_of(Ability), SMALL),
    "attacks": list_of(like(Strike, damage=_DAMAGE)),
}

SPECIAL: dict[str, dict[str, Any]] = {
    "campaigns.campaign": {
        "name": such_that(text(), str.strip),
        "rations_per_day": whole(0, MOST_PER_DAY),
        "drinks_per_day": whole(0, MOST_PER_DAY),
        "since_dawn": whole(0, clock.DAY - 1),
        "reminders": list_of(
            record(id=ID, name=text(), at=whole(0, 10**15), public=bool), clock.MOST_REMINDERS
        ),
        "lighting": one_of(Lighting),
        "fall_ruling": one_of(FallRuling),
        "death_ruling": one_of(DeathRuling),
        "medicine_ruling": one_of(MedicineRuling),
        "next_date": such_that(text(10), lambda iso: not iso or date.fromisoformat(iso)),
        "next_time": such_that(text(5), lambda iso: not iso or not time.fromisoformat(iso).tzinfo),
    },
    "campaigns.evening": {"date": such_that(text(10), date.fromisoformat)},
    "campaigns.entry": {
        "schema": whole(1, SCHEMA),
        "actor_id": ID | one_of(Role),
        "audience": ID_OR_BLANK | one_of([GM_ID]),
        "lines": list_of(
            record(("about", "gm_only"), phrase=_PHRASE, about=list_of(ID), gm_only=bool), 10_000
        ),
        "dice": list_of(record(sides=SMALL, face=SMALL, real=bool), 100_000),
        "changes": list_of(
            record(table=str, id=ID, before=or_null(dict), after=or_null(dict)), 1_000_000
        ),
        "checks": list_of(row_of(str, ID, one_of(Need)), 100_000),
        "subjects": text(100_000),
        "group": ID_OR_BLANK,
    },
    "sheets.holder": {
        "kind": one_of(HolderKind),
        "size": one_of(Size, ""),
        "called_rest": _REST,
    },
    "sheets.characterrow": {
        "attendance": one_of(Attendance),
        "size": one_of(Size),
        **{f"score_{ability}": whole(1, 30) for ability in Ability},
        "exhaustion": whole(0, DEADLY_LEVEL),
        "life": one_of(Life),
        **dict.fromkeys(("successes", "failures", "death_saves_owed", "tough_saves_owed"), _TALLY),
        "waking_hours": whole(0, WAKING_DIE),
        "saves": list_of(one_of(Ability)),
        "skills": map_of(one_of(Skill), one_of(Training)),
        **dict.fromkeys(("armor_training", "weapon_training", "conditions"), _NAMES),
        **dict.fromkeys(("resistances", "vulnerabilities", "immunities"), _NAMES),
        "unarmored_ability": _ABILITY,
        "auras": list_of(text(LONGEST_TEXT)),
        "choices_settled": map_of(text(), whole(0, 1000)),
        "rolled_hp": map_of(text(LONGEST_TEXT), _TALLY),
        "turn_marks": map_of(text(LONGEST_TEXT), one_of(Mark, *Cost)),
        "slots_made": map_of(one_of(range(1, 6)), _TALLY),
        "slots_used": map_of(one_of(range(1, 10)), _TALLY),
        "water": whole(0, SKIN_DRINKS),
        "rest_kind": _REST,
        "rest_group": ID_OR_BLANK,
        "portrait": ID_OR_BLANK,
    },
    "sheets.item": {
        "kind": one_of(Kind),
        "die": one_of(LADDER, ""),
        "flame": one_of(Flame),
        "fuel": whole(0, MOST_FUEL),
        "healing": DICE_OR_BLANK,
        "armor": like(Armor),
        "weapon": like(
            Weapon,
            **dict.fromkeys(("damage", "two_handed_damage", "extra_damage"), DICE_OR_BLANK),
            **dict.fromkeys(("damage_type", "extra_damage_type"), _DAMAGE_TYPE),
            properties=_NAMES,
            ability=_ABILITY,
        ),
        "effects": _EFFECTS,
        "boons": list_of(like(Boon, target=one_of(TARGETS), effect=one_of(AdjustBy))),
        "recharge": DICE_OR_BLANK,
        "spells": list_of(
            like(
                ItemSpell,
                key=such_that(str, find_spell),
                level=whole(0, HIGHEST_SPELL_LEVEL),
                **dict.fromkeys(("charges", "most", "dc", "attack"), _TALLY),
            )
        ),
        "secret": ID_OR_BLANK,
    },
    "sheets.classrow": {
        "level": whole(1, HIGHEST_LEVEL),
        "hit_die": whole(1, 100),
        "casting": one_of(Casting),
        "spell_ability": _ABILITY,
    },
    "sheets.adjustmentrow": {
        "target": one_of(TARGETS),
        "amount": SMALL,
        "effect": one_of(AdjustBy),
    },
    "sheets.featurerow": {"maximum": whole(0, 30_000), "restored_by": _REST, "effects": _EFFECTS},
    "sheets.attackrow": {"damage": DICE_OR_BLANK, "damage_type": _DAMAGE_TYPE, "ability": _ABILITY},
    "sheets.spellrow": {
        "level": whole(0, HIGHEST_SPELL_LEVEL),
        "effects": _EFFECTS,
        "figures": part_of(
            Spell,
            FIGURES,
            **dict.fromkeys(("dice", "more"), DICE_OR_BLANK),
            **dict.fromkeys(("save", "ability"), _ABILITY),
            school=one_of(SCHOOLS, ""),
            attack=one_of(("melee", "ranged", "")),
            on_save=one_of(("half", "full", "")),
            effect=one_of(DamageType, HEALING, TEMP_HP, ""),
            second_type=_DAMAGE_TYPE,
            every=whole(1, HIGHEST_SPELL_LEVEL),
            beams=_TALLY,
            patients=whole(0, 1000),
        ),
    },
    "sheets.runningeffect": {"effect": such_that(dict, effect_from), "group": ID_OR_BLANK},
    "sheets.rulefile": {"language": one_of(LANGUAGES), "part": one_of(PARTS), "texts_id": ID},
    "sheets.ruletexts": {
        "passages": map_of(
            text(), list_of(record(title=text(), html=text(LONGEST_PASSAGE), page=text()))
        )
    },
    "sheets.note": {
        "kind": one_of(NoteKind),
        "title": such_that(text(), str.strip),
        "state": one_of(QuestState),
        "audience": ID_OR_BLANK | one_of([GM_ID]),
        "author_id": ID | one_of([GM_ID]),
        "picture_id": ID_OR_BLANK,
    },
    "sheets.debt": {"copper": whole(1, MOST_COPPER)},
    "sheets.libraryentry": {"effects": _EFFECTS},
    "sheets.concentration": {"saves_owed": list_of(whole(0, 10**6), 10_000)},
    "sheets.shortage": {"supply": one_of(Supply), "levels": whole(0, DEADLY_LEVEL)},
    "sheets.savedmonster": _STAT_BLOCK,
    "sheets.combatant": {
        **_STAT_BLOCK,
        "conditions": list_of(one_of(Condition)),
        "spent": map_of(text(300), _TALLY),
        "true_form": record(
            **{**_STAT_BLOCK, "details": or_null(_DETAILS)},
            ac=whole(0, 32_767),
            dex_mod=SMALL,
            origin=text(80),
            wounds=whole(0, 2 * 10**9),
        ),
        "landed": record(spared=whole(0, 10**6), effects=list_of(whole(0, 2 * 10**9))),
    },
    "sheets.call": {
        "kind": one_of(CallKind),
        "test": one_of((*Ability, *Skill), ""),
        "edge": one_of(Edge),
        "damage": _DAMAGE,
        "damage_dice": one_of(DamageDice),
        "state": one_of(CallState),
        "ended": one_of(CallEnd, ""),
        "rider": part_of(bestiary.Rider, list(vars(bestiary.Rider())), **_RIDER),
        "dealt": list_of(row_of(whole(0, 10**6), _DAMAGE_TYPE)),
    },
}


@cache
def shape_of(model: type[models.Model], field: "models.Field[Any, Any]") -> TypeAdapter[Any]:
    # In a list of one, since a record takes no settings from outside.
    return TypeAdapter(list_of(_kind_of(model, field)), config=STRICT)


def _kind_of(model: type[models.Model], field: "models.Field[Any, Any]") -> Any:
    kind = SPECIAL.get(label_of(model), {}).get(field.attname) or _of_its_column(field)
    return or_null(kind) if field.null else kind


def _of_its_column(field: "models.Field[Any, Any]") -> Any:
    if field.primary_key or field.is_relation:
        return ID
    if isinstance(field, models.IntegerField):
        name = field.get_internal_type()
        most = _LARGEST[name.removeprefix("Positive")]
        return whole(0 if name.startswith("Positive") else -most, most)
    if isinstance(field, models.CharField | models.TextField):
        return text(field.max_length or 10 * NOTES_LENGTH)
    if isinstance(field, models.JSONField):
        return type(field.get_default()) if field.has_default() else Any
    if isinstance(field, models.DateTimeField):
        return _MOMENT
    return {"BooleanField": bool, "BinaryField": str}[field.get_internal_type()]


SPECIAL["sheets.itemsecret"] = {
    "truth": record(**{name: _kind_of(Item, fields_of(Item)[name]) for name in CONCEALED})
}
