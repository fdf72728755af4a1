"""Changes from another tool's file, gathered into our effects."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from rules.character import Ability
from rules.dice import Dice
from rules.effects import formula
from rules.effects.model import Change, Effect, Mode
from rules.effects.reading import MOST_CHANGES, as_data, effect_from
from rules.phrases import Phrase, Refusal
from rules.skills import Skill
from sheets.exchange.imports.texts import one_line, shortened

UNARMORED = "!armor"
_MOST_NAMED = 12


def change(targets: str, mode: Mode, value: str | int = "", when: str = "") -> Change:
    return Change(tuple(targets.split()), mode, str(value), tuple(when.split()))


def is_sound(one: Change) -> bool:
    try:
        effect_from(as_data(Effect((one,))))
    except Refusal:
        return False
    return True


def amount_of(one: Change, numbers: Mapping[str, int]) -> Dice:
    usual = {"weapon": 6, "class_level": numbers.get("level", 0)}
    return formula.work_out(one.value or "0", {**numbers, **usual})


def reach_of(one: Change) -> set[str]:
    """Its targets, and the single rolls that they stand for."""
    found = set(one.targets)
    for ability in Ability:
        found |= {f"save.{ability}"} if "saves" in found else set()
        found |= {f"check.{ability}"} if "checks" in found else set()
    found |= {f"skill.{skill}" for skill in Skill if f"check.{skill.ability}" in found}
    return found | {"initiative"} if "check.dex" in found else found


@dataclass
class Gift:
    """What one source in the file changes. Whatever is not understood of it is named."""

    name: str
    changes: list[Change] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)

    def take(self, changes: Iterable[Change] | None, as_written: str) -> None:
        """None stands for what is not understood."""
        found = None if changes is None else list(changes)
        if found is None or len(self.changes) + len(found) > MOST_CHANGES:
            self.unread.append(as_written)
        elif all(map(is_sound, found)):
            self.changes += found
        else:
            self.unread.append(as_written)

    def effects(self, remarks: list[Phrase], like: Effect | None = None) -> list[Effect]:
        """The gift as one effect, or none if nothing was understood. The rest goes in `remarks`."""
        remarks += not_applied(self.name, self.unread)
        whole = replace(like or Effect(), changes=tuple(self.changes), name=self.name)
        return [whole] if self.changes else []


def not_applied(name: str, parts: Iterable[str]) -> list[Phrase]:
    texts = list(dict.fromkeys(shortened(one_line(part), 100) for part in parts))
    groups = (texts[at : at + _MOST_NAMED] for at in range(0, len(texts), _MOST_NAMED))
    return [Phrase("import.not_applied", name=name, what=group) for group in groups]
