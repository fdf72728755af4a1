from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.access import Right
from campaigns.web.fields import Form, Number
from campaigns.web.taps import Tap, action
from rules import resource_dice
from rules.phrases import Phrase
from sheets.things.inventory.actions import change
from sheets.things.inventory.placing import ways_out
from sheets.things.inventory.views import open_item
from sheets.things.resources import actions


class DieForm(Form):
    die = forms.ChoiceField(
        label=_("Resource die"), choices=[(d, d) for d in resource_dice.LADDER], required=False
    )


class PiecesForm(Form):
    pieces = Number(1, resource_dice.MOST_PIECES, label=_("Loose pieces"))


@action(Right.PLAY, "resources.roll")
def roll(tap: Tap, holder_id: str, item_id: str) -> None:
    actions.use_die(tap, *open_item(tap, holder_id, item_id))


@action(Right.PLAY, "resources.shrink")
def shrink(tap: Tap, holder_id: str, item_id: str) -> None:
    party, holding, thing = open_item(tap, holder_id, item_id)
    tap.acts_on(thing.die)
    actions.shrink_die(tap, party, holding, thing)


@action(Right.PLAY, "resources.set_die")
def set_die(tap: Tap, holder_id: str, item_id: str) -> None:
    party, holding, thing = open_item(tap, holder_id, item_id)
    die = tap.read(DieForm)["die"]
    if die == thing.die:
        return
    whose = {"name": holding.label, "item": thing.label}
    said = (
        Phrase("resources.set", **whose, die=die) if die else Phrase("resources.removed", **whose)
    )
    tap.say(said, holding.id)
    with ways_out(tap, pile=False) as overrule:
        change(tap, party, holding, thing, *resource_dice.with_die(thing, die), overrule=overrule)


@action(Right.PLAY, "resources.bundle", preview=True)
def bundle(tap: Tap, holder_id: str, item_id: str) -> None:
    """Counted ammunition turns into stacks. Beside a stack, the pieces are new ones."""
    party, holding, thing = open_item(tap, holder_id, item_id)
    pieces = tap.read(PiecesForm)["pieces"]
    made = resource_dice.bundled(thing, pieces)
    whose = {"name": holding.label, "item": thing.label}
    dice = [stack.die for stack in made]
    tap.say(Phrase("resources.bundled", **whose, count=pieces, dice=dice), holding.id)
    kept = thing if thing.die else resource_dice.left_loose(thing, pieces)
    with ways_out(tap, pile=False) as overrule:
        change(tap, party, holding, thing, kept, *made, overrule=overrule)
