"""What only old callers use still gives its old results."""

from rules.adjustments import adjustments_of, resized
from rules.character import Adjustment, Effect
from rules.conditions import Condition
from rules.figures import Figure
from rules.inventory import Load
from rules.speed import slowed
from tests.rules.heroes import hero


def test_adjustments_apply_in_their_order_and_name_a_resizing():
    typed = (
        Adjustment("Boots", "speed", 10),
        Adjustment("Curse", "speed", 20, Effect.SET),
        resized(1),
    )
    adjustments = adjustments_of(hero(adjustments=typed).character)
    assert adjustments.apply(Figure(25), "speed").value == 30
    assert adjustments.resizing == (resized(1),)


def test_a_condition_given_to_slowed_stops_the_walker():
    rested = hero().exhaustion
    assert slowed(Figure(30), rested, next(iter(Load)), frozenset({Condition.GRAPPLED})).value == 0
