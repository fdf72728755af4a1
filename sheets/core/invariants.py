"""An undo is held to what play is held to: soundness, reach and the maximum load."""

from collections.abc import Iterator, Sequence, Set
from contextlib import contextmanager

from django.apps import apps
from django.db.models import Model

from campaigns.db.rows import table_of
from campaigns.hooks import Overrulable
from campaigns.journal.differences import Change
from campaigns.models import Entry, Journaled
from campaigns.scene import Scene
from rules import creation, inventory
from rules.features import counters_of
from rules.phrases import Phrase, Refusal
from rules.vitals import settle
from sheets.core import reach, soundness
from sheets.core.facts import Fields
from sheets.core.holdings import Party, Sheet
from sheets.core.loader import load_party
from sheets.models import CharacterRow, FeatureRow, Holder, Item
from sheets.models.chronicle import Debt, Note
from sheets.models.effects import RunningEffect
from sheets.models.spells import Concentration
from sheets.models.traits import SheetRow

PACKING = "packing.pack"
_ALWAYS: tuple[type[Journaled], ...] = (Holder, CharacterRow, Concentration, RunningEffect)


@contextmanager
def around_undo(scene: Scene, changes: Sequence[Change], overrule: bool) -> Iterator[None]:
    """Only what it makes worse stands in its way: an earlier release may have left a flaw."""
    holder_ids = _holders_in(scene, changes)
    party = load_party(scene.campaign)
    _check_reach(scene, party, changes)
    known = {flaw.key: flaw.size for flaw in _flaws(scene, changes, holder_ids)}
    loads = {pk: party[pk].carrying.used.value for pk in _with_bearers(party, holder_ids)}
    _check_concentration_is_the_same(scene, changes)
    yield
    for flaw in _flaws(scene, changes, holder_ids):
        if flaw.size > known.get(flaw.key, -1):
            raise Refusal("undo.breaks", why=flaw.refusal.phrase)
    party = load_party(scene.campaign)
    # One who comes back from deletion has picked nothing up.
    for pk in () if overrule else loads.keys() & party.rows.keys():
        try:
            inventory.check_pick_up(party[pk].label, loads[pk], party[pk].carrying)
        except Refusal as refusal:
            if not _is_packing_of(scene, changes, pk):
                raise Overrulable("undo.breaks", why=refusal.phrase) from None


def _is_packing_of(scene: Scene, changes: Sequence[Change], holder_id: str) -> bool:
    """Who began overloaded may take their packing back, and be overloaded again."""
    packings = Entry.objects.filter(Entry.of_features("packing"), campaign=scene.campaign)
    return any(
        entry.changes == list(changes)
        and any(holder_id in line.get("about", ()) for line in entry.lines[:1])
        for entry in packings.filter(Entry.about(holder_id))
    )


def after_undo(scene: Scene, changes: Sequence[Change]) -> None:
    """A difference that is given back may overshoot what has been regained since."""
    party = load_party(scene.campaign)
    # Nothing can be worked out for one who carries themselves.
    borne_by = {pk: row.bearer_id for pk, row in party.rows.items() if row.bearer_id}
    for body, bearer in borne_by.items():
        inventory.check_bearer(bearer, body, borne_by)
    restored = {change["id"] for change in changes}
    for pk in _holders_in(scene, changes) & party.rows.keys():
        if isinstance(sheet := party[pk], Sheet):
            creation.check_classes(sheet.character.classes)
            for counter in counters_of(sheet.derived):
                most = counter.maximum or 0
                if counter.feature.id in restored and counter.feature.used > most:
                    FeatureRow.objects.filter(pk=counter.feature.id).update(used=most)
            sheet.record.store({"hp": settle(sheet.derived).vitals.hp})


def _values(changes: Sequence[Change], name: str) -> set[str]:
    sides = (side for change in changes for side in (change["before"], change["after"]) if side)
    return {side[name] for side in sides if side.get(name)}


def _holders_in(scene: Scene, changes: Sequence[Change]) -> set[str]:
    found = _values(changes, "holder_id") | _values(changes, "bearer_id")
    for change in changes:
        model = apps.get_model(change["table"])
        if model._meta.pk.attname == model.SUBJECT:
            found.add(change["id"])
        elif model.SUBJECT and not _values([change], model.SUBJECT):
            table = table_of(model)
            rows = (raw for raw in table.read(scene.campaign.id) if raw[0] == change["id"])
            found.update(filter(None, (table.fields(raw)[model.SUBJECT] for raw in rows)))
    return found


def _with_bearers(party: Party, holder_ids: Set[str]) -> set[str]:
    found = set(holder_ids & party.rows.keys())
    while more := {pk for each in found if (pk := party.rows[each].bearer_id)} - found:
        found |= more
    return found


def _flaws(scene: Scene, changes: Sequence[Change], holder_ids: Set[str]) -> list[soundness.Flaw]:
    rows: dict[type[Model], list[Fields]] = {}
    changed: list[type[Journaled]] = [apps.get_model(change["table"]) for change in changes]
    for model in dict.fromkeys([*_ALWAYS, *changed]):
        table = table_of(model)
        if model in (*_ALWAYS, Note, Debt):
            rows[model] = [table.fields(raw) for raw in table.read(scene.campaign.id)]
        elif model is Item or issubclass(model, SheetRow):
            found = table.about(scene.campaign.id, holder_ids).values()
            rows[model] = [table.fields(raw) for raws in found for raw in raws]
    return list(soundness.flaws(rows))


def _check_reach(scene: Scene, party: Party, changes: Sequence[Change]) -> None:
    """As in play: nothing passes to or from what was left somewhere."""
    handled = _values([each for each in changes if each["table"] == "sheets.item"], "holder_id")
    handled |= _values(changes, "bearer_id")
    for change in changes:
        made = change["table"] == "sheets.holder" and change["before"] is None
        if made or (change["table"] == "sheets.characterrow" and _values([change], "water")):
            handled.add(change["id"])
    try:
        for pk in handled & party.rows.keys():
            if len(handled) > 1 or party.rows[pk].shared:
                reach.check(scene, party, party[pk])
    except Refusal as refusal:
        raise Refusal("undo.breaks", why=refusal.phrase) from None


def _check_concentration_is_the_same(scene: Scene, changes: Sequence[Change]) -> None:
    """An effect that ended on one bearer does not come back under the caster's next spell."""
    restored = {each["id"] for each in changes if each["table"] == "sheets.concentration"}
    for change in changes:
        row = change["before"] or {}
        is_back = change["table"] == "sheets.runningeffect" and change["after"] is None
        if is_back and row.get("concentration") and row.get("caster_id") not in restored:
            others = RunningEffect.objects.filter(campaign=scene.campaign, group=row.get("group"))
            held = Concentration.objects.filter(pk=row.get("caster_id"))
            if not others and not held.filter(name=row["effect"].get("name")):
                raise Refusal("undo.breaks", why=Phrase("running.concentration_gone"))
