"""A familiar, a mount or another beast that fights beside its owner, as a small character."""

from rules.abilities import modifier
from rules.beasts import Beast
from rules.character import Ability, AdjustBy, Adjustment, Character, ClassLevel, Vitals
from rules.effects.model import Change, Effect, Mode
from rules.phrases import Phrase
from rules.sizes import Size

_HIT_DIE = dict(zip(Size, (4, 6, 8, 10, 12, 20), strict=True))


def companion(beast: Beast, kind: str) -> Character:
    """`kind` is the beast's name in its owner's language."""
    monster = beast.monster
    skills = (
        Adjustment(kind, f"skill.{skill}", bonus, AdjustBy.AT_LEAST)
        for skill, bonus in beast.skills.items()
    )
    return Character(
        kind,
        beast.scores,
        (ClassLevel(kind, 1, _HIT_DIE[beast.size]),),
        monster.max_hp - modifier(beast.scores[Ability.CON]),
        Vitals(monster.max_hp),
        size=beast.size,
        speed=beast.speed,
        natural_armor=monster.ac - modifier(beast.scores[Ability.DEX]),
        adjustments=tuple(skills),
        attacks=tuple(beast.attacks),
        water=0,
    )


def gifts_of(beast: Beast) -> list[tuple[Phrase, tuple[Effect, ...]]]:
    """What a character has no figure for: its other ways to move, and its further attacks."""
    gifts: list[tuple[Phrase, tuple[Effect, ...]]] = [(move, ()) for move in beast.moves]
    if beast.attack_count > 1:
        more = Change(("attack_count",), Mode.SET, str(beast.attack_count))
        gifts.append((Phrase("beast.attacks", count=beast.attack_count), (Effect((more,)),)))
    return gifts
