from dataclasses import replace

from django.http import HttpResponse, HttpResponseRedirect

from campaigns.access import Right
from campaigns.models import new_id
from campaigns.scene import Seat
from campaigns.web.forms import Feedback, read_form
from campaigns.web.pages import Visit, page
from campaigns.web.routes import to
from campaigns.web.taps import Tap, action
from rules.effects import copying
from rules.effects.describing import described
from rules.effects.model import Effect, Trigger
from rules.phrases import Phrase, Refusal
from sheets.character.homebrew import forms, library
from sheets.character.homebrew.bearers import EffectBearer, open_bearer
from sheets.character.homebrew.drafts import draft

MOST_FOUND = 40


def _found(seat: Seat, bearer: EffectBearer, query: str) -> dict[str, object]:
    models = copying.search(query, library.models(seat))[:MOST_FOUND]
    found = [(each, described(each.effects[0], bearer.numbers)) for each in models if each.effects]
    return {"bearer": bearer, "found": found}


@page(Right.PLAY)
def show(visit: Visit, kind: str, row_id: str) -> HttpResponse:
    bearer = open_bearer(visit, kind, row_id)
    parts = [(each, described(each, bearer.numbers)) for each in bearer.effects]
    return visit.render("character/homebrew/_effects.html", {"bearer": bearer, "parts": parts})


@page(Right.PLAY)
def search(visit: Visit, kind: str, row_id: str) -> HttpResponse:
    """The dialog, or with `q` only its results. With `was`, the effects once they have changed."""
    bearer = open_bearer(visit, kind, row_id)
    if visit.query.get("was") == bearer.version:
        return HttpResponse(status=204)
    if "was" in visit.query:
        return HttpResponseRedirect(to(visit.campaign.id, "effects", kind, row_id))
    context = _found(visit, bearer, visit.searched)
    template = "_models" if "q" in visit.query else "_search"
    return visit.render(f"character/homebrew/{template}.html", context)


@page(Right.PLAY)
def form(visit: Visit, kind: str, row_id: str) -> HttpResponse:
    """The editor, from an effect of the bearer. With `trigger`, only its fields, from a draft."""
    bearer = open_bearer(visit, kind, row_id)
    if "trigger" in visit.query:
        return visit.render("character/homebrew/_draft.html", draft(bearer, visit.query))
    part = read_form(forms.PartForm(visit.query), Feedback())["part"]
    context = draft(bearer, forms.as_query(_part(bearer, part)))
    return visit.render(
        "character/homebrew/_form.html", {**context, "bearer": bearer, "part": part}
    )


def _part(bearer: EffectBearer, part: int | None) -> Effect:
    if part is None:
        trigger = Trigger.STARTED if bearer.kind == "spell" else Trigger.ALWAYS
        return Effect(key=f"own:{new_id()}", trigger=trigger)
    if part >= len(bearer.effects):
        raise Refusal("access.gone")
    return bearer.effects[part]


def _chosen(tap: Tap, bearer: EffectBearer) -> int | None:
    data = tap.read(forms.PartForm)
    if data["part"] is not None and data["was"] not in ("", bearer.version):
        tap.offer(Phrase("homebrew.anyway"), was="")
        raise Refusal("homebrew.changed_meanwhile", what=bearer.label)
    return None if data["part"] is None else int(data["part"])


@action(Right.PLAY, "homebrew.save", preview=True)
def save(tap: Tap, kind: str, row_id: str) -> None:
    bearer = open_bearer(tap, kind, row_id)
    part, effects = _chosen(tap, bearer), list(bearer.effects)
    effect = forms.read_effect(tap.data, _part(bearer, part), tap.feedback)
    effects[slice(len(effects), None) if part is None else slice(part, part + 1)] = [effect]
    tap.say(Phrase("homebrew.saved", what=bearer.label), *bearer.about)
    for sentence in described(effect, bearer.numbers):
        tap.say(sentence, *bearer.about)
    bearer.save(tap, effects)


@action(Right.PLAY, "homebrew.remove")
def remove(tap: Tap, kind: str, row_id: str) -> None:
    bearer = open_bearer(tap, kind, row_id)
    gone = _part(bearer, _chosen(tap, bearer))
    tap.say(Phrase("homebrew.removed", what=bearer.label), *bearer.about)
    bearer.save(tap, [each for each in bearer.effects if each != gone])


@action(Right.PLAY, "homebrew.copy")
def copy(tap: Tap, kind: str, row_id: str) -> None:
    bearer, key = open_bearer(tap, kind, row_id), tap.read(forms.CopyForm)["model"]
    model = next((m for m in (*library.models(tap), *copying.all_models()) if m.key == key), None)
    if model is None:
        raise Refusal("access.gone")
    tap.acts_on(bearer.version)
    # Copies of one entry of the library share their keys, so that they count once.
    effects = copying.copied(model.effects, key if ":" not in key else new_id())
    if key.startswith("pattern:"):
        effects = tuple(replace(each, name="", name_de="") for each in effects)
    if kind == "spell" and not key.startswith("spell:"):
        effects = tuple(map(copying.as_cast, effects))
    tap.say(Phrase("homebrew.copied", what=bearer.label, model=model.label), *bearer.about)
    bearer.save(tap, copying.joined(bearer.effects, effects))


@action(Right.PLAY, "homebrew.reset")
def reset(tap: Tap, kind: str, row_id: str) -> None:
    bearer = open_bearer(tap, kind, row_id)
    if bearer.is_changed:
        tap.say(Phrase("homebrew.reset", what=bearer.label), *bearer.about)
        bearer.save(tap, None)


@action(Right.PLAY, "homebrew.keep")
def keep(tap: Tap, kind: str, row_id: str) -> None:
    bearer = open_bearer(tap, kind, row_id)
    if not bearer.effects:
        raise Refusal("effect.incomplete")
    library.add(tap, tap.read(forms.NameForm)["name"], bearer.effects)
