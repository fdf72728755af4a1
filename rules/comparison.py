"""A sheet before and after a change."""

from collections.abc import Iterator

from rules.abilities import ability_label
from rules.derive import Derived
from rules.dice import signed
from rules.features import counters_of
from rules.phrases import Phrase, Value

_NOTHING = "–"
_NEW = {"counter": "change.new_counter"}


def changes(before: Derived, after: Derived) -> list[Phrase]:
    """One sentence for each number that has moved or is new."""
    old = {key: value for key, _label, value in _figures(before)}
    return [
        Phrase("change.figure", what=label, before=old[key], after=value)
        if key in old
        else Phrase(_NEW.get(key.partition(".")[0], "change.new"), what=label, after=value)
        for key, label, value in _figures(after)
        if old.get(key) != value
    ]


def _figures(derived: Derived) -> Iterator[tuple[str, Phrase, Value]]:
    for ability, score in derived.scores.items():
        yield ability, ability_label(ability), score.value
    yield "size", Phrase("change.size"), derived.size.label
    yield "hp", Phrase("target.max_hp"), derived.max_hp.value
    yield "proficiency", Phrase("target.proficiency"), signed(derived.proficiency.value)
    yield "ac", Phrase("target.ac"), derived.ac.value
    yield "speed", Phrase("target.speed"), derived.speed.value
    limit = derived.carrying.limit
    yield "slots", Phrase("target.slots"), limit.value if limit else _NOTHING
    if slots := derived.spell_slots:
        counts = "/".join(str(each.maximum) for each in slots)
        yield "spell_slots", Phrase("change.spell_slots"), counts
    if pact := derived.pact_slots:
        pact_slots = Phrase("change.pact_slots_of", count=pact.maximum, level=pact.level)
        yield "pact_slots", Phrase("change.pact_slots"), pact_slots
    for caster in derived.casters:
        yield f"dc.{caster.source.name}", Phrase("change.dc", what=caster.label), caster.dc.value
    for counter in counters_of(derived):
        key = f"counter.{counter.feature.id}.{counter.feature.name}"
        yield key, counter.label, counter.maximum
