"""What the panels of a sheet and of the party's page read, so that a change makes only a few.

A panel that is not named here is made every time, or with `@sheet_alone` whenever its character
has changed. `tests/routes/test_panels.py` finds one that reads more than it declares.
"""

from campaigns.journal import undo
from campaigns.models import Campaign
from sheets.character.abilities import panels as abilities
from sheets.character.adjustments import panels as adjustments
from sheets.character.biography import panels as biography
from sheets.character.characters import panels as characters
from sheets.character.choices import panels as choices
from sheets.character.conditions import panels as conditions
from sheets.character.features import panels as features
from sheets.character.levelling import panels as levelling
from sheets.character.shapes import panels as shapes
from sheets.character.turn import panels as turn
from sheets.combat.encounters import panels as encounters
from sheets.combat.encounters.calls import panels as calls
from sheets.combat.rolls import panels as rolls
from sheets.combat.spells import panels as spells
from sheets.core.reads import (
    Entries,
    OthersRows,
    OwnRows,
    figures,
    hit_points,
    holder,
    provisions,
    weight,
)
from sheets.core.screens import Rows, on_party, on_sheet, whole_sheet
from sheets.exchange.exports import panels as exports
from sheets.models import CharacterRow, Holder
from sheets.models.effects import RunningEffect
from sheets.models.encounters import Call, Combatant, Encounter
from sheets.models.holder import Shortage
from sheets.models.spells import Concentration, SpellRow
from sheets.table.chronicle import panels as chronicle
from sheets.table.history import panels as history
from sheets.table.lending import panels as lending
from sheets.table.party import panels as party
from sheets.things.carrying import panels as carrying
from sheets.things.resources import panels as resources
from sheets.vitals.days import panels as days
from sheets.vitals.health import panels as health
from sheets.vitals.light import panels as light
from sheets.vitals.rests import panels as rests

_OTHERS = OthersRows.of(Campaign, Holder)
_FIGHT = Rows.of(Encounter, Combatant, RunningEffect, Concentration, Holder, CharacterRow)
_MAGIC = (
    spells.book,
    OwnRows.of(SpellRow),
    Rows.of(Concentration, RunningEffect, Holder, Combatant),
)

# fmt: off
on_sheet.declare(
    [holder],
    characters.keeping, exports.take_away, lending.loan, levelling.xp_dialog, characters.set_up,
)
on_sheet.declare(
    [figures],
    abilities.initiative, abilities.scores, abilities.skills, abilities.proficiencies,
    adjustments.adjustments, biography.biography, conditions.conditions,
    features.features, levelling.standing, resources.dice,
)
on_sheet.declare(
    [figures, hit_points],
    features.review, health.tough_save, health.exhaustion, health.thumb_buttons,
    health.dialogs, rests.rest, rests.called,
)
on_sheet.declare([figures, *_MAGIC], spells.concentration_save)
on_sheet.declare([figures, spells.book], choices.still_open, spells.spellbook)
on_sheet.declare([whole_sheet, OwnRows.of(Concentration), light.glance], characters.status)
on_sheet.declare([figures, hit_points, OwnRows.of(Call)], calls.waiting)
on_sheet.declare([figures, _FIGHT], encounters.cue)
on_sheet.declare([figures, turn.usable, spells.book, Rows.of(Encounter, Combatant)], turn.turn)
on_sheet.declare([figures, _FIGHT, _OTHERS], encounters.order)
on_sheet.declare([weight, _OTHERS], party.companions, carrying.bodies)
on_sheet.declare([provisions, _OTHERS], days.provisions_on_sheet)
on_sheet.declare([chronicle.upcoming], chronicle.next_evening, chronicle.on_sheet)
on_sheet.declare([figures], shapes.flexible_casting, shapes.new_companion)
on_sheet.declare([figures, hit_points], shapes.form)
on_sheet.declare([holder, Entries(kinds=("biography.edit_private",))], biography.private_notes)
on_sheet.declare([figures, hit_points, Rows.of(Encounter, Combatant)], rolls.opposed)
on_sheet.declare([figures, Rows.of(Holder, CharacterRow)], characters.name)
on_sheet.declare([Entries()], history.recent, history.recent_without_a_party)
on_sheet.wakes([figures, Entries(kinds=(*rolls.BLOWS, undo.KIND))], rolls.critical_hit)

on_party.wakes([_FIGHT], encounters.tracker)
on_party.wakes([Rows.of(Call, Holder)], calls.answers)
on_party.wakes([Rows.of(Shortage, Holder, CharacterRow)], days.shortages)
