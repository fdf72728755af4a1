"""Taps that fill an encounter. Players hear of none of them."""

from dataclasses import replace
from typing import Any

from campaigns.access import Need, Right
from campaigns.web.routes import to
from campaigns.web.taps import Tap, action
from campaigns.wording import word
from rules.character import Ability
from rules.monsters import Monster, Strike
from rules.phrases import Phrase, Refusal
from sheets.combat.encounters import actions, forms, numbering
from sheets.combat.encounters.details import read_details
from sheets.combat.encounters.fights import (
    behind_the_screen,
    load_fight,
    open_monster,
    prepare,
    stat_fields,
    title_of,
)
from sheets.combat.encounters.pages import editable, find_monster
from sheets.combat.running.monsters import origin_of
from sheets.core.editing import read_edits
from sheets.core.loader import load_party
from sheets.core.monster_names import monster_label
from sheets.models.encounters import Combatant, Encounter, SavedMonster

MOST_SAVED = 500


@action(Right.RUN, "encounters.new_encounter")
def new_encounter(tap: Tap) -> None:
    behind_the_screen(tap)
    encounter = actions.add_encounter(tap, tap.read(forms.EncounterForm)["name"])
    tap.say(Phrase("encounter.made", name=title_of(encounter)))
    tap.goes_to = f"{to(tap.campaign.id, 'encounters')}?e={encounter.id}"


@action(Right.RUN, "encounters.rename_encounter")
def rename_encounter(tap: Tap, encounter_id: str) -> None:
    encounter = prepare(tap, encounter_id)
    title = title_of(encounter)
    if edits := read_edits(tap, forms.EncounterForm, {"name": word(title)}, title):
        encounter.store({**edits, "name_de": ""})


@action(Right.RUN, "encounters.delete_encounter")
def delete_encounter(tap: Tap, encounter_id: str) -> None:
    encounter = prepare(tap, encounter_id)
    tap.say(Phrase("encounter.deleted", name=title_of(encounter)))
    encounter.delete()


@action(Right.RUN, "encounters.add_monsters")
def add_monsters(tap: Tap, encounter_id: str) -> None:
    encounter = prepare(tap, encounter_id)
    data = tap.read(forms.PickForm)
    _add(tap, encounter, find_monster(tap, data["key"]), data)


@action(Right.RUN, "encounters.make_monster")
def make_monster(tap: Tap, encounter_id: str) -> None:
    """Saves it for later encounters too, in place of an earlier one of that name."""
    encounter = prepare(tap, encounter_id)
    data = tap.read(forms.MonsterForm)
    slots = [tap.read(forms.NamedStrikeForm, prefix=f"a{n}") for n in range(forms.MOST_ATTACKS)]
    monster = Monster(
        key="",
        name=data["name"],
        ac=data["ac"],
        max_hp=data["max_hp"],
        dex_mod=data["dex_mod"],
        saves={ability.value: data[f"save_{ability}"] for ability in Ability},
        attacks=tuple(
            _strike(s) for s in slots if s["name"] or s["bonus"] or forms.damage_parts(s)
        ),
    )
    monster = replace(monster, details=read_details(tap, monster.attacks))
    saved = SavedMonster.objects.filter(campaign=tap.campaign)
    if not saved.filter(name=monster.name).update(**stat_fields(monster)):
        if saved.count() >= MOST_SAVED:
            raise Refusal("monster.too_many", most=MOST_SAVED)
        saved.create(campaign=tap.campaign, **stat_fields(monster))
    _add(tap, encounter, monster, data)
    tap.say(Phrase("monster.saved"))


def _strike(data: dict[str, Any]) -> Strike:
    return Strike(
        name=data["name"] or word(Phrase("monster.attack")),
        bonus=data["bonus"],
        damage=forms.damage_parts(data),
        ranged=data["ranged"],
        magical=data["magical"],
    )


def _add(tap: Tap, encounter: Encounter, monster: Monster, data: dict[str, Any]) -> None:
    count, minion_hp = data["count"], data["minion_hp"]
    actions.add_monsters(encounter, monster, count, minion_hp=minion_hp, unseen=data["unseen"])
    name = Phrase("monster.minions", name=monster.label) if minion_hp else monster.label
    tap.say(Phrase("monster.added", amount=count, name=name))


@action(Right.RUN, "encounters.forget_monster")
def forget_monster(tap: Tap, monster_id: str) -> None:
    behind_the_screen(tap)
    row = tap.find(SavedMonster, monster_id)
    tap.say(Phrase("monster.forgotten", name=row.name))
    row.delete()


@action(Right.RUN, "encounters.edit_monster")
def edit_monster(tap: Tap, combatant_id: str) -> None:
    behind_the_screen(tap)
    row = open_monster(tap, combatant_id)
    edits = read_edits(tap, forms.CombatantForm, editable(row), monster_label(row))
    known = numbering.known(row.encounter)
    renamed = {"name_de": "", "number": 0, "origin": origin_of(row)}
    row.store({**edits, **renamed} if "name" in edits else edits)
    if "unseen" in edits:
        numbering.renumber(Combatant.objects.filter(encounter=row.encounter), known)


@action(Right.RUN, "encounters.join_encounter")
def join_encounter(tap: Tap, encounter_id: str, holder_id: str) -> None:
    fight = load_fight(prepare(tap, encounter_id), load_party(tap.campaign))
    sheet = fight.party.sheet(tap, holder_id, Need.EDIT)
    actions.add_characters(fight, [sheet])
    tap.say(Phrase("encounter.joined", name=sheet.label))


@action(Right.RUN, "encounters.leave_encounter")
def leave_encounter(tap: Tap, combatant_id: str) -> None:
    behind_the_screen(tap)
    row = tap.find(Combatant, combatant_id)
    tap.say(Phrase("encounter.left", name=row.holder.name if row.holder else monster_label(row)))
    row.delete()
