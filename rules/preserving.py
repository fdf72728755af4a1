"""Preserve Life: a pool of healing, shared out among the badly hurt."""

from collections.abc import Mapping

from rules.classes import levels_in
from rules.derive import Derived
from rules.phrases import Refusal

KEY = "feature:preserve-life"
PER_LEVEL = 5


def pool_of(cleric: Derived) -> int:
    return PER_LEVEL * (levels_in(cleric.character, "Cleric") or cleric.level)


def room_in(patient: Derived) -> int:
    """The HP that the patient can take: nobody rises above half their maximum."""
    hp, most = patient.hit_points
    return max(0, most // 2 - hp)


def proposed(pool: int, room: Mapping[str, int]) -> dict[str, int]:
    """Even shares; what one has no room for goes to the others."""
    shares = {}
    for place, pk in enumerate(sorted(room, key=room.__getitem__)):
        shares[pk] = min(room[pk], pool // (len(room) - place))
        pool -= shares[pk]
    return shares


def check_shares(cleric: Derived, shares: list[tuple[Derived, int]]) -> None:
    if not 0 < sum(share for _patient, share in shares) <= pool_of(cleric):
        raise Refusal("feature.share_out", most=pool_of(cleric))
    for patient, share in shares:
        if share > room_in(patient):
            raise Refusal("feature.above_half", name=patient.character.name, most=room_in(patient))
