"""What must still hold after an undo."""

from collections.abc import Mapping, Sequence, Set

from campaigns.journal.differences import Change
from campaigns.scene import Scene
from rules import creation, inventory, wearing
from rules.character import Life
from rules.features import counters_of
from rules.phrases import Refusal
from rules.supplies import SKIN_DRINKS
from rules.things import Thing, walk
from rules.vitals import settle
from sheets.core.holdings import Party, Sheet
from sheets.core.loader import load_party
from sheets.core.saving import check_things
from sheets.models import FeatureRow


def after_undo(scene: Scene, changes: Sequence[Change]) -> None:
    party = load_party(scene.campaign)
    _check_nobody_bears_themselves({pk: r.bearer_id for pk, r in party.rows.items() if r.bearer_id})
    _check_every_item_has_its_place(party)
    restored = {change["id"] for change in changes}
    for holder_id in party.rows:
        holding = party[holder_id]
        if any(thing.id in restored for thing in walk(holding.things)):
            check_things(holding, holding.things)
        for thing in walk(holding.things):
            if thing.id in restored:
                _check_thing(thing, holding.things)
        if isinstance(holding, Sheet):
            _settle(holding, restored)


def _check_nobody_bears_themselves(borne_by: Mapping[str, str]) -> None:
    for body, bearer in borne_by.items():
        inventory.check_bearer(bearer, body, borne_by)


def _check_every_item_has_its_place(party: Party) -> None:
    """A bag inside itself hangs from no holder, and one that has moved on from another."""
    found = {thing.id: pk for pk, things in party.things.items() for thing in walk(things)}
    for pk, item in party.items.items():
        if item["quantity"] and found.get(pk) != item["holder_id"]:
            raise Refusal("undo.container_moved")


def _check_thing(thing: Thing, things: Sequence[Thing]) -> None:
    if thing.worn and (other := wearing.in_the_way(thing, things)):
        raise Refusal("wear.taken", name=thing.label, other=other.label)
    if thing.attuned:
        wearing.check_attune(thing, things)
    if thing.max_uses is not None and (thing.uses or 0) > thing.max_uses:
        raise Refusal("undo.refilled", name=thing.label)


def _settle(sheet: Sheet, restored: Set[str]) -> None:
    creation.check_classes(sheet.character.classes)
    vitals = sheet.character.vitals
    if (vitals.life == Life.CONSCIOUS) != (vitals.hp > 0):
        raise Refusal("undo.life_changed", name=sheet.label)
    for counter in counters_of(sheet.derived):
        most = counter.maximum or 0
        if counter.feature.id in restored and counter.feature.used > most:
            FeatureRow.objects.filter(pk=counter.feature.id).update(used=most)
    # A difference that is given back may overshoot what has been refilled since.
    water = min(sheet.character.water, SKIN_DRINKS)
    sheet.record.store({"hp": settle(sheet.derived).vitals.hp, "water": water})
