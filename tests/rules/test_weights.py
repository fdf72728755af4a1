import pytest

from rules.weights import estimated_bulk, estimated_capacity


@pytest.mark.parametrize(
    ("weight", "bulk"),
    [(0, 20), (50, 20), (51, 100), (500, 200), (1000, 300), (3500, 600), (7000, 900), (7001, 1800)],
)
def test_a_weight_takes_the_bulk_of_the_smallest_size_that_covers_it(weight, bulk):
    assert estimated_bulk(weight) == bulk


def test_a_container_holds_a_slot_for_each_five_pounds_and_at_least_one():
    assert [estimated_capacity(weight) for weight in (0, 3000, 3400)] == [100, 600, 600]
