"""All that exists only for programs and pages of an earlier release."""

import sys
from collections.abc import Mapping, Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from importlib.util import find_spec
from types import ModuleType
from typing import Any

# By their new home, those that lay directly in `campaigns` or `sheets`.
_SORTED = {
    "campaigns.db": "memory queries rows",
    "campaigns.journal": "differences telling undo",
    "campaigns.web": "context errors middleware",
    "sheets.character": "abilities adjustments biography characters conditions features levelling",
    "sheets.combat": "attacks encounters rolls spells targets",
    "sheets.combat.encounters": "calls",
    "sheets.core": "editing explanations facts fields holdings invariants item_rows listing "
    "loader recent rolling saving screens",
    "sheets.exchange": "exports imports printing",
    "sheets.table": "demo history lending party reference",
    "sheets.things": "carrying giving inventory item_list loot resources shop stores supplies",
    "sheets.vitals": "days downed health rests",
}
# A package's modules moved with it, unless they have a line of their own.
MOVED = {
    f"{home.partition('.')[0]}.{name}": f"{home}.{name}"
    for home, names in _SORTED.items()
    for name in names.split()
} | {
    "campaigns.reacting": "campaigns.released",
    "campaigns.seat": "campaigns.scene",
    "sheets.giving.offers": "sheets.things.inventory.offers",
    "sheets.imports.decoding": "sheets.exchange.decoding",
    "sheets.imports.json_files": "sheets.exchange.json_files",
    "sheets.inventory.reach": "sheets.core.reach",
    "sheets.party.rows": "sheets.core.summaries",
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


def strike(
    scene: Any,
    sheet: Any,
    name: str,
    test: Any,
    damage: Any,
    target: Any,
    crit_from: int = 20,
    brutal: Any = None,
) -> Any:
    """A `swing` whose figures no chip can change."""
    attacks, no_bonus = import_module("rules.attacks"), import_module("rules.figures").Figure(0)
    fixed = attacks.Attack(
        "", test.label, test, damage, no_bonus, crit_from=crit_from, brutal=brutal
    )
    swing = import_module("sheets.combat.attacks.actions").swing
    return swing(scene, sheet, name, lambda _derived: fixed, target)


def pass_day(scene: Any, party: Any, provided: Mapping[str, frozenset[str]]) -> None:
    """`provided` names, for each traveller's id, what costs them nothing today."""
    free = (frozenset(pk for pk in provided if each in provided[pk]) for each in ("food", "water"))
    catering = import_module("rules.journeys").Catering(*free)
    import_module("sheets.vitals.days.actions").pass_days(scene, 1, catering)


# Names that a module had at its old path and no longer needs. A text names the module that has it.
DROPPED: dict[str, dict[str, object]] = {
    "sheets.attacks.actions": {"strike": strike},
    "sheets.days.actions": {"pass_day": pass_day},
    "sheets.encounters.actions": dict.fromkeys(
        ("harm", "save_health"), "sheets.combat.encounters.wounds"
    ),
    "sheets.exports.campaign": dict.fromkeys(
        ("import_campaign", "read_campaign"), "sheets.exchange.exports.parsed"
    ),
    "sheets.saving": {"react": react}
    | dict.fromkeys(("MOST_HOLDERS", "MOST_IN_A_LIST", "MOST_ITEMS"), "sheets.core.soundness"),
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
            for name, found in DROPPED.get(module.__name__, {}).items():
                setattr(
                    new, name, vars(import_module(found))[name] if isinstance(found, str) else found
                )


def forward_old_paths() -> None:
    sys.meta_path.append(_Forwarder())
