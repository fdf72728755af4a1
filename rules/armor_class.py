"""What a character wears, and the armor class that follows."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from rules.abilities import ability_label
from rules.adjustments import magic_works
from rules.armor import fits
from rules.character import Ability, Character
from rules.classes import levels_in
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
        piece = Piece(thing.label, armor, bonus, armor.kind in character.armor_training)
        (shields if armor.kind == ArmorKind.SHIELD else suits).append(piece)
    return Outfit(_best(suits), _best(shields), tuple(misfits))


def armor_class(character: Character, outfit: Outfit, modifiers: Mapping[Ability, int]) -> Figure:
    figure = max(_ways(character, outfit, modifiers), key=lambda way: way.value)
    if shield := outfit.shield:
        figure = figure.add(shield.armor.ac, shield.label)
        figure = figure.add(shield.bonus, Phrase("ac.magic", armor=shield.label))
    for misfit in outfit.misfits:
        figure = figure.note(Phrase("ac.misfit", armor=misfit))
    return figure


def _best(pieces: list[Piece]) -> Piece | None:
    return max(pieces, key=lambda piece: piece.armor.ac + piece.bonus, default=None)


def _ways(
    character: Character, outfit: Outfit, modifiers: Mapping[Ability, int]
) -> Iterator[Figure]:
    def plus(base: int, why: Phrase, *abilities: Ability) -> Figure:
        figure = Figure.base(base, why)
        for ability in (Ability.DEX, *abilities):
            figure = figure.add(modifiers[ability], ability_label(ability))
        return figure

    if outfit.suit:
        yield _armored(outfit.suit, modifiers[Ability.DEX])
    else:
        yield plus(UNARMORED, Phrase("ac.unarmored"))
        for ability in _unarmored_abilities(character, outfit):
            yield plus(UNARMORED, Phrase("ac.unarmored_defense"), ability)
    if character.natural_armor:
        yield plus(character.natural_armor, Phrase("ac.natural"))


def _armored(suit: Piece, dex: int) -> Figure:
    figure = Figure.base(suit.armor.ac, suit.label)
    cap = suit.armor.max_dex
    if suit.armor.kind != ArmorKind.HEAVY:
        if cap is not None and dex > cap:
            figure = figure.add(cap, Phrase("ac.capped_dex", cap=cap))
        else:
            figure = figure.add(dex, ability_label(Ability.DEX))
    return figure.add(suit.bonus, Phrase("ac.magic", armor=suit.label))


def _unarmored_abilities(character: Character, outfit: Outfit) -> Iterator[Ability]:
    if levels_in(character, "Barbarian"):
        yield Ability.CON
    if levels_in(character, "Monk") and not outfit.shield:
        yield Ability.WIS
    if character.unarmored_ability:
        yield character.unarmored_ability
