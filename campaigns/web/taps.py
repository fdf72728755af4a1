"""Views that write. Each runs inside the journal, once for each key."""

import hashlib
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import wraps
from typing import Any
from urllib.parse import urlencode

from django import forms
from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseNotAllowed, QueryDict

from campaigns import journal
from campaigns.access import Right
from campaigns.db.rows import reading_once
from campaigns.dice import Dice, DiceNeeded
from campaigns.journal import repeats
from campaigns.journal.telling import readable
from campaigns.models import Entry
from campaigns.scene import Scene
from campaigns.web import replies
from campaigns.web.forms import Feedback, read_edits, read_form
from campaigns.web.pages import View, Visit, enter
from rules.phrases import Phrase, Refusal

_KEY = re.compile(r"[\w-]{0,64}", re.ASCII)
# Two who answer the same question wish the same, whatever their dice show.
_NO_PART_OF_A_WISH = re.compile(r"(die|sum|verdict|edge)\..*|dice|overrule|csrfmiddlewaretoken")

Prepare = Callable[[Visit], Mapping[str, Any]]

# The kind of each action's view, for the tests that must cover them all.
TAPS: dict[View, str] = {}


@dataclass(kw_only=True)
class Tap(Scene):
    request: HttpRequest
    data: QueryDict
    feedback: Feedback = field(default_factory=Feedback)

    def read(self, form: type[forms.Form], **options: Any) -> dict[str, Any]:
        """The cleaned data, or a refusal that names each bad field."""
        return read_form(form(self.data, self.request.FILES, **options), self.feedback)

    def edits(
        self, form: type[forms.Form], current: Mapping[str, Any], **options: Any
    ) -> dict[str, Any]:
        """The fields that a `data-edit` form changed, unless someone else changed them first."""
        return read_edits(form(self.data, **options), current, self.feedback)

    def acts_on(self, state: object) -> None:
        """For a button that steps on from the state which it names in `at`: it does so once."""
        if self.data.get("at", "") not in ("", str(state)):
            raise Refusal(repeats.OVERTAKEN)

    def offer(self, label: Phrase, **fields: str) -> None:
        """A way out, shown if this tap is refused: the same tap again with these fields."""
        self.feedback.offers.append((label, urlencode(fields)))


def action(
    right: Right, kind: str, *, preview: bool = False, prepare: Prepare | None = None
) -> Callable[[Callable[..., None]], View]:
    """A POST view in a campaign. It takes a `Tap`, changes rows and says what happened.

    `kind` is stored in its entries and read by the history's filters, so it never changes.
    With `preview`, a form may have it run without dice and rolled back, to show the consequence.
    `prepare` does slow work on what was sent, before the lock, and returns more arguments.
    """

    def decorate(act: Callable[..., None]) -> View:
        @wraps(act)
        def view(request: HttpRequest, campaign_id: str, **kwargs: Any) -> HttpResponse:
            # Read the body now: a slow phone must not hold the campaign's lock.
            request.POST.keys()
            run = _Run(request, right, kind, lambda tap: act(tap, **kwargs))
            if prepare:
                run.prepare = lambda visit: kwargs.update(prepare(visit))
            if "Haversack-Preview" in request.headers and request.method in ("GET", "POST"):
                return run.rehearse(campaign_id) if preview else HttpResponse(status=204)
            if request.method != "POST":
                return HttpResponseNotAllowed(["POST"])
            return run.perform(campaign_id)

        TAPS[view] = kind
        return view

    return decorate


@dataclass
class _Run:
    request: HttpRequest
    right: Right
    kind: str
    act: Callable[[Tap], None]
    feedback: Feedback = field(default_factory=Feedback)
    prepare: Callable[[Visit], None] | None = None

    def perform(self, campaign_id: str) -> HttpResponse:
        visit = None
        try:
            if self.prepare:
                self.prepare(visit := enter(self.request, campaign_id, self.right))
            with reading_once():
                with journal.locked(campaign_id):
                    visit = enter(self.request, campaign_id, self.right)
                    entry = self._once(self._tap(visit, Dice(dict(self.request.POST.lists()))))
                return replies.saved(visit, entry)
        except (Refusal, DiceNeeded) as stop:
            if visit is None:
                raise
            # Rolled back, so the campaign in memory may be ahead of the stored one.
            visit = enter(self.request, campaign_id, self.right)
            if isinstance(stop, DiceNeeded):
                return replies.ask(visit, stop)
            if done := repeats.behind(visit, self.kind, self._wish(), stop):
                return replies.saved(visit, done)
            return replies.refused(visit, stop, self.feedback)

    def rehearse(self, campaign_id: str) -> HttpResponse:
        with journal.locked(campaign_id):
            visit = enter(self.request, campaign_id, self.right)
            tap, problem = self._tap(visit, Dice()), None
            try:
                self.act(tap)
            except Refusal as refusal:
                tap.lines, problem = [], refusal.phrase
            except DiceNeeded:
                pass
            transaction.set_rollback(True)
        context = {"lines": readable(visit.actor, tap.lines), "problem": problem}
        return visit.render("frame/_preview.html", context)

    def _tap(self, visit: Visit, dice: Dice) -> Tap:
        return Tap(
            campaign=visit.campaign,
            actor=visit.actor,
            request=self.request,
            data=self.request.POST if self.request.method == "POST" else self.request.GET,
            dice=dice,
            feedback=self.feedback,
        )

    def _once(self, tap: Tap) -> Entry | None:
        key = self.request.headers.get("Haversack-Key", "")
        if not _KEY.fullmatch(key):
            raise Refusal("tap.bad_key")
        tap.wish = self._wish()
        return (
            journal.known(tap, key)
            or journal.record(tap, self.kind, self.act, key)
            or repeats.twin(tap, tap.wish)
        )

    def _wish(self) -> str:
        sent = self.request.POST.lists()
        fields = sorted(each for each in sent if not _NO_PART_OF_A_WISH.fullmatch(each[0]))
        request = ascii((self.request.path, fields))
        return hashlib.blake2b(request.encode(), digest_size=8).hexdigest()
