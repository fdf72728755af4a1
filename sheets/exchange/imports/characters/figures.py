"""The numbers that a file fixes or states outright, beside those that we work out."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from rules import checks
from rules.adjustments import TARGETS
from rules.character import Ability, AdjustBy, Adjustment, Character
from rules.derive import Derived, derive
from rules.house_rules import HouseRules
from rules.phrases import Phrase
from rules.skills import PASSIVE_SKILLS, Skill
from rules.spell_slots import PACT, pools
from sheets.exchange.imports.characters.drafts import MOST_ADJUSTMENT, Draft, within

SLOTS = tuple(f"spell_slots.{key}" for key in (*range(1, 10), PACT))


def derived_of(character: Character) -> Derived:
    """Unsaved things have no ids yet, by which their effects are told apart."""
    things = tuple(replace(thing, id=str(at)) for at, thing in enumerate(character.things))
    return derive(replace(character, things=things), HouseRules())


def numbers_of(derived: Derived) -> dict[str, int]:
    """The sheet's numbers, by the target that an adjustment to each would have."""
    tests = ("initiative", *(f"save.{each}" for each in Ability), *(f"skill.{s}" for s in Skill))
    slots = {f"spell_slots.{key}": each.maximum for key, each in pools(derived.character).items()}
    return {
        **{name: checks.named_test(derived, name).bonus.value for name in tests},
        **{f"passive.{s}": checks.passive_score(derived, s).value for s in PASSIVE_SKILLS},
        **{str(ability): score.value for ability, score in derived.scores.items()},
        **dict.fromkeys(SLOTS, 0),
        **slots,
        "ac": derived.ac.value,
        "proficiency": derived.proficiency.value,
    }


def with_overrides(character: Character, draft: Draft, remarks: list[Phrase]) -> Character:
    """An override is the whole number, while our bonuses come on top of a set one."""
    if not draft.overrides:
        return character

    def having(amounts: Mapping[str, int]) -> Character:
        fixed = (
            Adjustment(draft.tool, target, within(MOST_ADJUSTMENT, amount), AdjustBy.SET)
            for target, amount in amounts.items()
        )
        return replace(character, adjustments=(*character.adjustments, *fixed))

    wanted, got = draft.overrides, numbers_of(derived_of(having(draft.overrides)))
    remarks += (Phrase("import.override", what=TARGETS[t], value=n) for t, n in wanted.items())
    return having({target: 2 * n - got.get(target, n) for target, n in wanted.items()})


def differences(derived: Derived, draft: Draft) -> Iterator[Phrase]:
    ours, stated = numbers_of(derived), draft.stated | draft.overrides
    # More slots left than we have at all say as much as a maximum would.
    for level, left in draft.slots_left.items():
        target = f"spell_slots.{level or PACT}"
        if left > ours[target]:
            stated.setdefault(target, left)
    for target, found in stated.items():
        if ours.get(target, found) != found:
            yield Phrase("import.differs", what=TARGETS[target], found=found, used=ours[target])
