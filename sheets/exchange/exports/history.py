"""Checks imported entries: each can be read, and its undo stays within its own campaign."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from django.conf import settings
from django.db.models import Model
from django.utils import translation

from campaigns.journal import undo
from campaigns.journal.differences import journaled_models
from campaigns.models import Campaign, Entry, Journaled, Player
from campaigns.wording import from_json, word
from rules.phrases import Refusal
from sheets.exchange.exports.layout import Record, Tables, key_of, label_of
from sheets.exchange.exports.reading import bad_value, check_value, is_required, place
from sheets.models import CharacterRow, Holder, HolderKind
from sheets.vitals.downed.graveyard import DIED


def checked_entries(entries: Iterable[Record], tables: Tables) -> Iterator[Record]:
    (campaign,) = tables[Campaign]
    journaled = {label_of(model): model for model in journaled_models()}
    # Only these can be asked for a permission.
    guarded = {label for label, model in journaled.items() if hasattr(model, "owner_id")}
    outside: dict[Any, set[str | None]] = {
        Campaign: {campaign["id"]},
        Player: {None, *(row["id"] for row in tables[Player])},
    }
    ids, revisions = set(), set()
    for number, entry in enumerate(entries):
        if entry["id"] in ids:
            raise Refusal("export.same_id", where=label_of(Entry))
        if entry["revision"] in revisions or entry["revision"] > campaign["revision"]:
            raise bad_value(place(Entry, number, "revision"))
        ids.add(entry["id"])
        revisions.add(entry["revision"])
        if any(table not in guarded for table, _pk, _need in entry["checks"]):
            raise bad_value(place(Entry, number, "checks"))
        for at, change in enumerate(entry["changes"]):
            where = place(Entry, number, f"changes[{at}]")
            if change["table"] not in journaled:
                raise bad_value(f"{where}.table")
            _check_change(journaled[change["table"]], change, outside, where)
        if entry["undoable"] and not _keeps_holders_whole(entry["changes"]):
            raise bad_value(place(Entry, number, "changes"))
        for language, _name in settings.LANGUAGES:
            with translation.override(language):
                if not _can_be_read(entry):
                    raise bad_value(place(Entry, number, "lines"))
        yield entry


def _check_change(
    model: type[Journaled], change: Record, outside: Mapping[Any, set[str | None]], where: str
) -> None:
    before, after = change["before"], change["after"]
    fields = {field.attname: field for field in model._meta.concrete_fields}
    if before is not None and after is not None:
        sound = before.keys() == after.keys() and key_of(model) not in before
    else:
        row = before or after or {}
        needed = {name for name, f in fields.items() if is_required(f) or name == model.STACK}
        sound = model is not Campaign and needed <= row.keys()
        sound = sound and row[key_of(model)] == change["id"]
    if not sound:
        raise bad_value(where)
    for name, value in (*(before or {}).items(), *(after or {}).items()):
        # Undo passes over a field that a migration has since removed.
        if field := fields.get(name):
            check_value(model, field, value, where)
            allowed = outside.get(field.related_model)
            if name in model.UNRECORDED or (allowed is not None and value not in allowed):
                raise bad_value(f"{where}.{name}")


def _keeps_holders_whole(changes: list[Record]) -> bool:
    """The pile stays, a holder keeps its kind, and a character comes and goes with its sheet."""

    def whole_rows(model: type[Model]) -> Iterator[tuple[tuple[str, bool], Record]]:
        for change in changes:
            if change["table"] == label_of(model) and None in (change["before"], change["after"]):
                yield (change["id"], change["before"] is None), change["before"] or change["after"]

    kinds = {key: row["kind"] for key, row in whole_rows(Holder)}
    characters = {key for key, kind in kinds.items() if kind == HolderKind.CHARACTER}
    turned = any(
        {change["before"].get("kind"), change["after"].get("kind")}
        & {HolderKind.CHARACTER, HolderKind.PILE}
        for change in changes
        if change["table"] == label_of(Holder) and change["before"] and change["after"]
    )
    sheets = dict(whole_rows(CharacterRow)).keys()
    return not turned and HolderKind.PILE not in kinds.values() and characters == sheets


def _can_be_read(entry: Record) -> bool:
    phrases = [line["phrase"] for line in entry["lines"]]
    for line in entry["lines"]:
        if line["phrase"]["code"] == DIED and len(line.get("about", ())) != 1:
            return False
    try:
        if entry["kind"] == undo.KIND and entry["undoable"] and phrases:
            # Taking an undo back words this phrase's values anew.
            phrases.append({**phrases[0], "code": "undo.redone"})
        return all(isinstance(word(from_json(phrase)), str) for phrase in phrases)
    except Exception:  # A wording may be any function, and is given whatever the file holds.
        return False
