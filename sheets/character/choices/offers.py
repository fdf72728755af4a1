"""What each open choice offers. A dialog shows it, and a tap may pick from it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from django.utils.translation import gettext as _

from campaigns.wording import word
from rules import open_choices as rule
from rules import summaries
from rules.abilities import ability_label
from rules.character import Character, Training
from rules.class_features import ClassFeature
from rules.open_choices import Choice, Topic
from rules.options import feats_for, options_for
from rules.phrases import Phrase, Refusal, Value
from rules.search import fold
from rules.skills import Skill
from rules.spells import level_label
from rules.subclasses import all_subclasses
from sheets.combat.spells.book import book_of
from sheets.core.holdings import Sheet


@dataclass(frozen=True)
class Pick:
    value: str
    label: Phrase
    note: Value = ""
    card: str = ""  # the kind of card that its name unfolds to


@dataclass(frozen=True)
class Group:
    picks: list[Pick]
    heading: Value = ""


def choices_of(sheet: Sheet) -> list[Choice]:
    return rule.open_choices(sheet.derived, book_of(sheet.id), sheet.record.choices_settled)


def choice_of(sheet: Sheet, key: str) -> Choice:
    for choice in choices_of(sheet):
        if choice.key == key and choice.topic != Topic.PACKING:
            return choice
    raise Refusal("choices.closed")


def groups_of(sheet: Sheet, choice: Choice) -> list[Group]:
    character = sheet.character
    match choice.topic:
        case Topic.SUBCLASS:
            own = (each for each in all_subclasses() if each.class_name == choice.of)
            return [Group([Pick(each.name, each.label) for each in own])]
        case Topic.OPTION:
            features = (each.feature for each in options_for(character))
            return [_features([each for each in features if each.option_of == choice.of])]
        case Topic.IMPROVEMENT:
            return [_features(feats_for(character))]
        case Topic.SKILLS:
            return _skill_groups(character, choice)
        case Topic.EXPERTISE:
            return [_skills([s for s in Skill if character.skills.get(s) == Training.PROFICIENT])]
        case Topic.CANTRIPS | Topic.SPELLS:
            spells = rule.spells_to_choose(sheet.derived, book_of(sheet.id), choice)
            return [
                Group(_by_name([Pick(s.key, s.label, card="spell") for s in same]), level_label(at))
                for at, same in groupby(spells, key=lambda spell: spell.level)
            ]
    return []


def _features(features: Sequence[ClassFeature]) -> Group:
    told = ((each, summaries.of_feature(each.key)) for each in features)
    return Group(_by_name([Pick(each.key, each.label, s.text if s else "") for each, s in told]))


def _skills(skills: Sequence[Skill], heading: str = "") -> Group:
    picks = [Pick(skill, skill.label, ability_label(skill.ability)) for skill in skills]
    return Group(_by_name(picks), heading)


def _skill_groups(character: Character, choice: Choice) -> list[Group]:
    (listed, count), free = rule.class_skills(character), rule.untrained(character)
    count = min(count, choice.missing)
    own = [skill for skill in free if skill in listed and count]
    others = [skill for skill in free if skill not in own]
    if not own or not others:
        return [_skills(free)]
    further = _("Then any, as for the background: %(count)s") % {"count": choice.missing - count}
    return [
        _skills(own, _("From the class: %(count)s") % {"count": count}),
        _skills(others, further if choice.missing > count else _("Other skills")),
    ]


def _by_name(picks: list[Pick]) -> list[Pick]:
    return sorted(picks, key=lambda pick: fold(word(pick.label)))
