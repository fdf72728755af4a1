"""Finding the full text for a card."""

from dataclasses import dataclass
from functools import cached_property

from django.utils.safestring import SafeString
from django.utils.translation import get_language
from typing_extensions import TypedDict  # pydantic takes no other before Python 3.12

from sheets.models.rule_texts import RuleFile, RuleTexts

# What a file can hold, and the kind of card that shows it.
PARTS = {
    "spells": "spell",
    "features": "feature",
    "traits": "feature",
    "feats": "feature",
    "conditions": "condition",
    "weapon-properties": "property",
    "equipment": "item",
    "magic-items": "item",
    "items": "item",
}
LANGUAGES = ("en", "de")
LONGEST_PASSAGE = 100_000

_TAGS = {"p", "br", "h3", "strong", "b", "em", "i", "ul", "ol", "li"}
_TABLE_TAGS = {"table", "caption", "thead", "tbody", "tr", "th", "td"}
_SPANS = {"colspan", "rowspan"}


class Passage(TypedDict):
    title: str
    html: str
    page: str  # the book and page that its file cites


@dataclass(frozen=True)
class FullText:
    file: RuleFile
    passages: list[tuple[str, SafeString, str]]


def reduced(html: str) -> SafeString:
    """Text and the few tags that structure it. No link, picture, style or script survives."""
    import nh3  # noqa: PLC0415 (only a table that has loaded texts needs it)

    return SafeString(
        nh3.clean(
            html,
            tags=_TAGS | _TABLE_TAGS,
            # Foundry keeps its hints on using the program in sections.
            clean_content_tags={"script", "style", "section"},
            attributes={"*": set(), "th": _SPANS, "td": _SPANS},
        )
    )


class Shelf:
    """For one request: it reads each file once, and only if a card asks for it."""

    def __init__(self, campaign_id: str) -> None:
        self._campaign_id = campaign_id
        self._read: dict[str, dict[str, list[Passage]]] = {}

    def find(self, kind: str, *keys: str) -> FullText | None:
        """In the reader's language if there is one, and there under the first key that has one."""
        files = [file for file in self._files if PARTS.get(file.part) == kind]
        for file in sorted(files, key=lambda each: each.language != get_language()):
            passages = self._passages(file.texts_id)
            if found := next(filter(None, map(passages.get, keys)), None):
                # Once more, as an imported campaign brings texts that were never loaded here.
                return FullText(file, [(p["title"], reduced(p["html"]), p["page"]) for p in found])
        return None

    @cached_property
    def _files(self) -> list[RuleFile]:
        return list(RuleFile.objects.filter(campaign_id=self._campaign_id).order_by("part", "id"))

    def _passages(self, texts_id: str) -> dict[str, list[Passage]]:
        if texts_id not in self._read:
            rows = RuleTexts.objects.filter(campaign_id=self._campaign_id, pk=texts_id)
            self._read[texts_id] = rows.values_list("passages", flat=True).first() or {}
        return self._read[texts_id]
