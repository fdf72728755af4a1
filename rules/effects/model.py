"""An effect: some changes, when they count, what they cost and how they end."""

from dataclasses import dataclass
from enum import StrEnum

from rules.phrases import Phrase, named


class Mode(StrEnum):
    """Those that move a number come in the order in which they apply."""

    BASE = "base"  # another way to work out AC
    SET = "set"
    ADD = "add"  # a number or dice
    MULTIPLY = "multiply"
    AT_LEAST = "at_least"
    HALVE = "halve"
    AT_MOST = "at_most"
    ADVANTAGE = "advantage"
    DISADVANTAGE = "disadvantage"
    FAIL = "fail"
    LOWEST_FACE = "lowest_face"
    REROLL = "reroll"  # once, each die that shows this or less
    STEADY = "steady"  # disadvantage does not count
    HIGHEST = "highest"  # every die shows its highest face
    PROFICIENT = "proficient"
    HALF_PROFICIENT = "half_proficient"
    RESIST = "resist"
    IMMUNE = "immune"
    VULNERABLE = "vulnerable"
    GRANT = "grant"
    NOTE = "note"


VALUED = frozenset(
    {Mode.BASE, Mode.SET, Mode.ADD, Mode.MULTIPLY, Mode.AT_LEAST, Mode.AT_MOST}
    | {Mode.LOWEST_FACE, Mode.REROLL}
)


class Trigger(StrEnum):
    ALWAYS = "always"
    STARTED = "started"  # cast or switched on; it counts while it runs
    ROLL = "roll"  # offered on each roll that it would change
    REACTION = "reaction"  # offered after a failed defense roll


class Chip(StrEnum):
    """For what the sheet cannot know: each roll asks, and starts from this answer."""

    NONE = ""
    OFF = "off"
    ON = "on"


class Reach(StrEnum):
    """Whom starting it can affect."""

    SELF = "self"
    COMPANIONS = "companions"
    MONSTERS = "monsters"
    ANYONE = "anyone"


class End(StrEnum):
    """What ends it besides time, broken concentration and a tap."""

    USE = "use"
    DOWN = "down"  # its bearer falls unconscious
    SHORT_REST = "short_rest"
    LONG_REST = "long_rest"


SLOT = "slot"
OWN_COUNTER = "own"
ROUND = 6  # seconds


@dataclass(frozen=True)
class Change:
    targets: tuple[str, ...]
    mode: Mode
    value: str = ""  # a formula
    when: tuple[str, ...] = ()  # all must hold; "a|b" is either, "!a" its opposite
    type: str = ""  # of added damage, if not the weapon's
    note: str = ""
    note_de: str = ""


@dataclass(frozen=True)
class Effect:
    changes: tuple[Change, ...] = ()
    # The same key counts once: "spell:bless", or with a part "feature:divine-smite/undead".
    key: str = ""
    name: str = ""  # blank: that of its feature, spell or item
    name_de: str = ""
    trigger: Trigger = Trigger.ALWAYS
    chip: Chip = Chip.NONE
    needs: str = ""  # the key of a chip that must be chosen too
    cost: str = ""  # SLOT, OWN_COUNTER or the key of a feature with a counter
    points: int = 1  # how much of that counter
    seconds: int = 0  # 0: until something ends it. A roll's or a reaction's then begins to run
    longer: str = "1"  # a formula that multiplies the seconds, as for a higher slot
    ends: tuple[End, ...] = ()
    reach: Reach = Reach.SELF
    most: str = "1"  # how many it affects; a formula
    aura: bool = False  # companions get it as a chip
    save: str = ""  # the ability that a target resists it with
    dc: str = ""  # a formula; blank for the spell save DC
    damage: str = ""  # a formula, for a target that fails the save
    damage_type: str = ""
    half: bool = False  # on a successful save
    heals: str = ""  # a formula, for whomever it is started on
    form: str = ""  # the key of the beast that its bearer has become
    melded: int = 0  # the bulk that vanished into that form

    @property
    def label(self) -> Phrase:
        return named(self.name, self.name_de)

    @property
    def targets(self) -> set[str]:
        return {target for change in self.changes for target in change.targets}

    @property
    def is_standing(self) -> bool:
        """Whether it counts at all times, with nothing to start or choose."""
        return self.trigger == Trigger.ALWAYS and not self.chip


@dataclass(frozen=True)
class Running:
    """An effect on its bearer. Its values were worked out when it began, from its caster's."""

    effect: Effect
    seconds_left: int = 0  # 0: no time limit
    id: str = ""
    concentration: bool = False  # it ends with its caster's
    caster_id: str | None = None
