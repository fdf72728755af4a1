"""The forms for the details and moves of the GM's own monster."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.web.fields import Flag, Form, Id, Notes, Number, Text, choices, lazy_word
from campaigns.web.taps import Tap
from campaigns.wording import word
from rules import spells
from rules.abilities import ability_label
from rules.bestiary import describing, model, using
from rules.bestiary.harming import GROUPS
from rules.bestiary.model import Details, Move, MoveKind
from rules.character import Ability
from rules.damage import DamageType
from rules.effects.model import ROUND
from rules.effects.reading import LONGEST_TIME
from rules.experience import BY_CHALLENGE
from rules.monsters import Monster, Strike
from rules.phrases import Phrase
from rules.skills import Skill
from sheets.combat.encounters.forms import (
    LARGEST_BONUS,
    DamagePartsForm,
    bonus_field,
    damage_parts,
    damage_values,
)
from sheets.core.fields import ABILITIES, CONDITIONS, DAMAGE_TYPES, NONE, SIZES

_KINDS = choices((each, describing.kind_label(each)) for each in (*DamageType, *GROUPS))
_LEVELS = range(1, spells.HIGHEST_SPELL_LEVEL + 1)
_WITH_USES = re.compile(r"(.*?)\s*\((\d{1,2})\)")
_BLANK_MOVES = 3


def _choice(label: Any, options: Iterable[tuple[str, Any]]) -> forms.ChoiceField:
    return forms.ChoiceField(label=label, choices=[*NONE, *options], required=False)


def _several(label: Any, options: list[tuple[str, Any]]) -> forms.MultipleChoiceField:
    widget = forms.CheckboxSelectMultiple
    return forms.MultipleChoiceField(label=label, choices=options, widget=widget, required=False)


def _titled(name: str) -> Any:
    return lazy_word(Phrase(f"bestiary.{name}"))


def _names(text: str) -> list[str]:
    return [name.strip() for name in re.split("[,;\n]", text) if name.strip()]


def _spell_key(name: str) -> str:
    spell = spells.by_name(name)
    if spell is None:
        raise forms.ValidationError(_("No spell has this name: %(name)s") % {"name": name[:60]})
    return spell.key


class DetailsForm(Form):
    size = _choice(_("Size"), SIZES)
    type = _choice(_("Kind"), choices((each, Phrase(f"creature.{each}")) for each in model.TYPES))
    challenge = _choice("CR", ((each, each) for each in BY_CHALLENGE))
    xp = Number(0, 10**6, required=False, label=_("XP, if not by its CR"))
    resistances = _several(_titled("resistances"), _KINDS)
    immunities = _several(_titled("immunities"), _KINDS)
    vulnerabilities = _several(_titled("vulnerabilities"), _KINDS)
    unaffected = _several(_titled("unaffected"), CONDITIONS)
    magic_resistance = Flag(label=lazy_word(Phrase("monster.magic_resistance")))
    evasion = Flag(label=_("Evasion"))
    regeneration = Number(0, 999, default=0, label=_("Regeneration, HP a turn"))
    regeneration_stops = _several(_("It does not regenerate after"), DAMAGE_TYPES)
    legendary_actions = Number(0, 9, default=0, label=lazy_word(Phrase("move.legendary")))
    legendary_resistance = Number(0, 9, default=0, label=_("Legendary Resistance"))
    spell_dc = Number(0, LARGEST_BONUS, default=0, label="DC")
    spell_attack = bonus_field(_("Attack bonus"), default=0)
    caster_level = Number(0, 20, default=0, label=_("Level"))
    spells = Notes(2000, 2, label=_("Cantrips and spells with slots, between commas"))
    innate = Notes(2000, 2, label=_("Spells without slots; uses a day in brackets"))

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for each in Ability:
            label = lazy_word(ability_label(each))
            self.fields[f"scores.{each}"] = Number(1, 30, required=False, label=label)
        for group, names in (("speeds", model.SPEEDS), ("senses", model.SENSES)):
            for name in names:
                self.fields[f"{group}.{name}"] = Number(
                    0, 9999, required=False, label=_titled(name)
                )
        for skill in Skill:
            self.fields[f"skills.{skill}"] = bonus_field(lazy_word(skill.label), required=False)
        for level in _LEVELS:
            self.fields[f"slots.{level}"] = Number(0, 9, default=0, label=str(level))

    def groups(self) -> dict[str, list[forms.BoundField]]:
        found: dict[str, list[forms.BoundField]] = {}
        for name in (each for each in self.fields if "." in each):
            found.setdefault(name.partition(".")[0], []).append(self[name])
        return found

    def clean_spells(self) -> list[str]:
        return list(dict.fromkeys(map(_spell_key, _names(self.cleaned_data["spells"]))))

    def clean_innate(self) -> dict[str, int]:
        found = ((_WITH_USES.fullmatch(n), n) for n in _names(self.cleaned_data["innate"]))
        return {_spell_key(m[1] if m else name): int(m[2]) if m else 0 for m, name in found}


class OwnMoveForm(DamagePartsForm):
    name = Text(label=_("Name"), required=False)
    kind = forms.ChoiceField(
        label=_("Kind"), choices=choices((k, Phrase(f"move.{k}")) for k in MoveKind), required=False
    )
    text = Text(model.LONGEST_LINE, label=_("What it does"), required=False)
    attacks = Text(2000, label=_("Attacks that it makes, between commas"), required=False)
    save = _choice(_("Saving throw"), ABILITIES)
    dc = Number(0, LARGEST_BONUS, default=0, label="DC")
    half = Flag(label=_("Half damage on a success"))
    conditions = _several(_("Conditions"), CONDITIONS)
    rounds = Number(0, LONGEST_TIME // ROUND, default=0, label=_("For how many rounds"))
    repeats = Flag(label=lazy_word(Phrase("bestiary.repeats")))
    escape = Number(0, LARGEST_BONUS, default=0, label=_("DC to escape"))
    shape = _choice(
        _("Area"), choices((s, Phrase(f"bestiary.{s}", feet="…")) for s in model.SHAPES)
    )
    feet = Number(0, 9999, default=0, label="ft")
    recharge = Number(0, using.RECHARGE_DIE, default=0, label=_("Recharges from"))
    uses = Number(0, 99, default=0, label=_("Uses a day"))
    cost = Number(0, 9, default=0, label=_("Legendary cost"))
    remove = Flag(label=_("Leave it out"))
    pool = Id(required=False, widget=forms.HiddenInput)

    def __init__(self, *args: Any, strikes: Sequence[Strike] = (), **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.strikes = strikes

    def _attack(self, name: str) -> str:
        strike = using.strike_named(self.strikes, name)
        if strike is None:
            raise forms.ValidationError(_("It has no such attack: %(name)s") % {"name": name[:60]})
        return strike.name

    def clean_attacks(self) -> tuple[str, ...]:
        names = _names(self.cleaned_data["attacks"])
        if len(names) > model.MOST_STRIKES:
            message = _("Name %(most)s attacks at most.") % {"most": model.MOST_STRIKES}
            raise forms.ValidationError(message)
        return tuple(map(self._attack, names))

    def clean(self) -> None:
        data = self.cleaned_data
        if data.get("save") and data.get("dc") == 0:
            self.add_error("dc", _("Fill this in."))
        filled = ("text", "attacks", "save", "damage", "conditions")
        if data.get("name") == "" and any(map(data.get, filled)):
            self.add_error("name", _("Fill this in."))
        elif data.get("name") and data.get("kind") == MoveKind.HIT:
            try:
                self._attack(data["name"])
            except forms.ValidationError as error:
                self.add_error("name", error)


def read_details(tap: Tap, strikes: Sequence[Strike]) -> Details:
    data = tap.read(DetailsForm, prefix="d")
    sent = [n for n in range(model.MOST_MOVES) if f"m{n}-name" in tap.data]
    moves = [tap.read(OwnMoveForm, prefix=f"m{n}", strikes=strikes) for n in sent]

    def group(name: str) -> dict[str, Any]:
        pairs = ((key.partition("."), value) for key, value in data.items())
        return {
            key[2]: value for key, value in pairs if key[:2] == (name, ".") and value is not None
        }

    scores, slots = group("scores"), list(group("slots").values())
    while slots and not slots[-1]:
        slots.pop()
    plain = {name: value for name, value in data.items() if "." not in name}
    return model.details_from(
        {
            **plain,
            **{name: group(name) for name in ("speeds", "senses", "skills")},
            "xp": BY_CHALLENGE.get(data["challenge"], 0) if data["xp"] is None else data["xp"],
            "scores": [scores.get(each, 10) for each in Ability] if scores else [],
            "slots": slots,
            "moves": [_move(each) for each in moves if each["name"] and not each["remove"]],
        }
    )


def _move(data: dict[str, Any]) -> dict[str, Any]:
    kind = data["kind"] or MoveKind.ACTION.value
    return {name: data[name] for name in asdict(Move(kind="", name="")) if name in data} | {
        "kind": kind,
        "damage": damage_parts(data),
        "seconds": data["rounds"] * ROUND,
        "cost": max(1, data["cost"]) if kind == MoveKind.LEGENDARY else 0,
    }


def forms_for(like: Monster | None) -> dict[str, Any]:
    """Blank, or filled in from that monster in the reader's language."""
    monster = like or Monster("", "", 0, 0)
    moves = [_move_values(monster, each) for each in monster.whole.moves]
    moves += [{"kind": MoveKind.ACTION, "type": "", "extra_type": ""}] * _BLANK_MOVES
    return {
        "details": DetailsForm(prefix="d", initial=_values(monster)),
        "moves": [
            OwnMoveForm(prefix=f"m{n}", initial=values)
            for n, values in enumerate(moves[: model.MOST_MOVES])
        ],
    }


