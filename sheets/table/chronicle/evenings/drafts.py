"""An evening in a few lines, from the journal. It holds only what the whole table may know."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from django.utils.text import Truncator

from campaigns import access
from campaigns.models import Campaign
from campaigns.models.entry import LONGEST_RECAP
from campaigns.scene import Seat
from campaigns.wording import from_json, word
from rules import clock
from rules.character import Life
from rules.monsters import Health, german_today
from rules.phrases import Phrase, money, named
from sheets.core.holdings import Party, Sheet, label_of
from sheets.core.loader import load_party
from sheets.core.reach import taking_part
from sheets.models import CharacterRow, Holder
from sheets.models.chronicle import Note, NoteKind, QuestState
from sheets.models.encounters import Combatant, Encounter
from sheets.table.chronicle import sums
from sheets.table.chronicle.rewinding import MOST_ENTRIES, Fields, PastEntry, steps
from sheets.table.chronicle.sums import Sums, counted
from sheets.table.debts.reading import owed

Name = tuple[str, str]

# How much of each list is named. The first with which the recap fits is taken.
_LENGTHS = (12, 8, 5, 3, 2, 1)
_BULLET = "•"
_TABLES = (*sums.TABLES, Campaign, Encounter, Combatant, Note)


@dataclass
class _Events:
    sums: Sums = field(default_factory=lambda: Sums(sums.of_the_party))
    seconds: int = 0
    won: int = 0
    not_won: int = 0
    overcome: Counter[Name] = field(default_factory=Counter)
    fell: Counter[Name] = field(default_factory=Counter)
    died: Counter[Name] = field(default_factory=Counter)
    struck: Counter[Name] = field(default_factory=Counter)
    suffered: Counter[Name] = field(default_factory=Counter)
    paid: list[Phrase] = field(default_factory=list)
    # By note: its state before the evening (None if the table had no such quest) and after it.
    quests: dict[str, tuple[str | None, str | None]] = field(default_factory=dict)

    def add(self, step: PastEntry) -> None:
        self.sums.add(step)
        for old, new in step.changed(Campaign):
            self.seconds += _time(new or {}) - _time(old or {})
        for old, new in step.changed(Note):
            pk = (old or new or {})["id"]
            self.quests[pk] = _quest_state(old), self.quests.get(pk, (0, _quest_state(new)))[1]
        if step.stands:
            self._add_fights(step)
            self._add_falls(step)
            self._add_mega_crits(step)
            for line in step.public_lines("debt.paid"):
                values = {name: from_json(each) for name, each in line["phrase"]["values"].items()}
                self.paid.insert(0, Phrase("recap.debt", **values))

    def _add_fights(self, step: PastEntry) -> None:
        """A fight is won if a monster that the players saw was overcome in it."""
        for old, new in step.changed(Encounter):
            if not (old and old["running"]) or (new and new["running"]):
                continue
            overcome: Counter[Name] = Counter()
            for row in step.before[Combatant].values():
                if row["encounter_id"] == old["id"] and not (row["holder_id"] or row["unseen"]):
                    health = Health(row["max_hp"], row["wounds"], row["minions"], row["fallen"])
                    name = row["name"], german_today(row["name"], row["name_de"])
                    overcome[name] += row["fallen"] if row["minions"] else health.defeated
            self.overcome += overcome
            self.won += bool(+overcome)
            self.not_won += not +overcome

    def _add_falls(self, step: PastEntry) -> None:
        for old, new in step.changed(CharacterRow):
            if not (old and new) or old["life"] == new["life"]:
                continue
            if new["life"] == Life.DEAD:
                self.died.update(_seen(step, [new["holder_id"]]))
            elif old["life"] == Life.CONSCIOUS:
                self.fell.update(_seen(step, [new["holder_id"]]))

    def _add_mega_crits(self, step: PastEntry) -> None:
        # Each roll that the GM calls for, and that can be critical, is a defense.
        defends = step.entry.kind.startswith("calls.") or step.public_lines("defense.mega")
        for line in step.public_lines("roll.mega"):
            (self.suffered if defends else self.struck).update(_seen(step, line.get("about", [])))


def _time(campaign: Fields) -> int:
    return clock.moment(campaign["day"], campaign["since_dawn"])


def _quest_state(note: Fields | None) -> str | None:
    known = note and note["kind"] == NoteKind.QUEST and note["audience"] == access.EVERYONE
    return note["state"] if note and known else None


def _seen(step: PastEntry, holder_ids: list[str]) -> list[Name]:
    holders = filter(None, map(step.before[Holder].get, holder_ids[:1]))
    return [(row["name"], row["name_de"]) for row in holders if not row["hidden"]]


def draft(campaign: Campaign, after: int, until: int, *, standing: bool) -> str:
    """In the active language. With `standing` it ends on how the party stands now."""
    events = _Events()
    for step in steps(campaign, after, until, *_TABLES, every=True):
        events.add(step)
    party, seat = load_party(campaign), Seat(campaign=campaign, actor=access.onlooker(campaign.id))
    topics = [*_happened(events), *_gained(events.sums, party, standing), *_quests(seat, events)]
    topics += _lists(paid=events.paid)
    if standing:
        topics += _standing(seat, party)
    if until - after > MOST_ENTRIES:
        topics.append((Phrase("recap.partial", count=MOST_ENTRIES), []))
    for most in _LENGTHS:
        text = "\n".join(
            f"{_BULLET} {_line(topic, shortened(most, parts))}" for topic, parts in topics
        )
        if len(text) <= LONGEST_RECAP:
            break
    return Truncator(text).chars(LONGEST_RECAP)


def renewed(recap: str, fresh: str) -> str:
    """The GM's own words, and the fresh draft in place of the earlier one."""
    own = "\n".join(line for line in recap.splitlines() if not line.startswith(_BULLET))
    return f"{own.strip()}\n\n{fresh}".strip()


