"""Counting rounds at 0 HP, and the death saves that are rolled only when someone looks."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import product

from rules.character import Life, Vitals
from rules.clock import HOUR
from rules.derive import Derived
from rules.dice import check_faces
from rules.effects.model import ROUND
from rules.exhaustion import DEADLY_LEVEL
from rules.house_rules import DeathRuling, MedicineRuling
from rules.phrases import Phrase, Refusal
from rules.vitals import Change, afresh, die, require_alive

LAST_ROUND = 6
DECIDING_TALLY = 3
DEATH_SAVE_DC = 10
WAKING_DIE = 4  # hours


def owed_dice(vitals: Vitals) -> tuple[int, ...]:
    """The sides to roll when the state is determined."""
    return (20,) * vitals.death_saves_owed if vitals.life == Life.DYING else ()


def reveal_due(vitals: Vitals) -> bool:
    return bool(owed_dice(vitals)) and vitals.rounds_down >= LAST_ROUND


def require_dying(derived: Derived) -> None:
    require_alive(derived)
    if derived.vitals.life != Life.DYING:
        raise Refusal("dying.not_dying", name=derived.character.name)


def require_stable(derived: Derived) -> None:
    if derived.vitals.life != Life.STABLE:
        raise Refusal("dying.not_stable", name=derived.character.name)


def count_round(derived: Derived) -> Change:
    """Once `reveal_due`, only `determine` goes on."""
    require_dying(derived)
    vitals = derived.vitals
    if reveal_due(vitals):
        raise Refusal("dying.reveal_due", name=derived.character.name)
    vitals = replace(
        vitals, rounds_down=vitals.rounds_down + 1, death_saves_owed=vitals.death_saves_owed + 1
    )
    return Change(vitals, (Phrase("dying.round", round=vitals.rounds_down, last=LAST_ROUND),))


def determine(derived: Derived, faces: Sequence[int]) -> Change:
    """`faces` answers `owed_dice`."""
    require_dying(derived)
    check_faces(owed_dice(derived.vitals), faces)
    vitals = replace(derived.vitals, death_saves_owed=0)
    for face in faces:
        vitals = _read(vitals, face, derived.house_rules.death_ruling)
    verdict = _judge(vitals)
    revealed = Phrase("dying.revealed", faces=list(faces), name=derived.character.name)
    return verdict.after(revealed) if faces else verdict


def score_of(face: int) -> tuple[int, int]:
    """The successes and failures that a death save counts as."""
    return _score(face, made=face >= DEATH_SAVE_DC)


def determine_if_dying(derived: Derived, faces: Sequence[int]) -> Change:
    """The first step of healing and of a rest."""
    require_alive(derived)
    return (
        determine(derived, faces) if derived.vitals.life == Life.DYING else Change(derived.vitals)
    )


def treat(patient: Derived, faces: Sequence[int], *, made: bool, face: int | None = None) -> Change:
    """A `checks.medicine_check` after the owed `faces`. `face` is its d20, where that is known."""
    if face is not None:
        check_faces([20], [face])
    found = determine(patient, faces)
    if found.vitals.life != Life.DYING:
        return found
    successes, failures = _score(face, made=made)
    if successes:
        told = Phrase("dying.medicine_helped", count=successes)
    elif patient.house_rules.medicine_ruling == MedicineRuling.SUCCESSES_ONLY:
        told, failures = Phrase("dying.medicine_idle"), 0
    else:
        told = Phrase("dying.medicine_harmed", count=failures)
    # The verdict before the check is overtaken by the one after it.
    return _judge(_tally(found.vitals, successes, failures)).after(*found.told[:-1], told)


def spare(patient: Derived, faces: Sequence[int]) -> Change:
    """Spare the Dying, after the owed `faces`: it stabilizes whoever is not dead by then."""
    found = determine(patient, faces)
    if found.vitals.life != Life.DYING:
        return found
    spared = Change(afresh(found.vitals, Life.STABLE, hp=0), (Phrase("dying.spared"),))
    return spared.after(*found.told[:-1])


def hurt_while_down(vitals: Vitals, *, critical: bool) -> Change:
    """Noted at once, with no reveal. A stable character starts dying anew."""
    if vitals.life == Life.STABLE:
        vitals = afresh(vitals, Life.DYING, hp=0)
    failures = 2 if critical else 1
    return _judge(_tally(vitals, 0, failures)).after(Phrase("dying.hurt", count=failures))


def after_lying(vitals: Vitals, seconds: int) -> Vitals:
    """The dying count rounds, up to the last. The stable come nearer to waking."""
    if vitals.life == Life.DYING:
        rounds = min(seconds // ROUND, max(1, LAST_ROUND - vitals.rounds_down))
        owed = vitals.death_saves_owed + rounds
        return replace(vitals, rounds_down=vitals.rounds_down + rounds, death_saves_owed=owed)
    if vitals.life == Life.STABLE:
        return replace(vitals, stable_for=vitals.stable_for + seconds)
    return vitals


def needs_waking_die(vitals: Vitals) -> bool:
    """No face wakes anyone within the first hour, and every face has after the last."""
    return not vitals.waking_hours and HOUR <= vitals.stable_for < WAKING_DIE * HOUR


def with_waking_hours(vitals: Vitals, face: int) -> Vitals:
    check_faces([WAKING_DIE], [face])
    return replace(vitals, waking_hours=face)


def seconds_to_waking(vitals: Vitals) -> int:
    """At most, while the die is not rolled."""
    return max(0, (vitals.waking_hours or WAKING_DIE) * HOUR - vitals.stable_for)


def wake(derived: Derived) -> Change:
    """After 1d4 hours."""
    require_stable(derived)
    return Change(afresh(derived.vitals, Life.CONSCIOUS, hp=1), (Phrase("dying.woke"),))


def revive(derived: Derived) -> Change:
    """Back with 1 HP, and one level short of the exhaustion that would kill again."""
    if derived.vitals.life != Life.DEAD:
        raise Refusal("dying.not_dead", name=derived.character.name)
    exhaustion = min(derived.vitals.exhaustion, DEADLY_LEVEL - 1)
    return Change(Vitals(hp=1, exhaustion=exhaustion), (Phrase("dying.revived"),))


@cache
def deadliness(ruling: DeathRuling) -> int:
    """How often six untreated rounds kill, in tenths of a percent."""
    ways = Counter([Vitals(hp=0, life=Life.DYING)])
    for _ in range(LAST_ROUND):
        before, ways = ways, Counter()
        for (vitals, count), face in product(before.items(), range(1, 21)):
            ways[_read(vitals, face, ruling)] += count
    dead = sum(count for vitals, count in ways.items() if vitals.failures == DECIDING_TALLY)
    return (1000 * dead + ways.total() // 2) // ways.total()


def _read(vitals: Vitals, face: int, ruling: DeathRuling) -> Vitals:
    if ruling == DeathRuling.IN_ORDER and DECIDING_TALLY in (vitals.successes, vitals.failures):
        return vitals
    return _tally(vitals, *score_of(face))


def _score(face: int | None, *, made: bool) -> tuple[int, int]:
    """Successes and failures."""
    if face == 1:
        return 0, 2
    if face == 20:
        return 2, 0
    return (1, 0) if made else (0, 1)


def _tally(vitals: Vitals, successes: int, failures: int) -> Vitals:
    return replace(
        vitals,
        successes=min(DECIDING_TALLY, vitals.successes + successes),
        failures=min(DECIDING_TALLY, vitals.failures + failures),
    )


def _judge(vitals: Vitals) -> Change:
    if vitals.failures == DECIDING_TALLY:
        return die(vitals, Phrase("dying.died"))
    if vitals.successes == DECIDING_TALLY:
        return Change(afresh(vitals, Life.STABLE, hp=0), (Phrase("dying.stabilized"),))
    told = Phrase("dying.still_dying", successes=vitals.successes, failures=vitals.failures)
    return Change(vitals, (told,))
