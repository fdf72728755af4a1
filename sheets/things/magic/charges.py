from django.db.models import F

from campaigns.scene import Scene
from rules import charges, stacks
from rules.effects.applying import Held
from rules.effects.model import OWN_COUNTER
from rules.phrases import Phrase
from rules.things import walk
from sheets.core.holdings import Sheet
from sheets.core.loader import load_party
from sheets.core.rolling import roll_expression
from sheets.core.saving import save_things
from sheets.models import Item
from sheets.things.resources.actions import use_die


def spend(scene: Scene, holder_id: str, thing_id: str, count: int) -> None:
    """Loads afresh, since the same tap may have changed the holder's things."""
    party = load_party(scene.campaign)
    holding = party[holder_id]
    thing = next(each for each in walk(holding.things) if each.id == thing_id)
    if thing.die:
        use_die(scene, party, holding, thing)
        return
    things = stacks.replaced(holding.things, thing, *charges.spent(thing, count))
    if thing.uses == count and (said := charges.after_the_last(thing)):
        scene.say(said, holder_id)
    save_things(scene, party, {holder_id: things}, overrule=True)


def pay_for(scene: Scene, sheet: Sheet, held: Held) -> None:
    """For an effect that has been used, if a thing gives it and it costs that thing's charges."""
    of_a_thing = any(each.id == held.origin_id for each in sheet.things)
    if of_a_thing and held.effect.cost == OWN_COUNTER and held.effect.points:
        spend(scene, sheet.id, held.origin_id, held.effect.points)


def at_dawn(scene: Scene, dawns: int) -> None:
    """Not in a hidden hoard: a player's tap may move the clock, and would be asked for the dice."""
    low = Item.objects.filter(campaign=scene.campaign, holder__hidden=False, uses__lt=F("max_uses"))
    ids = set(low.exclude(recharge="").values_list("holder_id", flat=True))
    if not ids:
        return
    party, trees = load_party(scene.campaign), {}
    for holding in party.each(pk for pk in party.rows if pk in ids):
        things = holding.things
        for old in filter(charges.missing, walk(holding.things)):
            thing = next(each for each in walk(things) if each.id == old.id)
            label = Phrase("magic.recharge", name=holding.label, item=thing.label)
            roll = charges.at_dawn(thing, dawns)
            count, _told = roll_expression(scene, f"recharge.{thing.id}", label, roll)
            new = charges.recharged(thing, count)
            uses = {"left": new.uses or 0, "most": new.max_uses or 0}
            said = Phrase("magic.recharged", name=holding.label, item=thing.label, **uses)
            scene.say(said, holding.id)
            things = stacks.replaced(things, thing, new)
        trees[holding.id] = things
    save_things(scene, party, trees, overrule=True)
