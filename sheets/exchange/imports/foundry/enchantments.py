"""Enchantments: effects that change the item which bears them, and not its owner."""

import json
import re
from collections.abc import Callable
from typing import Any

from rules.effects.model import Mode
from sheets.exchange.imports.characters.changes import not_applied
from sheets.exchange.imports.characters.nodes import Node
from sheets.exchange.imports.foundry.changes import MODES
from sheets.exchange.imports.foundry.fields import written

# The fields that the reader of items asks for.
_READ = re.compile(
    r"name|system\.(magicalBonus|armor\.(magicalBonus|value|dex)|strength|properties|rarity"
    r"|attunement|description\.value|price\.(value|denomination)|weight\.value|uses\.max|ability"
    r"|proficient|attackBonus|attack\.bonus|critical\.threshold|range\.(value|long)"
    r"|damage\.parts"
    r"|damage\.(base|versatile)\.(number|denomination|bonus|types|custom\.(enabled|formula)))"
)
_HARMLESS = re.compile(r"img|system\.(unidentified|source|description\.chat).*")
_OF_AN_ATTACK = re.compile(r"activities\[attack\]\.(attack\.bonus|(?:attack\.)(ability))")
_SETS = ("system.properties", "system.damage.base.types", "system.damage.versatile.types")
_ON_NUMBERS: dict[Mode, Callable[[Any, Any], Any]] = {
    Mode.ADD: lambda a, b: a + b,
    Mode.MULTIPLY: lambda a, b: a * b,
    Mode.AT_LEAST: max,
    Mode.AT_MOST: min,
}
_LARGEST = 10**9


def is_enchantment(effect: Node) -> bool:
    return "enchantment" in (effect["type"].key, effect["flags.dnd5e.type"].key)


def enchanted(item: Node) -> Node:
    """An item may also hold enchantments only to hand them out, which leave it as it is."""
    activities = item["system.activities"].each
    offered = {each["_id"].key for one in activities for each in one["effects"].each} - {""}
    for effect in filter(is_enchantment, item["effects"].each):
        origin, own_id = effect["origin"].key, item["_id"].key
        is_own = bool(own_id) and origin.endswith(f"Item.{own_id}")
        is_applied = effect["transfer"] or (origin and not is_own)
        if effect["disabled"] or effect["_id"].key in offered or not is_applied:
            continue
        unread = []
        for change in effect.either("changes", "system.changes").each:
            key, value = change["key"].key, change["value"]
            if of_an_attack := _OF_AN_ATTACK.fullmatch(key):
                key = f"system.{of_an_attack[2] or of_an_attack[1]}"
            mode = MODES.get(change.either("mode", "type").key)
            new = _changed(key, item[key], mode, value) if mode and _READ.fullmatch(key) else None
            if new is not None:
                item = Node(_with(item.value, key.split("."), new), item.remarks, item.path)
            elif not _HARMLESS.fullmatch(key):
                unread.append(written(key, value))
        item.remarks.extend(not_applied(item["name"].text, unread))
    return item


def _changed(key: str, old: Node, mode: Mode, value: Node) -> Any:
    if key in _SETS:
        kept = old.keys if mode == Mode.ADD else []
        gone = value.key.startswith("-")
        return [k for k in kept if k != value.key[1:]] if gone else [*kept, value.key]
    if key == "system.damage.parts":
        return _with_parts(old, value) if mode == Mode.ADD else None
    if mode == Mode.SET:
        return value.value.replace("{}", old.key) if isinstance(value.value, str) else value.value
    if value.number is not None and (old.number is not None or not old.given):
        return float(
            max(-_LARGEST, min(_LARGEST, _ON_NUMBERS[mode](old.number or 0, value.number)))
        )
    if mode != Mode.ADD or not isinstance(value.value, str):
        return None
    is_text = key in ("name", "system.description.value")
    before = old.value if isinstance(old.value, str) else old.key
    return before + value.value if is_text or not before else f"{before} + {value.key}"


def _with_parts(old: Node, value: Node) -> list[Any] | None:
    try:
        parts = json.loads(value.key)
    except (ValueError, RecursionError):
        return None
    if not isinstance(parts, list) or not parts:
        return None
    return [*(each.value for each in old.each), *(parts if isinstance(parts[0], list) else [parts])]


def _with(data: Any, path: list[str], value: Any) -> dict[str, Any]:
    held = data if isinstance(data, dict) else {}
    return {**held, path[0]: _with(held.get(path[0]), path[1:], value) if path[1:] else value}
