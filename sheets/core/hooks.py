"""What a feature may follow up on. Each `Sheet` is as it was before the change."""

from campaigns.hooks import Hook
from campaigns.scene import Scene
from rules.character import RestKind, Vitals
from rules.journeys import Catering
from rules.things import Thing
from sheets.core.holdings import Sheet

# With the new vitals and the damage taken.
after_vitals: Hook[[Scene, Sheet, Vitals, int]] = Hook()
after_rest: Hook[[Scene, Sheet, RestKind]] = Hook()
# With the seconds. Not for a fight's round, which passes turn by turn.
time_passes: Hook[[Scene, int]] = Hook()
# With the seconds of a rest that one character takes alone, which leaves the clock.
time_passes_for: Hook[[Scene, Sheet, int]] = Hook()
# With the numbers of the days that a step of the clock ends.
days_end: Hook[[Scene, range, Catering]] = Hook()
# Once for a step of the clock, with how many dawns it has passed: 1 or more.
at_dawn: Hook[[Scene, int]] = Hook()
# With the character's id.
after_classes: Hook[[Scene, str]] = Hook()
after_rest_begins: Hook[[Scene, Sheet, RestKind]] = Hook()
# With the id of the character who has drunk it.
after_potion: Hook[[Scene, str, Thing]] = Hook()
