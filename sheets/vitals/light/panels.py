from dataclasses import dataclass

from campaigns.access import Right
from campaigns.web.panels import Panel
from rules import catalogue, checks, clock, flames, lights
from rules.derive import Derived
from rules.flames import Flame
from rules.lights import Light
from rules.phrases import Phrase
from rules.senses import senses_of
from rules.sight import Lighting, Sight, sight_of
from rules.skills import Skill
from rules.things import Thing, Things, walk
from sheets.core.holdings import Holding, Party, Sheet
from sheets.core.lighting import in_the_place
from sheets.core.screens import ItemScreen, Screen, SheetScreen
from sheets.core.summaries import goods_of

_WARNINGS = {Sight.CLEAR: "", Sight.POOR: "warn", Sight.NONE: "bad"}


@dataclass(frozen=True)
class Shown:
    """A light, and what can be done with it."""

    light: Light
    time: Phrase | None
    low: bool
    flame: str = ""
    has_hood: bool = False
    takes_oil: bool = False
    has_oil: bool = False


def _timed(light: Light) -> Shown:
    time = clock.span(light.seconds) if light.seconds else None
    return Shown(light, time, 0 < light.seconds <= flames.LOW)


def shown(thing: Thing, beside: Things) -> Shown:
    timed = _timed(lights.of_flame(thing))
    return Shown(
        *(timed.light, timed.time, timed.low, Flame(thing.flame)),
        has_hood=bool(flames.source_of(thing).hooded_dim),
        takes_oil=flames.takes_oil(thing),
        has_oil=flames.oil_in(beside) is not None,
    )


def _shed_by(holding: Holding) -> list[Light]:
    if isinstance(holding, Sheet):
        return holding.derived.once(_lights_of)
    return lights.of_things(holding.things)


def _lights_of(derived: Derived) -> list[Light]:
    return lights.of_character(derived.character, derived.effects)


def view_of(party: Party, sheet: Sheet) -> Phrase | None:
    """None in a bright place, and for a character who is elsewhere."""
    place = party.campaign.lighting
    if place == Lighting.BRIGHT or sheet.id not in in_the_place(party.rows):
        return None
    return lights.view(sheet.character, sheet.derived.effects, place, party.lights)


def glance(screen: SheetScreen) -> dict[str, object]:
    """For the chips in a sheet's header. A light spell has its own among the effects."""
    sheet = screen.sheet
    own = {thing.id for thing in walk(sheet.things)}
    return {
        "shed": [_timed(each) for each in _shed_by(sheet) if each.origin_id in own],
        "place": Lighting(screen.party.campaign.lighting).label,
        "view": view_of(screen.party, sheet),
        "warning": _WARNINGS[sight_of(sheet.character, sheet.derived.effects)],
    }


def warning(screen: SheetScreen) -> Panel:
    things = screen.sheet.things
    low = flames.dying_down(things) if screen.can_edit else None
    after = flames.next_after(low, things) if low else None
    return screen.panel(
        "vitals/light/_low.html",
        low=low and shown(low, things),
        next=after and (after.id, after.label),
    )


def of_item(screen: ItemScreen) -> Panel | None:
    if not flames.is_source(screen.thing):
        return None
    context = {
        "id": screen.holding.id,
        "can_edit": screen.can_edit,
        "each": shown(screen.thing, screen.holding.things),
    }
    return Panel("vitals/light/_item.html", context)


def of_party(screen: Screen) -> Panel:
    party = screen.party
    there, place = party.each(in_the_place(party.rows)), Lighting(party.campaign.lighting)
    shed = [(each.label, _timed(light)) for each in there for light in _shed_by(each)]
    reserve = flames.reserve(thing for each in there for thing in goods_of(each).for_light)
    sheets = [each for each in there if isinstance(each, Sheet) and each.takes_part]
    context = {
        "in_use": bool(shed) or place != Lighting.BRIGHT,
        "place": place,
        "places": list(Lighting) if screen.visit.has(Right.RUN) else [],
        "shed": shed,
        "unlit": place == Lighting.DARK and not shed,
        "total": clock.span_in_hours(reserve.total()),
        "reserve": [
            (catalogue.make(key).label, clock.span_in_hours(seconds))
            for key, seconds in reserve.most_common()
        ],
        "eyes": [
            (each.label, [sense.label for sense in senses])
            for each in sheets
            if (senses := senses_of(each.character, each.derived.effects))
        ],
        "hindered": [
            (
                each.label,
                _WARNINGS[sight],
                checks.passive_score(each.derived, Skill.PERCEPTION).value,
            )
            for each in sheets
            if (sight := sight_of(each.character, each.derived.effects)) != Sight.CLEAR
        ],
    }
    return Panel("vitals/light/_party.html", context)
