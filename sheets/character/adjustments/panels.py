from campaigns.web.panels import Panel
from rules.adjustments import described, is_resizing, magic_works
from rules.effects.gathering import effects_of_thing
from rules.inventory import FREE_STORAGE
from rules.things import walk
from rules.wearing import MOST_ATTUNED, wearable
from sheets.character.adjustments.magic import described_boon, described_effects
from sheets.core.holdings import Sheet
from sheets.core.screens import ItemScreen, SheetAlone, sheet_alone


@sheet_alone
def adjustments(screen: SheetAlone) -> Panel:
    sheet = screen.sheet
    standing = [each for each in sheet.character.adjustments if not each.thing_id]
    magic = [
        each
        for each in walk(sheet.things)
        if each.boons or each.needs_attunement or (effects_of_thing(each) and wearable(each))
    ]
    return screen.panel(
        "character/adjustments/_list.html",
        standing=[
            (each.id, each.name, described(each.target, each.effect, each.amount), each.active)
            for each in standing
            if not is_resizing(each)
        ],
        steps=sum(each.amount for each in standing if is_resizing(each) and each.active),
        size=sheet.character.size.label,
        things=[
            (
                each.id,
                each.label,
                [*map(described_boon, each.boons), *described_effects(each)[:1]],
                each.worn,
                magic_works(each),
            )
            for each in magic
        ],
        attuned=sum(each.attuned for each in magic),
        most=MOST_ATTUNED,
    )


def magic(screen: ItemScreen) -> Panel | None:
    thing = screen.thing
    if thing.kind in FREE_STORAGE:
        return None
    context = {
        "id": screen.holding.id,
        "thing": thing,
        "can_edit": screen.can_edit,
        "on_a_character": isinstance(screen.holding, Sheet),
        "boons": list(map(described_boon, thing.boons)),
        "sentences": described_effects(thing),
    }
    return Panel("character/adjustments/_in_item.html", context)


def magic_button(screen: ItemScreen) -> Panel | None:
    if not screen.can_edit or screen.thing.kind in FREE_STORAGE:
        return None
    context = {"id": screen.holding.id, "thing": screen.thing}
    return Panel("character/adjustments/_magic_button.html", context)
