from hypothesis import given, settings
from hypothesis import strategies as st

from rules.figures import Figure
from rules.inventory import Load, carried, carrying
from rules.slot_grid import MOST_CELLS, slot_grid
from tests.rules.things import item


def grid_of(things, limit=4, burden=0):
    used = carried(things, free_storage=True, burden=burden)
    state = carrying(None if limit is None else Figure(limit), used)
    return slot_grid(things, state, free_storage=True, burden=burden)


def test_cells_run_to_the_maximum_and_on_past_it_when_overloaded():
    zones = [Load.FINE] * 4 + [Load.ENCUMBERED] * 2
    assert [cell.zone for cell in grid_of([]).cells] == zones
    assert [cell.zone for cell in grid_of([item("torch", 7)]).cells] == [*zones, Load.OVERLOADED]


def test_whole_things_keep_their_cells_and_tiny_ones_share():
    cells = grid_of([item("candle"), item("mace"), item("soap")]).cells
    assert [[(p.thing.key, p.first) for p in cell.pieces] for cell in cells[:4]] == [
        [("mace", True)],
        [("mace", False)],
        [("candle", True), ("soap", True)],
        [],
    ]


def test_what_takes_no_slot_is_listed_apart():
    free = (item("robes", worn=True), item("sack"))
    assert grid_of([*free, item("torch"), item("gp")]).free == free


def test_a_pile_draws_only_what_it_holds():
    assert [cell.zone for cell in grid_of([item("mace")], limit=None).cells] == [Load.FINE] * 2


def test_a_huge_load_draws_a_bounded_number_of_cells():
    grid = grid_of([item("torch", 1_000_000), item("soap")])
    assert (len(grid.cells), grid.hidden) == (MOST_CELLS, 1_000_001 - MOST_CELLS)


@settings(derandomize=True, max_examples=50, deadline=None)
@given(
    st.lists(
        st.builds(
            item, st.sampled_from(["javelin", "mace", "soap", "gp", "rations"]), st.integers(1, 12)
        ),
        max_size=6,
    ),
    st.integers(0, 2500),
)
def test_the_filled_cells_are_the_load_rounded_up(things, burden):
    load = carried(things, free_storage=True, burden=burden).value
    filled = [cell.filled for cell in grid_of(things, burden=burden).cells if cell.pieces]
    assert sum(filled) == load
    assert len(filled) == -(-load // 100)
