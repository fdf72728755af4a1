"""What a character wears, and the armor class that follows."""

from collections.abc import Mapping
from dataclasses import dataclass

from rules import magic_items
from rules.abilities import ability_label
from rules.adjustments import magic_works
from rules.armor import fits
from rules.character import Ability, Character
from rules.effects import formula
from rules.effects.applying import Effects, EffectStep
from rules.effects.gathering import gather
from rules.effects.model import Mode
from rules.figures import Figure
from rules.phrases import Phrase
from rules.things import Armor, ArmorKind

UNARMORED = 10


@dataclass(frozen=True)
class Piece:
    label: Phrase
    armor: Armor
    bonus: int
    proficient: bool


@dataclass(frozen=True)
class Outfit:
    suit: Piece | None = None
    shield: Piece | None = None
    misfits: tuple[Phrase, ...] = ()  # still marked as worn after a lasting change of size

    @property
    def kind(self) -> ArmorKind | None:
        return self.suit.armor.kind if self.suit else None

    @property
    def facts(self) -> list[str]:
        suit = ["armor", f"{self.kind}_armor"] if self.suit else []
        return [*suit, "shield"] if self.shield else suit

    @property
    def unproficient(self) -> list[Phrase]:
        """Each hinders STR and DEX rolls and bars spells."""
        return [
            Phrase("ac.unproficient", armor=piece.label)
            for piece in (self.suit, self.shield)
            if piece and not piece.proficient
        ]


def outfit_of(character: Character) -> Outfit:
    """Gear grows and shrinks with a temporary size, so only the lasting one matters."""
    suits, shields, misfits = list[Piece](), list[Piece](), list[Phrase]()
    for thing in character.things:
        armor = thing.armor
        if armor is None or not thing.worn:
            continue
        if not fits(armor, character.size):
            misfits.append(thing.label)
            continue
        bonus = thing.bonus if magic_works(thing) else 0
        trained = armor.kind in character.armor_training or magic_items.has_trait(thing, "trained")
        piece = Piece(thing.label, armor, bonus, trained)
        (shields if armor.kind == ArmorKind.SHIELD else suits).append(piece)
    return Outfit(_best(suits), _best(shields), tuple(misfits))


def armor_class(
    character: Character,
    outfit: Outfit,
    modifiers: Mapping[Ability, int],
    effects: Effects | None = None,
) -> Figure:
    """The best way to work it out, and the shield."""
    effects = effects or gather(character).knowing(outfit.facts)
    dex = modifiers[Ability.DEX]
    bare = Figure.base(UNARMORED, Phrase("ac.unarmored")).add(dex, ability_label(Ability.DEX))
    others = (_way(s, modifiers) for s in effects.steps(["ac"]) if s.change.mode == Mode.BASE)
    usual = _armored(outfit.suit, dex) if outfit.suit else bare
    figure = max((usual, *others), key=lambda way: way.value)
    if shield := outfit.shield:
        figure = figure.add(shield.armor.ac, shield.label)
        figure = figure.add(shield.bonus, Phrase("ac.magic", armor=shield.label))
    for misfit in outfit.misfits:
        figure = figure.note(Phrase("ac.misfit", armor=misfit))
    return figure


def _best(pieces: list[Piece]) -> Piece | None:
    return max(pieces, key=lambda piece: piece.armor.ac + piece.bonus, default=None)


def _way(step: EffectStep, modifiers: Mapping[Ability, int]) -> Figure:
    """Takes in one ability after another, so that each shows what it adds."""
    known = dict.fromkeys(map(str, Ability), 0)
    figure = Figure.base(step.dice(**known).modifier, step.why)
    for name in formula.names_in(step.change.value):
        if name in known:
            known[name] = modifiers[Ability(name)]
            figure = figure.add(
                step.dice(**known).modifier - figure.value, ability_label(Ability(name))
            )
    return figure


def _armored(suit: Piece, dex: int) -> Figure:
    figure = Figure.base(suit.armor.ac, suit.label)
    cap = suit.armor.max_dex
    if suit.armor.kind != ArmorKind.HEAVY:
        if cap is not None and dex > cap:
            figure = figure.add(cap, Phrase("ac.capped_dex", cap=cap))
        else:
            figure = figure.add(dex, ability_label(Ability.DEX))
    return figure.add(suit.bonus, Phrase("ac.magic", armor=suit.label))
