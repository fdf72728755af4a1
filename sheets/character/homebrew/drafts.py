"""The editor as it is drawn for what has been typed so far. It grows as it is filled in."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from campaigns.wording import word
from rules import features
from rules.effects import terms
from rules.effects.describing import target_label, when_label
from rules.effects.model import OWN_COUNTER, SLOT, VALUED, Mode, Trigger
from rules.effects.reading import MOST_CHANGES, is_fact
from rules.phrases import Phrase
from rules.spells import SCHOOLS
from rules.things import walk
from sheets.character.homebrew.bearers import EffectBearer
from sheets.character.homebrew.forms import OR, ChangeForm, EffectForm, change_forms
from sheets.combat.spells.book import spells_of
from sheets.core.holdings import Sheet

Options = list[tuple[str, str]]
Groups = list[tuple[str, Options]]


@dataclass(frozen=True)
class ChangeDraft:
    form: ChangeForm
    targets: list[str]  # each gets a select; the last is blank
    when: list[str]
    facts: Groups
    has_value: bool
    has_type: bool


def draft(bearer: EffectBearer, data: QueryDict) -> dict[str, Any]:
    form = EffectForm(initial={name: _sent(data, name) for name in EffectForm.base_fields})
    for name, options in (("cost", _costs(bearer)), ("needs", _chips(bearer))):
        kept = {data.get(name, ""): data.get(name, "")} | {"": "–"} | dict(options)
        form.fields[name].widget = forms.Select(
            choices=sorted(kept.items(), key=lambda o: bool(o[0]))
        )
    facts = _facts(bearer)
    prefixes = [each.prefix or "" for each in change_forms(data)]
    free = (f"c{place}" for place in range(MOST_CHANGES) if f"c{place}" not in prefixes)
    prefixes += [next(free)] if len(prefixes) < MOST_CHANGES else []
    changes = [_change(data, prefix, facts) for prefix in prefixes]
    return {"form": form, "changes": changes, "targets": _targets()}


def _sent(data: QueryDict, name: str) -> Any:
    return data.getlist(name) if name == "ends" else data.get(name)


def _change(data: QueryDict, prefix: str, facts: Groups) -> ChangeDraft:
    targets = [each for each in data.getlist(f"{prefix}-targets") if each in terms.MODES][:30]
    when = [each for each in data.getlist(f"{prefix}-when") if each == OR or is_fact(each)][:12]
    modes = [mode for mode in Mode if all(mode in terms.MODES[each] for each in targets)]
    sent = data.get(f"{prefix}-mode")
    mode = next((each for each in (sent, Mode.ADD, *modes) if each in modes), Mode.ADD)
    initial = {name: data.get(f"{prefix}-{name}") for name in ChangeForm.base_fields}
    form = ChangeForm(initial={**initial, "mode": mode}, prefix=prefix)
    form.fields["mode"].widget.choices = [(each, word(Phrase(f"mode.{each}"))) for each in modes]
    listed = {value for _heading, options in facts for value, _label in options}
    further = [(each, word(when_label(each))) for each in when if each not in listed]
    has_type = mode == Mode.ADD and bool({"damage", "critical", "spell_damage"} & {*targets})
    return ChangeDraft(
        form, [*targets, ""], [*when, ""], [("", further), *facts], mode in VALUED, has_type
    )


def _targets() -> Groups:
    headings = {
        "": _("Numbers and rolls"),
        "save": _("Saves"),
        "check": _("Checks"),
        "skill": _("Skills"),
        "passive": _("Skills"),
        "taken": _("Damage taken"),
        "condition": _("Conditions"),
    }
    groups: dict[str, Options] = {heading: [] for heading in headings.values()}
    for target in terms.MODES:
        kind = target.partition(".")[0] if "." in target or target == "taken" else ""
        options = groups.setdefault(headings.get(kind, _("Other")), [])
        options.append((target, word(target_label(target))))
    return [(heading, sorted(options, key=lambda o: o[1])) for heading, options in groups.items()]


def _facts(bearer: EffectBearer) -> Groups:
    def worded(facts: Iterable[str]) -> Options:
        return [(each, word(when_label(each))) for each in dict.fromkeys(facts)]

    types = [f"type:{each}" for each in terms.DAMAGE_TYPES]
    keyed = [*_of_the_sheet(bearer), *types, *(f"school:{each}" for each in SCHOOLS)]
    return [
        ("", [(OR, _("… or …"))]),
        (_("Only if"), worded([*terms.FACTS, *keyed])),
        (_("Unless"), worded(f"!{each}" for each in (*terms.FACTS, *types))),
    ]


def _of_the_sheet(bearer: EffectBearer) -> Iterator[str]:
    yield "running:feature:rage"
    if isinstance(sheet := bearer.holding, Sheet):
        held = (each.effect for each in sheet.derived.effects.held)
        keyed = [
            *(f"running:{each.key}" for each in held if each.trigger == Trigger.STARTED),
            *(f"weapon:{each.key}" for each in walk(sheet.things) if each.weapon),
            *(f"spell:{each.spell.key}" for each in spells_of(sheet.id)),
        ]
        yield from filter(is_fact, keyed)


def _costs(bearer: EffectBearer) -> Options:
    options = [(SLOT, _("A spell slot")), (OWN_COUNTER, _("Its own uses"))]
    if isinstance(sheet := bearer.holding, Sheet):
        counters = (each for each in features.counters_of(sheet.derived) if each.feature.key)
        options += [(each.feature.key, word(each.label)) for each in counters]
    return options


def _chips(bearer: EffectBearer) -> Options:
    held = bearer.holding.derived.effects.held if isinstance(bearer.holding, Sheet) else ()
    return [(each.effect.key, word(each.label)) for each in held if each.asks]
