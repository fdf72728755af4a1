"""What a character's effects, features, magic items and spells do, so that paper needs no book."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from rules import clock, lights, summaries
from rules.derive import Derived
from rules.effects.describing import changes_described, described
from rules.effects.model import Effect, Mode
from rules.effects.running import imposed_by
from rules.features import features_of, ticked_feats
from rules.measures import measure
from rules.phrases import Phrase, Value
from rules.spells import KnownSpell
from rules.summaries import SpellSummary, Summary
from rules.things import Thing, walk
from sheets.character.adjustments.magic import described_boon, described_effects
from sheets.core.chips import StatusChip


@dataclass(frozen=True)
class Entry:
    label: Phrase
    figures: Sequence["Value | None"]
    sentences: Sequence[Phrase]
    notes: str = ""


def of_effects(derived: Derived, chips: Iterable[StatusChip]) -> Iterator[Entry]:
    running = {each.id: each.effect for each in derived.character.running}
    for chip in chips:
        label, sentences = chip.label, []
        if effect := running.get(chip.key):
            sentences = changes_described([c for c in effect.changes if c.mode != Mode.GRANT])
            sentences += map(summaries.of_condition, imposed_by(effect))
            if chip.concentration:
                label = Phrase("running.concentrating", spell=label)
        elif not chip.concentration:
            sentences = [summaries.of_condition(chip.key)]
        yield Entry(label, [chip.time], sentences)


def of_lights(derived: Derived) -> list[Entry]:
    return [
        Entry(each.label, [clock.span(each.seconds) if each.seconds else None], [each.reach])
        for each in lights.of_character(derived.character, derived.effects)
    ]


def of_features(derived: Derived) -> list[Entry]:
    feats = [
        Entry(each.label, [], _told(summaries.of_feature(each.key)))
        for each in ticked_feats(derived.character)
    ]
    return feats + [
        Entry(
            each.label,
            [each.detail],
            _told(summaries.of_feature(each.key)) + _own(each.feature.effects, derived),
            each.feature.notes,
        )
        for each in features_of(derived)
    ]


def of_magic_items(things: Sequence[Thing]) -> list[tuple[Thing, Entry]]:
    return [
        (each, Entry(each.label, [], sentences, each.notes))
        for each in walk(things)
        if each.magical or each.needs_attunement or each.boons
        if (sentences := _of_item(each)) or each.needs_attunement or each.notes
    ]


def of_spell(known: KnownSpell, derived: Derived) -> Entry:
    """One of the player's own, or with changed figures, has its dice in place of a summary."""
    spell, summary = known.spell, summaries.of_spell(known.spell)
    told = _told(None if summary and summary.changed else summary)
    measures = [measure(text) for text in (spell.casting_time, spell.range, spell.duration) if text]
    dice = [spell.dice] if spell.dice and not told else []
    return Entry(spell.label, [*measures, *dice], told + _own(known.effects, derived), known.notes)


def _of_item(thing: Thing) -> list[Phrase]:
    told = _told(summaries.of_item(*summaries.keys_of(thing)))
    effects = [] if told and thing.effects is None else described_effects(thing)
    return [*told, *map(described_boon, thing.boons), *effects]


def _told(summary: Summary | SpellSummary | None) -> list[Phrase]:
    return [summary.text] if summary else []


def _own(effects: Sequence[Effect] | None, derived: Derived) -> list[Phrase]:
    return [said for each in effects or () for said in described(each, derived.effects.numbers)]
