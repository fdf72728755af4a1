"""Saving attacks at one target, whether a spell or a feature forces the save."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from campaigns.scene import Scene
from rules import forcing, monsters, opponents, riders
from rules.abilities import ability_label
from rules.bestiary.harming import Part
from rules.bestiary.model import Details
from rules.character import Ability
from rules.conditions import Group
from rules.defense import saving_attack
from rules.derive import Derived
from rules.effects.applying import Effects, Held
from rules.figures import Figure
from rules.phrases import Phrase, Value
from rules.rolls import D20Test, Edge, with_edge
from sheets.core.holdings import Sheet
from sheets.core.riding import after_striking, riding_on
from sheets.core.rolling import roll_damage, say_all, told_of
from sheets.models.encounters import Combatant


@dataclass(frozen=True)
class Target:
    label: Value
    ac: int | None = None
    save_bonus: int | None = None  # of the save that is called for
    save_edge: Edge = Edge.NORMAL
    conditions: Group = frozenset()
    adjacent: bool = True  # within 5 feet
    effects: Effects = field(default_factory=Effects)
    monster: Combatant | None = None
    details: Details = field(default_factory=Details)
    facts: frozenset[str] = frozenset()  # of the blow, which its resistances may ask for

    def saving(self, ability: Ability) -> "Target":
        if self.monster is None:
            return self
        return replace(
            self,
            save_bonus=monsters.save_bonus(self.monster.saves, self.conditions, ability),
            save_edge=monsters.saving_edge(self.conditions, ability),
        )


def lands(
    scene: Scene,
    sheet: Sheet,
    name: str,
    label: Phrase,
    dc: Figure,
    save: Ability,
    target: Target,
    facts: Sequence[str] = (),
    remarks: Sequence[Phrase] = (),
) -> bool | None:
    """None where the target's bonus is not known. Only a spell has `facts`."""

    def build(derived: Derived) -> D20Test:
        # Without its DC, which would give away the target's bonus.
        test = saving_attack(derived, dc, None, target.save_edge, facts)
        if facts and target.details.magic_resistance:
            test = with_edge(test, Edge.DISADVANTAGE, Phrase("monster.magic_resistance"))
        return replace(test, label=label, remarks=(*test.remarks, *remarks))

    with riding_on(scene, sheet, opponents.saving(target.effects, save, facts)) as riding:
        rolled = riding.roll(name, build)
        say_all(scene, sheet, told_of(rolled))
        if target.save_bonus is None:
            return None
        landed = saving_attack(sheet.derived, dc, target.save_bonus).passes(rolled.total)
        landed |= opponents.fails(target.effects, save, facts)
        code = "spells.lands" if landed else "spells.resisted"
        scene.say(Phrase(code, target=target.label), sheet.id)
    return landed


def against(roll: Phrase, save: str, target: Target) -> Phrase:
    label = Phrase("spells.against_save", roll=roll, save=ability_label(Ability(save)))
    return Phrase("spells.aimed", roll=label, target=target.label) if target.label else label


def bring_on(
    scene: Scene, sheet: Sheet, name: str, held: Held, target: Target | None, slot: int
) -> tuple[Part, Part | None]:
    """What rides on a hit, after its saving attack if it has one.

    Returns the further damage and, where a save has failed, what a success would have left of it.
    """
    effect, target = held.effect, target or Target("")
    landed: bool | None = True
    if effect.save:
        save, dc = Ability(effect.save), forcing.dc_of(sheet.derived, held)
        label = against(held.label, save, target)
        landed = lands(scene, sheet, name, label, dc, save, target.saving(save))
    theirs = riders.for_the_target(held)
    # A hit kills a minion, and the rest of its group was not hit.
    if landed and theirs.effect.changes and target.monster and not target.monster.minions:
        after_striking(scene, sheet, theirs, slot, target.monster)
    dice = forcing.damage_of(sheet.derived, held, slot)
    total = 0
    if dice and (landed is not False or effect.half):
        total, told = roll_damage(scene, f"{name}.damage", held.label, dice)
        say_all(scene, sheet, told)
    saved = (total // 2 * effect.half, effect.damage_type)
    if landed is False:
        return saved, None
    return (total, effect.damage_type), saved if landed and effect.save else None
