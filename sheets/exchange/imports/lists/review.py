"""What the review of an item list shows."""

from collections.abc import Sequence
from typing import Any

from campaigns.wording import word
from rules.phrases import Phrase, Refusal, bulk, money
from sheets.core.holdings import Party
from sheets.core.saving import check_things, load_of
from sheets.exchange.imports.lists.merging import Step, to_follow
from sheets.things.item_list.actions import followed


def list_context(steps: Sequence[Step], remarks: Sequence[Phrase]) -> dict[str, Any]:
    fixed = [step.after.name for step in steps if step.keeps_its_bulk]
    new = sum(step.before is None for step in steps)
    changed = sum(step.changes for step in steps) - new
    return {
        "counts": Phrase("list.counts", new=new, changed=changed, same=len(steps) - new - changed),
        "remarks": [*remarks, *([Phrase("list.fixed_bulk", names=fixed)] if fixed else [])],
        "rows": [_line(step) for step in steps],
    }


def following_context(party: Party, steps: Sequence[Step]) -> dict[str, Any]:
    """Each load as it would be if owned things followed, or why they cannot."""
    trees = followed(party, to_follow(steps))
    try:
        for holder_id, things in trees.items():
            check_things(party[holder_id], things)
    except Refusal as refusal:
        return {"cannot_follow": refusal.phrase}
    after = party.with_things(trees)
    pairs = ((party[pk], after[pk]) for pk in party.rows if trees)
    loads = [
        Phrase("list.load", load=load_of(new), before=bulk(old.carrying.used.value))
        for old, new in pairs
        if new.carrying.limit and new.carrying.used.value != old.carrying.used.value
    ]
    return {"can_follow": bool(trees), "loads": loads}


def _line(step: Step) -> dict[str, Any]:
    before, after = step.before or step.after, step.after

    def figure(name: str, worded: Any) -> list[Phrase]:
        """The old value too, where it changes."""
        values = dict.fromkeys((getattr(before, name), getattr(after, name)))
        return [worded(value) for value in values if value is not None]

    return {
        "name": after.name,
        "entry": step.entry.label if step.entry and word(step.entry.label) != after.name else None,
        "is_new": step.before is None,
        "figures": [figure("bulk", bulk), figure("cost_cp", money), figure("capacity", bulk)],
    }
