"""A file's bytes as the texts for the catalogue's cards. Nothing here touches the database."""

from collections import Counter
from dataclasses import dataclass, replace

from django.utils import translation

from campaigns.models import NAME_LENGTH
from campaigns.web.sizes import MEGABYTE
from campaigns.wording import word
from rules.classes import all_classes
from rules.phrases import Phrase, Refusal
from sheets.core.rule_texts import LANGUAGES, LONGEST_PASSAGE, PARTS, Passage
from sheets.exchange.json_files import load_json
from sheets.exchange.rule_texts import matching
from sheets.exchange.rule_texts.formats import FileContents, TextEntry, contents_of
from sheets.exchange.rule_texts.matching import Match

MOST_BYTES = 2 * MEGABYTE
MOST_FILES = 30
MOST_WORDINGS = 20  # of one feature
NO_CARDS = "rule_texts.no_cards"
# Below this share it is chance: some monsters' traits are named like a rogue's or an elf's.
_TELLING_SHARE = 1 / 3

Found = list[tuple[TextEntry, Match]]


@dataclass(frozen=True)
class Volume:
    """What one file gives."""

    name: str
    language: str
    part: str
    passages: dict[str, list[Passage]]

    @property
    def place(self) -> tuple[str, str]:
        """A campaign has one file for each."""
        return self.language, self.part


@dataclass(frozen=True)
class Reading:
    name: str
    volume: Volume | None = None
    left_out: tuple[str, ...] = ()  # the names of entries that have no card
    problem: Phrase | None = None


def read_files(files: list[tuple[str, bytes]]) -> list[Reading]:
    """One that is refused has its `problem`, and keeps no other from being read."""
    if len(files) > MOST_FILES:
        raise Refusal("rule_texts.too_many_files", most=MOST_FILES)
    readings, taken = [], dict[tuple[str, str], str]()
    for given, raw in files:
        name = "".join(filter(str.isprintable, given))[-NAME_LENGTH:]
        try:
            volume, left_out = _read(name, raw)
            if volume.place in taken:
                raise Refusal("rule_texts.twice", other=taken[volume.place])
        except Refusal as refusal:
            readings.append(Reading(name, problem=refusal.phrase))
        else:
            taken[volume.place] = name
            readings.append(Reading(name, volume, left_out))
    return readings


def _read(name: str, raw: bytes) -> tuple[Volume, tuple[str, ...]]:
    contents = contents_of(_parsed(raw))
    part, found = _part_of(contents)
    language = _language_of(found, contents.usual_language)
    with translation.override(language):
        passages = _passages(found, MOST_WORDINGS if PARTS[part] == "feature" else 1)
    if not passages:
        raise Refusal(NO_CARDS)
    used = {entry for entry, _match in found}
    left_out = {each.name[:NAME_LENGTH] for each in contents.entries if each not in used}
    return Volume(name, language, part, passages), tuple(sorted(left_out))


def _parsed(raw: bytes) -> object:
    try:
        return load_json(raw, MOST_BYTES)
    except Refusal as refusal:
        # The usual advice is to export again, but these files are downloads.
        if refusal.code == "file.not_json":
            raise Refusal("rule_texts.not_json", line=refusal.phrase.values["line"]) from None
        raise


def _matches(entries: list[TextEntry], part: str) -> Found:
    pairs = ((each, matching.find(PARTS[part], each.key, each.name)) for each in entries)
    return [(entry, match) for entry, match in pairs if match]


def _part_of(contents: FileContents) -> tuple[str, Found]:
    if contents.part:
        if contents.part in PARTS and (found := _matches(contents.entries, contents.part)):
            return contents.part, found
        raise Refusal(NO_CARDS)
    tried = ((part, _matches(contents.entries, part)) for part in ("spells", "features", "items"))
    part, found = max(tried, key=lambda each: len(each[1]))
    if len(found) <= len(contents.entries) * _TELLING_SHARE:
        raise Refusal(NO_CARDS)
    traits = sum(matching.is_trait(match.key) for _entry, match in found if part == "features")
    return "traits" if traits > len(found) * _TELLING_SHARE else part, found


def _language_of(found: Found, usual: str) -> str:
    """Neither format states it, but the names tell."""
    names = [(entry.name, match) for entry, match in found]
    shares = {language: matching.share_named_in(language, names) for language in LANGUAGES}
    language = max(shares, key=lambda each: (shares[each], each == usual))
    if shares[language] <= _TELLING_SHARE:
        raise Refusal("rule_texts.language")
    return language


def _passages(found: Found, most: int) -> dict[str, list[Passage]]:
    """A feature that several classes have, or one class several times, keeps each wording once."""
    times = Counter((entry.name, match.key) for entry, match in found)
    passages: dict[str, list[Passage]] = {}
    for given, match in found:
        entry = _with_class(given) if times[given.name, match.key] > 1 else given
        if entry.length > LONGEST_PASSAGE or len(html := entry.html()) > LONGEST_PASSAGE:
            raise Refusal(
                "rule_texts.too_long", name=entry.name[:NAME_LENGTH], most=LONGEST_PASSAGE
            )
        others = passages.get(match.key, [])
        if html and len(others) < most and all(html != p["html"] for p in others):
            unsaid = entry.class_name not in entry.name
            title = f"{entry.name} · {entry.class_name}" if unsaid else entry.name
            passage = Passage(title=title[:NAME_LENGTH], html=html, page=entry.page[:NAME_LENGTH])
            passages[match.key] = [*others, passage]
    return passages


def _with_class(entry: TextEntry) -> TextEntry:
    """Babele has seven entries called Spellcasting. Each speaks most of its own class."""
    most = max((word(each.label) for each in all_classes()), key=entry.text.count)
    return entry if entry.class_name or most not in entry.text else replace(entry, class_name=most)
