"""What a sound campaign is, stated once, over plain rows.

Play calls the checks on what it is about to store. Undo may add no flaw and worsen none.
An import refuses the fatal ones: the others are such as an earlier release could store.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import Model

from rules import containers, creation, flames, inventory, resource_dice, wearing
from rules.beasts import all_beasts
from rules.character import ClassLevel, Life, Vitals
from rules.concentration import can_concentrate
from rules.exhaustion import DEADLY_LEVEL
from rules.phrases import Phrase, Refusal, named
from rules.supplies import SKIN_DRINKS
from rules.things import Thing, walk
from sheets.core.facts import Fields, thing_from
from sheets.models import CharacterRow, ClassRow, Holder, HolderKind, Item
from sheets.models.chronicle import Debt, Note
from sheets.models.effects import RunningEffect
from sheets.models.spells import Concentration
from sheets.models.traits import SheetRow

MOST_ITEMS = 1000
MOST_HOLDERS = 200
MOST_IN_A_LIST = 500
MOST_NOTES = 1000  # for each audience, so that the count gives no secret away
MOST_DEBTS = 200

# Every holder, character and concentration. Of other tables, all or none of a holder's rows.
Rows = Mapping[type[Model], Sequence[Fields]]


@dataclass(frozen=True)
class Flaw:
    refusal: Refusal
    row_id: str = ""
    size: int = 0
    fatal: bool = False
    # Where a file has it, if that says more than the refusal does.
    field: tuple[type[Model], str] | None = None

    @property
    def key(self) -> tuple[str, str]:
        return self.refusal.code, self.row_id


def check_holder_count(count: int) -> None:
    if count > MOST_HOLDERS:
        raise Refusal("holder.too_many", most=MOST_HOLDERS)


def check_list_length(length: int) -> None:
    if length > MOST_IN_A_LIST:
        raise Refusal("holder.list_full", most=MOST_IN_A_LIST)


def check_item_count(name: Phrase, count: int) -> None:
    if count > MOST_ITEMS:
        raise Refusal("holder.full", name=name, most=MOST_ITEMS)


def check_note_count(count: int) -> None:
    if count > MOST_NOTES:
        raise Refusal("note.too_many", most=MOST_NOTES)


def check_debt_count(count: int) -> None:
    if count > MOST_DEBTS:
        raise Refusal("debt.too_many", most=MOST_DEBTS)


def check_debt(debt: Fields) -> None:
    if debt["debtor_id"] == debt["creditor_id"]:
        raise Refusal("debt.same_sides")
    if None in (debt["debtor_id"], debt["creditor_id"]) and not debt["stranger"]:
        raise Refusal("debt.nameless")
    if not debt["copper"]:
        raise Refusal("debt.nothing")


def flaws(rows: Rows) -> Iterator[Flaw]:
    names = {row["id"]: _label(row) for row in rows[Holder]}
    yield from _of_holders(rows[Holder])
    for model, listed in rows.items():
        if issubclass(model, SheetRow):
            for pk, length in Counter(row["holder_id"] for row in listed).items():
                where = f"{pk} {model.__name__}"
                yield from _tried(check_list_length, length, at=where, size=length, fatal=True)
    for pk, classes in by_holder(rows.get(ClassRow, ())).items():
        levels = [ClassLevel(row["name"], row["level"]) for row in classes]
        yield from _tried(creation.check_classes, levels, at=pk, fatal=True)
    for row in rows[CharacterRow]:
        yield from _of_a_body(row, names[row["holder_id"]])
    yield from _of_concentration(rows, names)
    yield from _of_forms(rows, names)
    yield from _of_the_chronicle(rows.get(Note, ()), rows.get(Debt, ()))
    for pk, items in by_holder(rows.get(Item, ())).items():
        yield from _of_items(pk, items, names[pk])


def by_holder(rows: Sequence[Fields]) -> dict[str, list[Fields]]:
    found = defaultdict(list)
    for row in sorted(rows, key=lambda row: (row["position"], row["id"])):
        found[row["holder_id"]].append(row)
    return found


def tree_of(items: Sequence[Fields]) -> tuple[Thing, ...]:
    """One holder's things. What has no place among them is left out."""
    inside = defaultdict(list)
    for row in items:
        if row["quantity"]:
            inside[row["container_id"]].append(row)

    def contents(bag_id: str | None) -> tuple[Thing, ...]:
        return tuple(thing_from(row, contents(row["id"])) for row in inside[bag_id])

    return contents(None)


def _label(holder: Fields) -> Phrase:
    if holder["kind"] == HolderKind.PILE:
        return Phrase("holder.pile")
    return named(holder["name"], holder["name_de"])


def _tried(
    check: Callable[..., None], *args: Any, at: str = "", size: int = 0, fatal: bool = False
) -> Iterator[Flaw]:
    try:
        check(*args)
    except Refusal as refusal:
        yield Flaw(refusal, at, size, fatal)


