"""Finds words in the history's sentences, which are stored as codes and have no text to search.

So each full block of entries is worded and folded once for a language, by the first search that
reaches it, and kept. Taps pay nothing for that. A block only names candidates: what a reader
gets is decided as everywhere else.
"""

import json
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path

from django.conf import settings
from django.db.models import Q, TextField
from django.db.models.functions import Cast
from django.utils.translation import get_language

from campaigns import access
from campaigns.access import Actor
from campaigns.history.reading import Stretch
from campaigns.hosting import pacing
from campaigns.journal.telling import Told, tell
from campaigns.models import Entry, SearchBlock
from campaigns.site.environment import fingerprint
from campaigns.wording import from_json, word
from rules.search import fold

BLOCK = 250  # revisions
# What one request words at most. It then says where the next should go on.
MOST_NEW_BLOCKS = 20
_AT_ONCE = 20  # blocks


def find(actor: Actor, terms: Sequence[str], start: int, latest: int, most: int) -> Stretch:
    """Up to `most` entries that hold all of these folded words, looking back from `start`."""
    found: list[Told] = []
    blocks = _Blocks(actor.campaign_id, latest)
    for text in blocks.with_all(terms, start):
        revisions = [each for each in _candidates(actor, terms, text) if each <= start]
        if not revisions:
            continue
        entries = access.entries_for(actor).filter(revision__in=revisions)
        for entry in entries.defer("changes", "checks"):
            told = tell(actor, entry)
            sentences = fold(" ".join(map(word, [told.headline, *told.details])))
            if all(term in sentences for term in terms):
                if len(found) == most:
                    return Stretch(found, told.revision)
                found.append(told)
    return Stretch(found, blocks.unread)


def _candidates(actor: Actor, terms: Sequence[str], text: str) -> Iterator[int]:
    audiences, longest = access.audiences_of(actor), max(terms, key=len)
    for row in text.split("\n"):
        if longest in row:
            revision, audience, public, held_back = row.split("\t")
            sentences = f"{public} {held_back}" if actor.is_gm else public
            if audience in audiences and all(term in sentences for term in terms):
                yield int(revision)


class _Blocks:
    """Block n has the revisions from n × BLOCK + 1 on."""

    def __init__(self, campaign_id: str, latest: int) -> None:
        self._campaign_id, self._full = campaign_id, latest // BLOCK
        self._key = {"campaign_id": campaign_id, "language": get_language(), "edition": _edition()}
        self.unread = 0  # the revision from which on back nothing was looked at

    def with_all(self, terms: Sequence[str], start: int) -> Iterator[str]:
        """Newest first, the text of each that may hold them."""
        first = (start - 1) // BLOCK
        kept = SearchBlock.objects.filter(**self._key)
        known = set(kept.values_list("number", flat=True)) if self._full else set()
        holding = Q(*(Q(text__contains=term) for term in terms))
        allowed = MOST_NEW_BLOCKS
        for top in range(first, -1, -_AT_ONCE):
            numbers = range(top, max(top - _AT_ONCE, -1), -1)
            wanted = kept.filter(holding, number__in=known.intersection(numbers))
            texts = dict(wanted.values_list("number", "text"))
            for number in numbers:
                if number in known:
                    yield texts.get(number, "")
                elif allowed:
                    allowed -= number < self._full
                    yield self._make(number)
                else:
                    self.unread = (number + 1) * BLOCK
                    return

    def _make(self, number: int) -> str:
        entries = Entry.objects.filter(
            campaign_id=self._campaign_id,
            revision__gt=number * BLOCK,
            revision__lte=(number + 1) * BLOCK,
        )
        rows = entries.values_list("revision", "audience", Cast("lines", TextField()))
        folded = lru_cache(_folded)  # Many entries say the same.
        text = "\n".join(f"{at}\t{audience}\t{folded(lines)}" for at, audience, lines in rows)
        if number < self._full:
            with pacing.brief_transaction():
                its = SearchBlock.objects.filter(campaign_id=self._campaign_id, number=number)
                its.exclude(edition=_edition()).delete()
                # Another search may get there first.
                block = SearchBlock(**self._key, number=number, text=text)
                SearchBlock.objects.bulk_create([block], ignore_conflicts=True)
        return text


def _folded(lines: str) -> str:
    """What everyone may read, a tab, and what is the GM's alone."""
    parts: tuple[list[str], list[str]] = [], []
    for line in json.loads(lines):
        parts[bool(line.get("gm_only"))].append(word(from_json(line["phrase"])))
    return "\t".join(fold(" ".join(part)) for part in parts)


@cache
def _edition() -> str:
    """The catalogue holds every sentence in both languages."""
    return fingerprint(Path(settings.LOCALE_PATHS[0]))