def _values(monster: Monster) -> dict[str, Any]:
    def name(key: str) -> str:
        spell = spells.find(key)
        return word(spell.label) if spell else key

    details = monster.whole
    values = {key: value for key, value in vars(details).items() if value}
    groups: dict[str, Iterable[tuple[object, int]]] = {
        "scores": zip(Ability, details.scores, strict=False),
        "slots": enumerate(details.slots, 1),
        **{each: getattr(details, each).items() for each in ("speeds", "senses", "skills")},
    }
    innate = (f"{name(key)} ({n})" if n else name(key) for key, n in details.innate.items())
    return values | {
        **{f"{group}.{key}": value for group, pairs in groups.items() for key, value in pairs},
        "xp": None if details.xp == BY_CHALLENGE.get(details.challenge, 0) else details.xp,
        "spells": ", ".join(map(name, details.spells)),
        "innate": ", ".join(innate),
    }


def _move_values(monster: Monster, move: Move) -> dict[str, Any]:
    def attack(name: str) -> str:
        strike = using.strike_named(monster.attacks, name)
        return word(strike.label) if strike else name

    return {key: value for key, value in vars(move).items() if value} | {
        **{"damage": "", "type": "", "extra_type": ""},
        **damage_values(move.damage),
        "name": attack(move.name) if move.kind == MoveKind.HIT else word(move.label),
        "text": word(move.line or ""),
        "attacks": ", ".join(map(attack, move.attacks)),
        "rounds": move.seconds // ROUND or None,
    }
