from copy import copy
from dataclasses import replace

from campaigns.scene import Scene
from rules import inventory
from rules.phrases import Phrase, Refusal
from sheets.core.holdings import Holding, Party, Sheet
from sheets.core.saving import tell_loads
from sheets.models import Holder


def lifted(party: Party, body: Sheet, bearer: Holding, *, dragged: bool) -> Party:
    """The party as it would be. Nothing is saved."""
    borne_by = {pk: row.bearer_id for pk, row in party.rows.items() if row.bearer_id}
    inventory.check_bearer(bearer.id, body.id, borne_by)
    if not can_bear(bearer):
        raise Refusal("carrying.cannot_bear", name=bearer.label)
    return _with_bearer(party, body, bearer.id, dragged=dragged)


def can_bear(holding: Holding) -> bool:
    return holding.carrying.limit is not None and not holding.row.helpless


def lift(
    scene: Scene, party: Party, body: Sheet, bearer: Holding, *, dragged: bool, overrule: bool
) -> None:
    if (body.row.bearer_id, body.row.dragged) == (bearer.id, dragged):
        raise Refusal("carrying.already", name=bearer.label, body=body.label)
    after = lifted(party, body, bearer, dragged=dragged)
    code = "carrying.drags" if dragged else "carrying.carries"
    scene.say(Phrase(code, name=bearer.label, body=body.label), bearer.id, body.id)
    _save(scene, party, after, body, overrule=overrule)


def put_down(scene: Scene, party: Party, body: Sheet) -> None:
    if not body.row.bearer_id:
        raise Refusal("carrying.not_carried", body=body.label)
    bearer = party[body.row.bearer_id]
    scene.say(Phrase("carrying.puts_down", name=bearer.label, body=body.label), bearer.id, body.id)
    _save(scene, party, _with_bearer(party, body, None, dragged=False), body, overrule=False)


def _with_bearer(party: Party, body: Sheet, bearer_id: str | None, *, dragged: bool) -> Party:
    row = copy(body.row)
    row.bearer_id, row.dragged = bearer_id, dragged
    return replace(party, rows={**party.rows, body.id: row})


def _save(scene: Scene, before: Party, after: Party, body: Sheet, *, overrule: bool) -> None:
    row = after.rows[body.id]
    bearers = filter(None, (row.bearer_id, body.row.bearer_id))
    tell_loads(scene, before, after, bearers, overrule=overrule)
    Holder.objects.filter(pk=body.id).update(bearer_id=row.bearer_id, dragged=row.dragged)