def _of_holders(holders: Sequence[Fields]) -> Iterator[Flaw]:
    yield from _tried(check_holder_count, len(holders), size=len(holders), fatal=True)
    borne_by = {row["id"]: row["bearer_id"] for row in holders if row.get("bearer_id")}
    for body, bearer in borne_by.items():
        yield from _tried(inventory.check_bearer, bearer, body, borne_by, at=body, fatal=True)


def _of_a_body(row: Fields, name: Phrase) -> Iterator[Flaw]:
    pk, life = row["holder_id"], row["life"]
    changed = Refusal("undo.life_changed", name=name)
    if (life == Life.CONSCIOUS) != (row["hp"] > 0):
        yield Flaw(changed, pk, fatal=True, field=(CharacterRow, "life"))
    tallies = row["successes"] + row["failures"] + row["rounds_down"]
    out_of_place = {
        "owed": life != Life.DYING and row["death_saves_owed"],
        "tallies": life in (Life.CONSCIOUS, Life.STABLE) and tallies,
        "exhaustion": life != Life.DEAD and row["exhaustion"] >= DEADLY_LEVEL,
        "of the living": life == Life.DEAD and row["temp_hp"] + row["tough_saves_owed"],
    }
    for what, size in out_of_place.items():
        if size:
            yield Flaw(changed, f"{pk} {what}", size)
    if row["water"] > SKIN_DRINKS:
        yield Flaw(Refusal("undo.skin_refilled", name=name), pk, row["water"], fatal=True)


def _of_concentration(rows: Rows, names: Mapping[str, Phrase]) -> Iterator[Flaw]:
    concentrating = {row["holder_id"] for row in rows[Concentration]}
    for row in rows[CharacterRow]:
        pk, vitals = row["holder_id"], Vitals(hp=row["hp"], life=Life(row["life"]))
        if pk in concentrating and not can_concentrate(vitals, row["conditions"]):
            yield Flaw(Refusal("undo.cannot_concentrate", name=names[pk]), pk)
    for row in rows.get(RunningEffect, ()):
        if row["concentration"] and row["caster_id"] and row["caster_id"] not in concentrating:
            gone = Refusal("running.concentration_gone")
            yield Flaw(gone, row["id"], fatal=True, field=(RunningEffect, "concentration"))


def _of_forms(rows: Rows, names: Mapping[str, Phrase]) -> Iterator[Flaw]:
    """At most one beast, on someone conscious, and its wounds are less than its HP."""
    beasts = defaultdict(list)
    for row in rows.get(RunningEffect, ()):
        if beast := all_beasts().get(row["effect"].get("form", "")):
            beasts[row["holder_id"]].append(beast)
    for row in rows[CharacterRow]:
        pk, own = row["holder_id"], beasts[row["holder_id"]]
        changed = Refusal("undo.form_changed", name=names[pk])
        if len(own) > 1 or (own and row["life"] != Life.CONSCIOUS):
            yield Flaw(changed, f"{pk} form", len(own))
        most = own[0].monster.max_hp - 1 if own else 0
        if row["form_wounds"] > most:
            yield Flaw(changed, f"{pk} wounds", row["form_wounds"] - most)


def _of_the_chronicle(notes: Sequence[Fields], debts: Sequence[Fields]) -> Iterator[Flaw]:
    for audience, count in Counter(row["audience"] for row in notes).items():
        yield from _tried(check_note_count, count, at=audience, size=count, fatal=True)
    yield from _tried(check_debt_count, len(debts), size=len(debts), fatal=True)
    for row in debts:
        yield from _tried(check_debt, row, at=row["id"], fatal=True)


def _of_items(holder_id: str, items: Sequence[Fields], name: Phrase) -> Iterator[Flaw]:
    held = [row["id"] for row in items if row["quantity"]]
    yield from _tried(check_item_count, name, len(held), at=holder_id, size=len(held), fatal=True)
    things = tree_of(items)
    # A bag inside itself hangs from no holder, and one that has moved on from another.
    placed = {thing.id for thing in walk(things)}
    for pk in held:
        if pk not in placed:
            yield Flaw(Refusal("undo.container_moved"), pk, 0, True, (Item, "container_id"))
    for thing in things:
        yield from _tried(containers.check_tree, [thing], at=thing.id, fatal=True)
    for thing in walk(things):
        yield from _tried(resource_dice.check_die, thing, at=thing.id, fatal=True)
        if thing.worn and (other := wearing.in_the_way(thing, things)):
            yield Flaw(Refusal("wear.taken", name=thing.label, other=other.label), thing.id)
        yield from _tried(flames.check_flame, thing, at=thing.id)
        for inner in (each for each in thing.contents if each.flame):
            yield Flaw(Refusal("light.burns", item=inner.label), inner.id)
        if thing.attuned:
            yield from _tried(wearing.check_attune, thing, things, at=thing.id)
        if thing.max_uses is not None and (over := (thing.uses or 0) - thing.max_uses) > 0:
            yield Flaw(Refusal("undo.refilled", name=thing.label), thing.id, over)
