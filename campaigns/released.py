"""All that exists only for programs and pages of an earlier release."""

import sys
from collections.abc import Mapping, Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from importlib.util import find_spec
from types import ModuleType
from typing import Any

# A package's modules moved with it, unless they have a line of their own.
MOVED = {
    "campaigns.context": "campaigns.web.context",
    "campaigns.differences": "campaigns.journal.differences",
    "campaigns.errors": "campaigns.web.errors",
    "campaigns.memory": "campaigns.db.memory",
    "campaigns.middleware": "campaigns.web.middleware",
    "campaigns.queries": "campaigns.db.queries",
    "campaigns.reacting": "campaigns.released",
    "campaigns.rows": "campaigns.db.rows",
    "campaigns.seat": "campaigns.scene",
    "campaigns.telling": "campaigns.journal.telling",
    "campaigns.undo": "campaigns.journal.undo",
    "sheets.abilities": "sheets.character.abilities",
    "sheets.adjustments": "sheets.character.adjustments",
    "sheets.attacks": "sheets.combat.attacks",
    "sheets.biography": "sheets.character.biography",
    "sheets.calls": "sheets.combat.encounters.calls",
    "sheets.carrying": "sheets.things.carrying",
    "sheets.characters": "sheets.character.characters",
    "sheets.conditions": "sheets.character.conditions",
    "sheets.days": "sheets.vitals.days",
    "sheets.demo": "sheets.table.demo",
    "sheets.downed": "sheets.vitals.downed",
    "sheets.editing": "sheets.core.editing",
    "sheets.encounters": "sheets.combat.encounters",
    "sheets.explanations": "sheets.core.explanations",
    "sheets.exports": "sheets.exchange.exports",
    "sheets.facts": "sheets.core.facts",
    "sheets.features": "sheets.character.features",
    "sheets.fields": "sheets.core.fields",
    "sheets.giving": "sheets.things.giving",
    "sheets.health": "sheets.vitals.health",
    "sheets.history": "sheets.table.history",
    "sheets.holdings": "sheets.core.holdings",
    "sheets.imports": "sheets.exchange.imports",
    "sheets.imports.decoding": "sheets.exchange.decoding",
    "sheets.imports.json_files": "sheets.exchange.json_files",
    "sheets.invariants": "sheets.core.invariants",
    "sheets.inventory": "sheets.things.inventory",
    "sheets.inventory.reach": "sheets.core.reach",
    "sheets.item_list": "sheets.things.item_list",
    "sheets.item_rows": "sheets.core.item_rows",
    "sheets.lending": "sheets.table.lending",
    "sheets.levelling": "sheets.character.levelling",
    "sheets.listing": "sheets.core.listing",
    "sheets.loader": "sheets.core.loader",
    "sheets.loot": "sheets.things.loot",
    "sheets.party": "sheets.table.party",
    "sheets.party.rows": "sheets.core.summaries",
    "sheets.printing": "sheets.exchange.printing",
    "sheets.recent": "sheets.core.recent",
    "sheets.reference": "sheets.table.reference",
    "sheets.resources": "sheets.things.resources",
    "sheets.rests": "sheets.vitals.rests",
    "sheets.rolling": "sheets.core.rolling",
    "sheets.rolls": "sheets.combat.rolls",
    "sheets.saving": "sheets.core.saving",
    "sheets.screens": "sheets.core.screens",
    "sheets.shop": "sheets.things.shop",
    "sheets.spells": "sheets.combat.spells",
    "sheets.stores": "sheets.things.stores",
    "sheets.supplies": "sheets.things.supplies",
    "sheets.targets": "sheets.combat.targets",
}


def moved_to(name: str) -> str | None:
    for old in (name, *(name.rsplit(".", cuts)[0] for cuts in range(1, name.count(".")))):
        if old in MOVED:
            return MOVED[old] + name.removeprefix(old)
    return None


def is_first_page(headers: Mapping[str, str]) -> bool:
    """A page of the first release names no release, and ends its list of panels with a dash."""
    return "Haversack-Release" not in headers and headers.get("Haversack-Shown", "").endswith(" -")


def react(event: str, scene: Any, *details: object) -> None:
    """Runs a hook by its name."""
    if event == "after_demo":
        import_module("sheets.table.demo.furnishing").furnish(scene)
    for home in ("campaigns.hooks", "sheets.core.hooks"):
        if hook := getattr(import_module(home), event, None):
            hook(scene, *details)


# Names that a module had at its old path and no longer needs.
DROPPED: dict[str, dict[str, object]] = {
    "sheets.saving": {"react": react},
}


class _Forwarder(MetaPathFinder, Loader):
    """An old module is the very same object as the new one. An old package is an empty shell."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        new = moved_to(name)
        found = find_spec(new) if new else None
        if found is None:
            return None
        is_package = found.submodule_search_locations is not None
        return ModuleSpec(name, self, loader_state=new, is_package=is_package)

    def exec_module(self, module: ModuleType) -> None:
        if module.__spec__ and not hasattr(module, "__path__"):
            new = sys.modules[module.__name__] = import_module(module.__spec__.loader_state)
            vars(new).update(DROPPED.get(module.__name__, {}))


def forward_old_paths() -> None:
    sys.meta_path.append(_Forwarder())
