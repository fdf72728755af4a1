"""Taps of an encounter that is being played."""

from collections import defaultdict
from dataclasses import replace

from campaigns.access import Right
from campaigns.web.taps import Tap, action
from rules import turns
from rules.bestiary.harming import NONMAGICAL, Blow
from rules.effects.model import ROUND
from rules.phrases import Phrase, Refusal, named
from sheets.combat.encounters import actions, forms, numbering, rounds, wounds
from sheets.combat.encounters.fights import (
    behind_the_screen,
    health_of,
    load_fight,
    open_monster,
    prepare,
    require_running,
    running_fight,
)
from sheets.combat.running.passing import anything_timed, let_pass
from sheets.core.editing import read_edits
from sheets.core.loader import load_party, open_sheet
from sheets.core.monster_names import monster_label
from sheets.core.reach import taking_part
from sheets.core.rolling import roll_test
from sheets.models.encounters import Combatant, Encounter
from sheets.vitals.clock.stepping import round_passes
from sheets.vitals.downed.actions import count_round

_BEFORE_THE_FIRST_TURN = {"last_turn": 0, "last_round": 0, "counted_round": 0}


@action(Right.RUN, "encounters.start_encounter")
def start_encounter(tap: Tap, encounter_id: str) -> None:
    """Unless the GM has chosen characters, all who are present take part."""
    encounter = tap.find(Encounter, encounter_id)
    if Encounter.objects.filter(campaign=tap.campaign, running=True).exists():
        raise Refusal("encounter.other_running")
    fight = load_fight(encounter, load_party(tap.campaign))
    if not any(row.holder_id for row in fight.rows.values()):
        actions.add_characters(fight, taking_part(tap, fight.party))
    Combatant.objects.filter(encounter=encounter).update(**_BEFORE_THE_FIRST_TURN)
    numbering.renumber(fight.rows.values())
    encounter.store({"running": True})
    tap.say(Phrase("encounter.started"))


@action(Right.RUN, "encounters.next_turn")
def next_turn(tap: Tap) -> None:
    fight = require_running(load_party(tap.campaign))
    tap.acts_on(fight.encounter.turn)
    fight = replace(fight, party=rounds.reveal_those_due(tap, fight.party))
    rounds.begin_next_turn(tap, fight)


@action(Right.RUN, "encounters.party_round")
def party_round(tap: Tap) -> None:
    party = rounds.reveal_those_due(tap, load_party(tap.campaign))
    fight = running_fight(party)
    if fight and fight.encounter.round:
        rounds.pass_round(tap, fight)
        return
    dying = rounds.dying_outside(tap, party)
    if not dying and not tap.lines and not anything_timed(tap.campaign.id):
        raise Refusal("turn.nothing_to_count")
    tap.say(Phrase("turn.round_passes"))
    for sheet in dying:
        count_round(tap, sheet)
    let_pass(tap, ROUND)
    round_passes(tap)


@action(Right.PLAY, "encounters.roll_initiative")
def roll_initiative(tap: Tap, holder_id: str) -> None:
    sheet = open_sheet(tap, holder_id)
    row = actions.awaiting_initiative(tap, sheet)
    if row is None:
        raise Refusal("turn.no_initiative_due", name=sheet.label)
    actions.roll_initiative(tap, sheet, row, "initiative")


@action(Right.RUN, "encounters.monster_initiative")
def monster_initiative(tap: Tap, encounter_id: str) -> None:
    """For all that have none yet. Monsters of one kind share a roll."""
    fight = load_fight(prepare(tap, encounter_id), load_party(tap.campaign))
    kinds: dict[tuple[str, int], list[Combatant]] = defaultdict(list)
    for row in fight.order:
        if row.initiative is None and not row.holder_id:
            kinds[row.name, row.dex_mod].append(row)
    for rows in kinds.values():
        label = named(rows[0].name, rows[0].name_de)
        test = turns.monster_initiative(label, rows[0].dex_mod)
        total = roll_test(tap, f"initiative.{rows[0].id}", test).total
        tap.say(Phrase("turn.initiative", name=label, total=total))
        for row in rows:
            actions.set_initiative(fight, row, total)


@action(Right.RUN, "encounters.set_initiative")
def set_initiative(tap: Tap, combatant_id: str) -> None:
    row = tap.find(Combatant, combatant_id)
    fight = load_fight(row.encounter, load_party(tap.campaign))
    behind_the_screen(tap)
    current = {"initiative": row.initiative}
    if edits := read_edits(tap, forms.InitiativeForm, current, fight.label(row)):
        actions.set_initiative(fight, row, edits["initiative"])


@action(Right.RUN, "encounters.hurt_monster", preview=True)
def hurt_monster(tap: Tap, combatant_id: str) -> None:
    row = open_monster(tap, combatant_id)
    data = tap.read(forms.HarmForm)
    facts = frozenset(() if data["magical"] else [NONMAGICAL])
    blow = Blow(((data["amount"], data["type"]),), facts)
    wounds.deal_blows(tap, row, [blow], data["source"], data["in_reach"])


@action(Right.RUN, "encounters.heal_monster")
def heal_monster(tap: Tap, combatant_id: str) -> None:
    behind_the_screen(tap)
    row = open_monster(tap, combatant_id)
    amount = tap.read(forms.HarmForm)["amount"]
    code = "monster.raised" if row.minions else "monster.healed"
    tap.say(Phrase(code, name=monster_label(row), amount=amount))
    wounds.save_health(tap, row, health_of(row).healed(amount))
