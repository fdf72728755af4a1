"""What a character has more or less of, apart from numbers."""

from collections.abc import Iterator

from rules.derive import Derived
from rules.features import features_of
from rules.phrases import Phrase
from rules.senses import senses_of
from rules.skills import Skill


def gains_and_losses(before: Derived, after: Derived) -> list[Phrase]:
    old, new = list(_traits(before)), list(_traits(after))
    gained, lost = ([t for t in one if t not in other] for one, other in ((new, old), (old, new)))
    return [
        Phrase(code, features=traits)
        for code, traits in (("level.features", gained), ("level.lost", lost))
        if traits
    ]


def _traits(derived: Derived) -> Iterator[Phrase]:
    character = derived.character
    yield from (sense.label for sense in senses_of(character))
    yield from (listed.label for listed in features_of(derived))
    yield from (skill.label for skill in Skill if skill in character.skills)
