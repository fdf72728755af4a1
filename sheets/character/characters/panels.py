from campaigns.access import Need
from campaigns.web.panels import Panel
from rules.classes import class_label
from rules.species import species_label
from sheets.combat.spells.panels import concentration_of
from sheets.core.chips import chips_on
from sheets.core.screens import SheetScreen
from sheets.core.summaries import shown_vitals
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
        vitals=shown_vitals(derived),
        max_hp=derived.hit_points[1],
        ac=derived.ac.value,
        speed=derived.speed.value,
        carrying=derived.carrying,
        exhaustion=derived.exhaustion,
        hunger=screen.sheet.hunger,
        light=screen.once(glance),
        chips=chips_on(screen.sheet, screen.once(concentration_of)),
    )


def set_up(screen: SheetScreen) -> Panel:
    return screen.panel("character/characters/_set_up.html")


def keeping(screen: SheetScreen) -> Panel:
    return screen.panel(
        "character/characters/_keeping.html",
        owns=screen.visit.may(Need.OWN, screen.sheet.row),
    )
