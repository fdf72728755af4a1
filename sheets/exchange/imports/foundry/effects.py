"""Foundry's active effects, which its stored values leave out."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from rules import clock
from rules.effects.gathering import source_named
from rules.effects.model import ROUND, Effect, Running, Trigger
from rules.effects.reading import LONGEST_TIME
from rules.effects.terms import CONDITIONS
from rules.phrases import Phrase
from sheets.exchange.imports.characters.changes import Gift
from sheets.exchange.imports.characters.nodes import Node
from sheets.exchange.imports.foundry.changes import MODES, Translator, joined
from sheets.exchange.imports.foundry.enchantments import is_enchantment
from sheets.exchange.imports.foundry.fields import TOOL, written
from sheets.exchange.imports.foundry.items import GEAR, Item

_CONDITIONS = frozenset(CONDITIONS)
# The sheet has its own rules for these.
_OUR_STATES = _CONDITIONS | {
    *("exhaustion", "bloodied", "dead", "stable"),
    *("encumbered", "heavilyEncumbered", "exceedingCarryingCapacity"),
}
_ALWAYS: tuple[object, ...] = (None, "", "{}", "[]", {}, [])
_AC = "attributes.ac."
# What the actor's own lists gain.
_LISTS = re.compile(r"traits\.(languages|weaponProf|armorProf|toolProf)\.value")
_SECONDS = {"seconds": 1, "rounds": ROUND, "turns": ROUND, **clock.UNITS}


@dataclass
class ActiveEffects:
    translator: Translator
    remarks: list[Phrase]
    owned: dict[Item, list[Effect]] = field(default_factory=lambda: defaultdict(list))
    loose: list[Effect] = field(default_factory=list)
    running: list[Running] = field(default_factory=list)
    conditions: set[str] = field(default_factory=set)
    lists: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    inborn_darkvision: bool = False

    def read(self, actor: Node, items: Sequence[Item]) -> None:
        for effect, item in _on_the_actor(actor, items):
            is_on = not effect["disabled"]
            statuses = {*effect["statuses"].keys, effect["flags.core.statusId"].key} - {""}
            is_worn = item is not None and item.type in GEAR
            if is_on and (not is_worn or (item and item.works)):
                self.conditions |= statuses & _CONDITIONS
            if statuses and statuses <= _OUR_STATES and item is None:
                continue
            if is_on or (item and item.type != "spell"):
                self._take(effect, item, statuses if is_on else set())

    def _take(self, effect: Node, item: Item | None, statuses: set[str]) -> None:
        gift = Gift(effect.either("name", "label").text or (item.name if item else TOOL))
        gift.unread += sorted(statuses - _OUR_STATES)
        is_on = not effect["disabled"]
        self._read_changes(gift, effect, item, is_on=is_on)
        seconds = _seconds(effect["duration"])
        key = source_named(item.name if item else gift.name) or source_named(gift.name)
        is_spell = item.type == "spell" if item else key.startswith("spell:")
        is_drunk = item is not None and item.type == "consumable"
        is_passing = is_spell or (seconds and not (item and item.type in GEAR and not is_drunk))
        if is_drunk and effect["transfer"]:
            gift.unread += [each for one in gift.changes for each in one.targets]
            gift.changes = []
        started = Effect(trigger=Trigger.STARTED, seconds=seconds)
        if is_on and (is_passing or is_drunk):
            for each in gift.effects(self.remarks, started):
                self.running.append(Running(replace(each, key=key), seconds))
                self.remarks.append(Phrase("import.running", name=gift.name))
            if item is None or item.type != "feat":
                return
        found = gift.effects(self.remarks, None if is_on and not is_passing else started)
        (self.owned[item] if item else self.loose).extend(found)

    def _read_changes(self, gift: Gift, effect: Node, item: Item | None, *, is_on: bool) -> None:
        changes = [(key_of(each), each) for each in effect.either("changes", "system.changes").each]
        values = {key: each["value"] for key, each in changes}
        of_species = item is not None and "race" in (item.type, item.subtype)
        for key, each in changes:
            value, mode = each["value"], MODES.get(each.either("mode", "type").key or "add")
            if any(
                one.value not in _ALWAYS
                for one in (each["conditions"], effect["system.conditions"])
            ):
                gift.take(None, f"{written(key, value)} (conditions)")
            elif key == f"{_AC}calc":
                way = self.translator.way(value.key, lambda k: values.get(_AC + k, effect["none"]))
                gift.take(way, written(key, value))
            elif key in (f"{_AC}flat", f"{_AC}formula") and f"{_AC}calc" in values:
                continue
            elif key.endswith(".darkvision") and of_species and is_on:
                self.inborn_darkvision = True
            elif _LISTS.fullmatch(key) and is_on and not (item and item.type in GEAR):
                self.lists[key].append(value.key)
            elif key:
                gift.take(self.translator.changes(key, mode, value), written(key, value))
        gift.changes = joined(gift.changes)


def key_of(change: Node) -> str:
    return change["key"].key.removeprefix("system.").removeprefix("data.")


def _on_the_actor(actor: Node, items: Sequence[Item]) -> Iterator[tuple[Node, Item | None]]:
    """Older versions copy an item's effects onto the actor, and then the copy decides."""
    by_id = {item.id: item for item in items if item.id}
    copied = set()
    for effect in actor["effects"].each:
        item = by_id.get(effect["origin"].key.rpartition("Item.")[2].partition(".")[0])
        copied.add((item, _keys_in(effect)))
        yield effect, item
    for item in items:
        riders = item.whole["flags.dnd5e.riders.effect"].keys
        for each in item.whole["effects"].each:
            is_own = each["transfer"] and each["_id"].key not in riders and not is_enchantment(each)
            is_copied = (item, _keys_in(each)) in copied
            if is_own and not is_copied and item.type != "spell":
                yield each, item


def _keys_in(effect: Node) -> frozenset[str]:
    return frozenset(map(key_of, effect.either("changes", "system.changes").each))


def _seconds(duration: Node) -> int:
    spans = [duration[unit].number or 0 for unit in _SECONDS]
    seconds = [span * length for span, length in zip(spans, _SECONDS.values(), strict=True)]
    newest = (duration["value"].number or 0) * _SECONDS.get(duration["units"].key, 0)
    return int(max(0, min(LONGEST_TIME, max(*seconds, newest))))
