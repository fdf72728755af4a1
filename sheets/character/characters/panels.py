from dataclasses import replace

from campaigns.access import Need
from campaigns.web.fields import Prefilled
from campaigns.web.panels import Panel
from rules.classes import class_label
from rules.species import species_label
from sheets.character.characters.current import basics_of, class_of
from sheets.character.characters.forms import BasicsForm, ClassForm
from sheets.combat.spells.panels import concentration_of
from sheets.core.chips import chips_on
from sheets.core.screens import SheetAlone, SheetScreen, sheet_alone
from sheets.vitals.light.panels import glance


def name(screen: SheetScreen) -> Panel:
    sheet = screen.sheet
    return screen.panel(
        "character/characters/_name.html",
        name=sheet.label,
        monogram=sheet.monogram,
        species=species_label(sheet.character.species),
        classes=[(class_label(each.name), each.level) for each in sheet.character.classes],
        others=[(each.id, each.label, each.monogram) for each in screen.mine if each is not sheet],
    )


def status(screen: SheetScreen) -> Panel:
    derived = screen.sheet.derived
    return screen.panel(
        "character/characters/_status.html",
        vitals=replace(derived.vitals, hp=derived.hit_points[0]),
        max_hp=derived.hit_points[1],
        ac=derived.ac.value,
        speed=derived.speed.value,
        carrying=derived.carrying,
        exhaustion=derived.exhaustion,
        hunger=screen.sheet.hunger,
        light=screen.once(glance),
        chips=chips_on(derived, screen.once(concentration_of)),
    )


@sheet_alone
def basics(screen: SheetAlone) -> Panel:
    classes = screen.sheet.character.classes
    return screen.panel(
        "character/characters/_basics.html",
        basics=Prefilled(BasicsForm, basics_of(screen.sheet)),
        classes=[(each.id, Prefilled(ClassForm, class_of(each))) for each in classes],
    )


def keeping(screen: SheetScreen) -> Panel:
    return screen.panel(
        "character/characters/_keeping.html",
        owns=screen.visit.may(Need.OWN, screen.sheet.row),
    )
