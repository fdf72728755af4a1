"""Time in a fight: turns, rounds, and what they cost the dying."""

from campaigns.scene import Scene
from rules import turns
from rules.character import Life
from rules.dying import reveal_due
from rules.effects.model import ROUND
from rules.effects.running import seconds_in_a_turn
from rules.phrases import Phrase
from sheets.combat.encounters import monster_turns
from sheets.combat.encounters.calls.actions import ask_again
from sheets.combat.encounters.fights import Fight, behind_the_screen
from sheets.combat.running.actions import tell_those_concerned
from sheets.combat.running.passing import let_pass
from sheets.core.holdings import Party, Sheet
from sheets.core.loader import load_party
from sheets.core.reach import taking_part
from sheets.models.encounters import Combatant
from sheets.vitals.clock.stepping import round_passes
from sheets.vitals.downed.actions import count_round, determine


def begin_next_turn(scene: Scene, fight: Fight) -> None:
    encounter = fight.encounter
    before, ended = encounter.round, fight.acting
    monster_turns.end(scene, fight, [ended] if ended else [])
    round_now, place = turns.next_turn(map(fight.place, fight.rows.values()), before)
    row = fight.rows[place.id]
    encounter.store({"round": round_now, "turn": encounter.turn + 1})
    row.store({"last_turn": encounter.turn})
    outside = dying_outside(scene, fight.party, fight) if 0 < before < round_now else []
    if row.hidden and outside:
        scene.say(Phrase("turn.round_passes"))
    elif row.hidden:
        behind_the_screen(scene)
    scene.say(Phrase("turn.begins", round=round_now, name=fight.label(row)), gm_only=row.hidden)
    _pass_turn(scene, fight, row, round_now)
    for sheet in outside:
        count_round(scene, sheet)
    _let_turn_pass(scene, fight, ended, row, new_round=0 < before < round_now)
    if 0 < before < round_now:
        round_passes(scene)
    if ended and (victim := fight.sheet(ended)):
        ask_again(scene, victim)
    tell_those_concerned(scene)


def pass_round(scene: Scene, fight: Fight) -> None:
    """Everyone has one turn, and the same combatant's turn comes up again."""
    before = fight.encounter.round
    fight.encounter.store({"round": before + 1})
    scene.say(Phrase("turn.round_begins", round=before + 1))
    monster_turns.end(scene, fight, fight.order)
    for row in fight.order:
        _pass_turn(scene, fight, row, turns.round_of_next_turn(fight.place(row), before))
    for sheet in dying_outside(scene, fight.party, fight):
        count_round(scene, sheet)
    let_pass(scene, ROUND)
    round_passes(scene)


def reveal_those_due(scene: Scene, party: Party) -> Party:
    """No time passes over death saves that are due: whoever goes on is asked for them."""
    due = [s for s in taking_part(scene, party) if reveal_due(s.character.vitals)]
    for sheet in due:
        determine(scene, sheet, Phrase("downed.determined", name=sheet.label))
    return load_party(scene.campaign) if due else party


def dying_outside(scene: Scene, party: Party, fight: Fight | None = None) -> list[Sheet]:
    """The dying who have no turn for their round to be counted on."""
    in_order = {row.holder_id for row in fight.rows.values()} if fight else set()
    present = taking_part(scene, party)
    return [sheet for sheet in present if _is_dying(sheet) and sheet.id not in in_order]


def _pass_turn(scene: Scene, fight: Fight, row: Combatant, in_round: int) -> None:
    sheet = fight.sheet(row)
    if sheet and _is_dying(sheet) and row.counted_round < in_round:
        count_round(scene, sheet)
        # Counting marks the round that is running, which is not always the round of this turn.
        row.refresh_from_db(fields=["counted_round"])
    if not row.holder_id:
        monster_turns.begin(scene, row)
    row.store({"last_round": in_round, "counted_round": in_round})


def _is_dying(sheet: Sheet) -> bool:
    return sheet.character.vitals.life == Life.DYING


def _let_turn_pass(
    scene: Scene, fight: Fight, ended: Combatant | None, begun: Combatant, *, new_round: bool
) -> None:
    def who(row: Combatant) -> str:
        return row.holder_id or row.id

    have_turns = {who(row) for row in fight.rows.values() if fight.place(row).able}
    turn = (who(ended) if ended else "", who(begun))
    let_pass(scene, lambda timer: seconds_in_a_turn(timer, *turn, have_turns, new_round=new_round))
