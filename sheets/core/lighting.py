"""Which holders share the party's light, and what each of them sheds."""

from collections.abc import Mapping
from dataclasses import replace

from campaigns.db.memory import Same, remembered
from rules import lights
from rules.character import Character
from rules.lights import Light
from sheets.models import Attendance, Holder, HolderKind

_THERE = (Attendance.PRESENT, Attendance.COMPANION)


def in_the_place(rows: Mapping[str, Holder]) -> list[str]:
    return [
        pk
        for pk, row in rows.items()
        if not (row.hidden or row.kind == HolderKind.HOARD or row.place_among(rows))
        and (row.shared or row.character.attendance in _THERE)
    ]


@remembered(128)
def shed_by(bare: Character, things: Same) -> list[Light]:
    return lights.of_character(replace(bare, things=things.value))
