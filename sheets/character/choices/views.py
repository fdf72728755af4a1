from collections.abc import Sequence

from campaigns.access import Need, Right
from campaigns.web.taps import Tap, action
from rules.abilities import ability_label
from rules.beginnings import equipment_for
from rules.character import Training
from rules.class_features import all_features
from rules.open_choices import Choice, Topic
from rules.phrases import Phrase, Refusal, Value, named
from rules.vitals import require_alive
from sheets.character.characters.actions import settle_choices
from sheets.character.choices import actions
from sheets.character.choices.forms import EquipmentForm, OfferForm, PointsForm, SpeciesForm
from sheets.character.choices.offers import Pick, choice_of, choices_of, groups_of
from sheets.core.holdings import Party, Sheet
from sheets.core.loader import load_party, open_sheet


@action(Right.PLAY, "choices.dismiss")
def dismiss(tap: Tap, holder_id: str) -> None:
    sheet, keys = open_sheet(tap, holder_id), tap.data.getlist("key")
    if choices := [choice for choice in choices_of(sheet) if choice.key in keys]:
        labels = [choice.label for choice in choices]
        tap.say(Phrase("choices.dismissed", name=sheet.label, what=labels), sheet.id)
        settle_choices(sheet, {choice.key: choice.due for choice in choices})


@action(Right.PLAY, "choices.choose")
def choose(tap: Tap, holder_id: str, key: str) -> None:
    party = load_party(tap.campaign)
    sheet = party.sheet(tap, holder_id, Need.EDIT)
    require_alive(sheet.derived)
    choice = choice_of(sheet, key)
    tap.acts_on(choice.missing)
    match choice.topic:
        case Topic.SPECIES:
            actions.describe_species(tap, sheet, tap.read(SpeciesForm))
        case Topic.EQUIPMENT:
            _equip(tap, party, sheet, choice)
        case Topic.IMPROVEMENT:
            _improve(tap, sheet, choice)
            actions.keep_unhurt(tap, sheet)
        case _:
            _take(tap, sheet, choice, _picked(tap, sheet, choice))


def _picked(tap: Tap, sheet: Sheet, choice: Choice) -> list[Pick]:
    """A pressed button goes before a typed name, where one may be typed at all."""
    offered = {pick.value: pick for group in groups_of(sheet, choice) for pick in group.picks}
    data = tap.read(OfferForm, offered=list(offered))
    picks = [offered[value] for value in dict.fromkeys(data["pick"])]
    if choice.topic not in (Topic.SUBCLASS, Topic.IMPROVEMENT):
        return picks
    return picks[:1] or [Pick(name, named(name)) for name in filter(None, [data["own"]])]


def _take(tap: Tap, sheet: Sheet, choice: Choice, picks: Sequence[Pick]) -> None:
    if not picks:
        raise Refusal("choices.none")
    _say(tap, sheet, [pick.label for pick in picks])
    values = [str(pick.value) for pick in picks]
    match choice.topic:
        case Topic.SUBCLASS:
            actions.take_subclass(tap, sheet, choice, values[0])
            actions.keep_unhurt(tap, sheet)
        case Topic.SKILLS:
            actions.train(sheet, values, Training.PROFICIENT)
        case Topic.EXPERTISE:
            actions.train(sheet, values, Training.EXPERT)
        case Topic.CANTRIPS | Topic.SPELLS:
            actions.take_spells(tap, sheet, choice, values)
        case _:
            names = {feature.key: feature.name for feature in all_features()}
            actions.take_features(tap, sheet, [names.get(value, value) for value in values])


def _improve(tap: Tap, sheet: Sheet, choice: Choice) -> None:
    raised = [ability for ability in tap.read(PointsForm).values() if ability]
    feats = _picked(tap, sheet, choice)
    if (len(raised), len(feats)) not in ((2, 0), (0, 1)):
        raise Refusal("choices.two_points")
    actions.count_improvement(sheet)
    if feats:
        _take(tap, sheet, choice, feats)
        return
    points = ((ability_label(each), raised.count(each)) for each in dict.fromkeys(raised))
    _say(tap, sheet, [Phrase("counter.amount", what=what, count=count) for what, count in points])
    actions.raise_scores(tap, sheet, raised)


def _equip(tap: Tap, party: Party, sheet: Sheet, choice: Choice) -> None:
    data = tap.read(EquipmentForm, lines=equipment_for(sheet.character))
    gold, wear = data.pop("gold"), data.pop("wear")
    settle_choices(sheet, {choice.key: choice.due})
    if gold:
        actions.take_gold(tap, party, sheet)
    else:
        actions.take_equipment(tap, party, sheet, list(filter(None, data.values())), wear=wear)


def _say(tap: Tap, sheet: Sheet, what: Value) -> None:
    tap.say(Phrase("choices.made", name=sheet.label, what=what), sheet.id)