# A sentence, or the start of one whose list follows.
Topic = tuple[Phrase, list[Phrase]]


def shortened(most: int, parts: list[Phrase]) -> list[Phrase]:
    """For a list in a sentence: whether a comma precedes its "and" depends on the language."""
    if len(parts) <= most:
        return parts
    return [Phrase("recap.shortened", parts=parts[:most], count=len(parts) - most)]


def _line(topic: Phrase, parts: list[Phrase]) -> str:
    return f"{word(topic)} {word(parts)}" if parts else word(topic)


def _lists(**parts: list[Phrase]) -> list[Topic]:
    return [(Phrase(f"recap.{name}"), its) for name, its in parts.items() if its]


def _happened(events: _Events) -> Iterator[Topic]:
    hours, minutes = divmod(max(events.seconds, 0) // 60, 60)
    units = {"days": hours // 24, "hours": hours % 24, "minutes": minutes * (hours < 24)}
    yield from _lists(time=[Phrase(f"recap.{unit}", count=n) for unit, n in units.items() if n])
    if events.won:
        yield Phrase("recap.won", count=events.won), counted(events.overcome.most_common())
    if events.not_won:
        yield Phrase("recap.not_won", count=events.not_won), []
    yield from _lists(
        **{
            name: counted(getattr(events, name).most_common())
            for name in ("fell", "died", "struck", "suffered")
        }
    )


def _gained(total: Sums, party: Party, is_current: bool) -> Iterator[Topic]:
    balance = total.balance()
    yield from _lists(loot=balance.gained)
    if balance.copper:
        code = "recap.richer" if balance.copper > 0 else "recap.poorer"
        yield Phrase(code, money=money(abs(balance.copper))), []
    risen = []
    for pk, row in party.rows.items():
        if total.levels[pk] > 0 and isinstance(sheet := party[pk], Sheet):
            now = Phrase("recap.level", name=label_of(row), level=sheet.derived.level)
            by = Phrase("recap.risen", name=label_of(row), count=total.levels[pk])
            risen.append(now if is_current else by)
    yield from _lists(levels=risen)


def _quests(seat: Seat, events: _Events) -> list[Topic]:
    moved = {pk: new for pk, (old, new) in events.quests.items() if new and new != old}
    notes = Note.objects.filter(access.addressed_to(seat.actor)).order_by("title")
    titles = dict(notes.values_list("id", "title")) if moved else {}
    return _lists(
        **{
            f"quests_{state}": [named(titles[pk]) for pk in titles if moved.get(pk) == state]
            for state in (QuestState.DONE, QuestState.FAILED, QuestState.OPEN)
        }
    )


def _standing(seat: Seat, party: Party) -> list[Topic]:
    debts = [Phrase("recap.debt", **each.said.values) for each in owed(seat, party.rows.values())]
    bodies = [_body(sheet) for sheet in taking_part(seat, party)]
    return _lists(debts=debts, party=bodies)


def _body(sheet: Sheet) -> Phrase:
    vitals, (hp, most) = sheet.derived.vitals, sheet.derived.hit_points
    body = Phrase("recap.body", name=sheet.label, hp=hp, most=most)
    troubles = [Phrase(f"life.{vitals.life}")] if vitals.life != Life.CONSCIOUS else []
    if level := sheet.record.exhaustion:
        troubles.append(Phrase("exhaustion.level", level=level))
    return Phrase("recap.with", what=body, more=troubles) if troubles else body
