"""A monster's details and moves in phrases, for its card."""

from collections import Counter
from collections.abc import Iterable, Mapping

from rules.abilities import ability_label, modifier
from rules.bestiary import using
from rules.bestiary.harming import GROUPS
from rules.bestiary.model import Details, Rider
from rules.bestiary.using import Spent, Use
from rules.character import Ability
from rules.checks import PASSIVE_BASE
from rules.conditions import Condition
from rules.dice import signed
from rules.effects.running import time_left
from rules.effects.terms import type_label
from rules.phrases import Phrase, so_many
from rules.skills import Skill


def kind_label(kind: str) -> Phrase:
    return Phrase(f"bestiary.group_{kind}") if kind in GROUPS else type_label(kind)


def facts(details: Details) -> list[tuple[Phrase, list[Phrase]]]:
    """Each heading that has something under it."""
    feet = {"speed": details.speeds, "senses": details.senses}
    rows = {
        title: [
            Phrase("bestiary.feet", what=Phrase(f"bestiary.{k}"), feet=v) for k, v in its.items()
        ]
        for title, its in feet.items()
    }
    if details.scores:
        bonus = details.skills.get(Skill.PERCEPTION, modifier(details.score(Ability.WIS)))
        rows["senses"].append(Phrase("bestiary.passive", score=PASSIVE_BASE + bonus))
    rows["skills"] = [
        Phrase("call.part", amount=Skill(skill).label, type=signed(bonus))
        for skill, bonus in details.skills.items()
    ]
    for title in ("resistances", "immunities", "vulnerabilities"):
        rows[title] = list(map(kind_label, getattr(details, title)))
    rows["unaffected"] = [Condition(each).label for each in details.unaffected]
    if details.regeneration:
        stops = list(map(kind_label, details.regeneration_stops))
        rows["regeneration"] = [Phrase("bestiary.regenerates", amount=details.regeneration)]
        rows["regeneration"] += [Phrase("bestiary.stopped_by", types=stops)] * bool(stops)
    return [(Phrase(f"bestiary.{title}"), values) for title, values in rows.items() if values]


def of_saves(saves: Mapping[str, int]) -> tuple[Phrase, list[Phrase]]:
    return Phrase("bestiary.saves"), [
        Phrase("call.part", amount=ability_label(each), type=signed(saves.get(each, 0)))
        for each in Ability
    ]


def of_damage(damage: Iterable[tuple[str, str]]) -> list[Phrase]:
    return [Phrase("call.part", amount=dice, type=kind_label(kind)) for dice, kind in damage]


def of_rider(rider: Rider) -> list[Phrase]:
    save = Phrase("bestiary.save", ability=ability_label(Ability(rider.save or "con")), dc=rider.dc)
    return [
        *[save] * bool(rider.save),
        *of_damage(rider.damage),
        *[Phrase("bestiary.half")] * rider.half,
        *(Condition(each).label for each in rider.conditions),
        *[time_left(rider.seconds)] * bool(rider.seconds),
        *[Phrase("bestiary.repeats")] * rider.repeats,
        *[Phrase("bestiary.escape", dc=rider.escape)] * bool(rider.escape),
    ]


def of_strikes(use: Use) -> list[Phrase]:
    return [so_many(count, strike.label) for strike, count in Counter(use.strikes).items()]


def of_move(use: Use, spent: Spent) -> list[Phrase]:
    """Its figures and limits, but not its attacks."""
    move = use.move
    told = [Phrase(f"bestiary.{move.shape}", feet=move.feet)] if move.shape else []
    told += of_rider(move)
    if move.recharge:
        faces = "–".join(map(str, sorted({move.recharge, using.RECHARGE_DIE})))
        told.append(Phrase("bestiary.recharge", faces=faces))
    if move.uses:
        left = using.left(move.uses, spent, use.counter)
        told.append(Phrase("bestiary.uses", left=left, most=move.uses))
    return [*told, *[Phrase("bestiary.cost", cost=move.cost)] * (move.cost > 1)]
