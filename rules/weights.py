"""Bulk for things that are only known by weight. Weights are in hundredths of a pound."""

POUND = 100

# Each size of object: its letter in item lists, the most it weighs, and its bulk.
_CLASSES = (
    ("t", 50, 20),
    ("s", 2 * POUND, 100),
    ("m", 5 * POUND, 200),
    ("l", 10 * POUND, 300),
    ("xl", 35 * POUND, 600),
    ("xxl", 70 * POUND, 900),
)
BULK_BY_LETTER = {letter: bulk for letter, _heaviest, bulk in _CLASSES}
POUNDS_A_SLOT = 5


def estimated_bulk(weight: int) -> int:
    for _letter, heaviest, bulk in _CLASSES:
        if weight <= heaviest:
            return bulk
    return -(-weight // heaviest) * bulk


def estimated_capacity(weight: int) -> int:
    """For a container that holds this weight: whole slots, at least one."""
    return max(1, weight // (POUNDS_A_SLOT * POUND)) * 100
