"""Money goes back by its worth: whoever has since broken a coin pays in others."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from campaigns.journal.differences import Change
from campaigns.scene import Scene
from rules import coins
from rules.phrases import Phrase, Refusal, money
from rules.things import Kind
from sheets.core.item_rows import write_things
from sheets.core.loader import load_party
from sheets.models import Item


@contextmanager
def around_undo(scene: Scene, changes: Sequence[Change], overrule: bool) -> Iterator[None]:
    """The missing coins are put there for the undo to take, and paid for afterwards."""
    debts: Counter[str] = Counter()
    short = _short_stacks(scene, changes)
    for stack, missing in short:
        Item.objects.filter(pk=stack.id).update(quantity=stack.quantity + missing)
        debts[stack.holder_id] += missing * coins.COPPER[stack.key]
    yield
    for stack, _missing in short:
        _keep_empty(stack)
    for holder_id, debt in debts.items():
        party = load_party(scene.campaign)
        holding = party[holder_id]
        try:
            write_things(party, {holder_id: coins.pay(holding.things, debt)})
        except Refusal as refusal:
            raise Refusal("undo.breaks", why=refusal.phrase) from None
        said = Phrase("undo.other_coins", name=holding.label, money=money(debt))
        scene.say(said, holder_id, gm_only=holding.row.hidden)


def _short_stacks(scene: Scene, changes: Sequence[Change]) -> list[tuple[Item, int]]:
    """The stacks of coins that lack some of what goes back, if their holder can afford it."""
    gained: Counter[str] = Counter()
    for change in changes:
        if change["table"] == "sheets.item":
            before, after = change["before"] or {}, change["after"] or {}
            gained[change["id"]] += after.get("quantity", 0) - before.get("quantity", 0)
    if not +gained:
        return []
    stacks = list(Item.objects.filter(campaign=scene.campaign, kind=Kind.COIN))
    left: Counter[str] = Counter()
    for stack in stacks:
        left[stack.holder_id] += (stack.quantity - gained[stack.id]) * coins.COPPER[stack.key]
    going = {change["id"] for change in changes if change["before"] is None}
    return [
        (stack, gained[stack.id] - stack.quantity)
        for stack in stacks
        if stack.quantity < gained[stack.id]
        and left[stack.holder_id] >= 0
        and going.isdisjoint((stack.holder_id, stack.container_id))
    ]


def _keep_empty(stack: Item) -> None:
    """Undoing what was paid from it needs its row."""
    if not Item.objects.filter(pk=stack.id).exists():
        stack.quantity = 0
        stack.save(force_insert=True)
