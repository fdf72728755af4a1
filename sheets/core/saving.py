"""Stores what the rules have worked out, and says what came of it."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from django.db.models import Max

from campaigns.scene import Scene
from rules import containers, flames, inventory
from rules.character import Character
from rules.phrases import Phrase, bulk
from rules.supplies import Stock
from rules.things import Things, counted_by_name, walk
from rules.vitals import Change, settle
from sheets.core import hooks, soundness
from sheets.core.facts import character_fields, trait_fields, vitals_fields
from sheets.core.holdings import Holding, Party, Sheet
from sheets.core.item_rows import write_things
from sheets.core.loader import load_party
from sheets.models import ClassRow, FeatureRow, Holder, HolderKind
from sheets.models.traits import SheetRow


def add_holder(scene: Scene, kind: HolderKind, **fields: Any) -> Holder:
    holders = Holder.objects.filter(campaign=scene.campaign)
    soundness.check_holder_count(holders.count() + 1)
    last = holders.aggregate(last=Max("position"))["last"] or 0
    return Holder.objects.create(campaign=scene.campaign, kind=kind, position=last + 1, **fields)


def delete_holder(holder: Holder) -> None:
    Holder.objects.filter(bearer=holder).update(dragged=False)
    holder.delete()


def add_rows(holder: Holder, model: type[SheetRow], rows: Sequence[Mapping[str, Any]]) -> None:
    """Append to one of a sheet's lists."""
    taken = list(model._default_manager.filter(holder=holder).values_list("position", flat=True))
    soundness.check_list_length(len(taken) + len(rows))
    model._default_manager.bulk_create(
        model(campaign_id=holder.campaign_id, holder=holder, position=position, **row)
        for position, row in enumerate(rows, start=max(taken, default=0) + 1)
    )


def add_traits(holder: Holder, model: type[SheetRow], traits: Iterable[Any]) -> None:
    """Append classes, adjustments, features or attacks, given as the types of `rules`."""
    add_rows(holder, model, [trait_fields(trait, _columns(model)) for trait in traits])


def _columns(model: type[SheetRow]) -> list[str]:
    return [field.name for field in model._meta.concrete_fields]


def save_things(
    scene: Scene, party: Party, trees: Mapping[str, Things], *, overrule: bool = False
) -> Party:
    """Check and store these holders' new things. Say the headline first: this adds the loads."""
    trees = {pk: _smothered(scene, party[pk], things) for pk, things in trees.items()}
    for holder_id, things in trees.items():
        check_things(party[holder_id], things)
    after = party.with_things(trees)
    _tell_gains_from_hiding(scene, party, trees)
    tell_loads(scene, party, after, trees, overrule=overrule)
    write_things(party, trees)
    for holder_id in trees:
        if isinstance(sheet := after[holder_id], Sheet):
            _cut_hp(scene, sheet)
    return after


def _smothered(scene: Scene, holding: Holding, things: Things) -> Things:
    things, stowed = flames.smothered(things)
    for thing in stowed:
        scene.say(Phrase("light.smothered", item=thing.label), holding.id)
    return things


def check_things(holding: Holding, things: Things) -> None:
    containers.check_tree(things)
    soundness.check_item_count(holding.label, sum(1 for _thing in walk(things)))


def _tell_gains_from_hiding(scene: Scene, party: Party, trees: Mapping[str, Things]) -> None:
    """The players learn what they got or lost, though not where from or where to."""
    seen = [holder_id for holder_id in trees if not party.rows[holder_id].hidden]
    if not seen or len(seen) == len(trees):
        return
    scene.go_public()
    for holder_id in seen:
        before, after = _tally(party.things[holder_id]), _tally(trees[holder_id])
        for code, moved in (("item.added", after - before), ("item.removed", before - after)):
            if moved:
                items = [counted_by_name(count, *name) for name, count in moved.items()]
                scene.say(Phrase(code, name=party[holder_id].label, item=items), holder_id)


def _tally(things: Things) -> Counter[tuple[str, str]]:
    counts: Counter[tuple[str, str]] = Counter()
    for thing in walk(things):
        counts[thing.name, thing.name_de] += thing.quantity
    return counts


def save_stocks(scene: Scene, party: Party, *stocks: Stock, overrule: bool = False) -> Party:
    for stock in stocks:
        if isinstance(sheet := party[stock.id], Sheet):
            sheet.record.store({"water": stock.water})
    return save_things(scene, party, {s.id: s.things for s in stocks}, overrule=overrule)


def tell_loads(
    scene: Scene, before: Party, after: Party, holder_ids: Iterable[str], *, overrule: bool = False
) -> None:
    """Refuse or report the new load of these holders, and of whoever carries them."""
    for holder_id in dict.fromkeys(pk for each in holder_ids for pk in _with_bearers(after, each)):
        holding, used = after[holder_id], before[holder_id].carrying.used.value
        if not overrule:
            inventory.check_pick_up(holding.label, used, holding.carrying)
        if holding.carrying.limit and holding.carrying.used.value != used:
            scene.say(load_of(holding), holder_id)


def _with_bearers(party: Party, holder_id: str) -> list[str]:
    bearer_id = party.rows[holder_id].bearer_id
    return [holder_id, *(_with_bearers(party, bearer_id) if bearer_id else ())]


def load_of(holding: Holding) -> Phrase:
    carrying = holding.carrying
    return Phrase(
        f"holder.load_{carrying.load}",
        name=holding.label,
        used=bulk(carrying.used.value),
        limit=carrying.limit.value if carrying.limit else 0,
    )


def save_vitals(scene: Scene, sheet: Sheet, change: Change, *, damage: int = 0) -> None:
    sheet.record.store(vitals_fields(change.vitals))
    for feature in change.spent:
        FeatureRow.objects.filter(pk=feature.id).update(used=feature.used)
    for phrase in change.told:
        scene.say(phrase, sheet.id)
    hooks.after_vitals(scene, sheet, change.vitals, damage)


def save_character(scene: Scene, sheet: Sheet, character: Character) -> None:
    """Its own facts, and its existing classes and features. Not its name or things."""
    sheet.record.store(character_fields(character))
    old = sheet.character
    lists: list[tuple[type[SheetRow], Sequence[Any], Sequence[Any]]] = [
        (ClassRow, old.classes, character.classes),
        (FeatureRow, old.features, character.features),
    ]
    for model, before, after in lists:
        for trait in after:
            if trait not in before:
                values = trait_fields(trait, _columns(model))
                model._default_manager.filter(pk=trait.id).update(**values)
    hooks.after_vitals(scene, sheet, character.vitals, 0)


def save_slots(sheet: Sheet, character: Character) -> None:
    fields = character_fields(character)
    sheet.record.store({name: fields[name] for name in ("slots_used", "pact_slots_used")})


def save_counters(sheet: Sheet, character: Character) -> None:
    for feature in (each for each in character.features if each not in sheet.character.features):
        FeatureRow.objects.filter(pk=feature.id).update(used=feature.used)


def settle_sheet(scene: Scene, holder_id: str) -> Sheet:
    """Call after any write that may have lowered the maximum HP. Returns the sheet afresh."""
    sheet = load_party(scene.campaign)[holder_id]
    assert isinstance(sheet, Sheet)
    _cut_hp(scene, sheet)
    return sheet


def _cut_hp(scene: Scene, sheet: Sheet) -> None:
    change = settle(sheet.derived)
    # Only the HP: the same action may have stored other vitals since the sheet was loaded.
    if change.told and sheet.record.hp > change.vitals.hp:
        sheet.record.store({"hp": change.vitals.hp})
        scene.say(change.told[0], sheet.id)
