"""Who reacts to what. Reactions run in the order given here."""

from campaigns.hooks import after_evening, after_founding, after_removal, after_undo, around_undo
from campaigns.journal import repeats
from sheets.character.features import reactions as features
from sheets.character.shapes import reactions as shapes
from sheets.combat.encounters import reactions as encounters
from sheets.combat.running import passing
from sheets.combat.running import reactions as running
from sheets.combat.spells import reactions as spells
from sheets.combat.starting import chips, potions
from sheets.combat.starting import reactions as starting
from sheets.core import hooks, invariants
from sheets.core.hooks import after_classes, after_potion, after_rest, after_vitals, at_dawn
from sheets.core.riding import after_choosing, after_striking, after_using, before_rolling
from sheets.repeats import DONE_ALREADY
from sheets.table.chronicle import reactions as chronicle
from sheets.table.lending import reactions as lending
from sheets.things.magic import charges
from sheets.things.stores import reactions as stores
from sheets.things.supplies import reactions as supplies
from sheets.vitals.days import reactions as days
from sheets.vitals.downed import reactions as downed
from sheets.vitals.health.aid import for_healing
from sheets.vitals.rests import reactions as rests

after_founding.connect(stores.after_founding)
after_evening.connect(lending.after_evening)
after_removal.connect(lending.after_removal)
around_undo.connect(chronicle.around_undo, invariants.around_undo, supplies.around_undo)
repeats.learn(DONE_ALREADY)
after_undo.connect(invariants.after_undo, encounters.after_undo, lending.after_undo)

after_vitals.connect(
    shapes.after_vitals,
    downed.after_vitals,
    encounters.after_vitals,
    encounters.after_dying,
    spells.after_vitals,
    running.after_vitals,
)
after_rest.connect(
    features.after_rest, shapes.after_rest, rests.after_rest, spells.after_rest, running.after_rest
)
hooks.after_rest_begins.connect(starting.after_rest_begins)
after_classes.connect(features.after_classes)
hooks.time_passes.connect(rests.time_passes, passing.let_pass)
hooks.time_passes_for.connect(passing.let_pass_for)
hooks.days_end.connect(days.days_end)
after_potion.connect(potions.after_potion)
at_dawn.connect(charges.at_dawn)

for_healing.connect(spells.for_healing)
before_rolling.connect(chips.before_rolling)
after_choosing.connect(chips.after_choosing)
after_striking.connect(chips.after_striking)
after_using.connect(chips.after_using)
