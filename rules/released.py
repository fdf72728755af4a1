"""Names that an earlier release offered and that the rules no longer use themselves."""

from rules import character, checks, class_features, damage, scores, speed

vars(character).update(Effect=character.AdjustBy)
vars(checks).update(
    AURA_OF_PROTECTION_LEVEL=6,
    DANGER_SENSE_LEVEL=2,
    DIAMOND_SOUL_LEVEL=14,
    FERAL_INSTINCT_LEVEL=7,
    JACK_OF_ALL_TRADES_LEVEL=2,
    RELIABLE_FACE=10,
    RELIABLE_TALENT_LEVEL=11,
    SLIPPERY_MIND_LEVEL=15,
)
vars(class_features).update(FONT_OF_INSPIRATION_LEVEL=5)
vars(damage).update(HEAVY_ARMOR_MASTER=3)
vars(scores).update(PRIMAL_CHAMPION=4, PRIMAL_CHAMPION_CAP=24)
vars(speed).update(FAST_MOVEMENT=10, FAST_MOVEMENT_LEVEL=5)
