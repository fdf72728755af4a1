from collections.abc import Sequence

from campaigns.scene import Scene
from rules import coins
from rules.phrases import Phrase, Refusal
from sheets.core.holdings import Holding, Party, Sheet
from sheets.core.saving import save_things
from sheets.things.inventory.actions import counted_coins, tell_steady_loads


def is_loot(holding: Holding) -> bool:
    """Whether its coins may be split. Whoever is only down keeps theirs."""
    return holding.is_dead if isinstance(holding, Sheet) else holding.row.shared


def split_coins(
    scene: Scene, party: Party, source: Holding, sharers: Sequence[Sheet], *, overrule: bool = False
) -> None:
    """What does not divide stays where it is."""
    heads = len(sharers)
    shares = coins.split_evenly(coins.all_coins(source.things), heads)
    if not shares.each:
        raise Refusal("loot.too_few", name=source.label)
    ids = [sheet.id for sheet in sharers]
    names = [sheet.label for sheet in sharers]
    scene.say(Phrase("loot.split", coins=counted_coins(shares.each), names=names), *ids)
    if shares.remainder:
        left = counted_coins(shares.remainder)
        scene.say(Phrase("loot.remainder", name=source.label, coins=left), source.id)
    dealt = {coin: count * heads for coin, count in shares.each.items()}
    trees = {sheet.id: coins.receive(sheet.things, shares.each) for sheet in sharers}
    trees[source.id] = coins.remove(source.things, dealt)
    after = save_things(scene, party, trees, overrule=overrule)
    tell_steady_loads(scene, party, after, ids)
