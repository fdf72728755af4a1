"""Into the dark, by torchlight and on tiptoe."""

from playwright.sync_api import expect

UNLIT = "Dunkel: du siehst nichts"
LIT = "Dunkel: Licht bis 20 ft, dämmrig bis 40"


def a_torch_lights_the_way_for_all(table):
    gm, pip, korga = table.seated("GM", "Pip", "Korga")
    overview = gm.page.get_by_test_id("party-light")
    gm.tap(overview.locator("summary"))
    gm.press("Dunkel", overview)
    pip.sees(sight=UNLIT)
    with pip.task("light a torch"):
        pip.press("Licht", pip.page.locator("#panel-clock-now"))
        pip.choose("Fackel")
    korga.sees(sight=LIT)

    pip.tap(pip.page.get_by_test_id("light"))
    pip.choose("Flamme löschen")
    korga.sees(sight=UNLIT)
    with korga.task("light a torch"):
        korga.tap(korga.page.get_by_test_id("sight"))
        korga.choose("Fackel")
    pip.sees(sight=LIT)


def a_skill_or_save_takes_two_taps_with_either_dice(table):
    pip, checks = table.seat("Pip"), table.seat("Pip").page.locator(".checks")
    with pip.task("roll with real dice"):
        pip.tap(checks)
        pip.choose("Heimlichkeit")
        pip.roll(14, asked="d20+3")
    expect(pip.page.locator(".toast .total")).to_have_text("17")

    pip.tap(checks)
    pip.tap(pip.dialog.get_by_text("Immer für mich würfeln"))
    pip.close()
    with pip.task("roll with the app's dice"):
        pip.tap(checks)
        expect(pip.dialog.get_by_label("Immer für mich würfeln")).to_be_checked()
        pip.choose("Akrobatik")
    pip.told("Pip, Akrobatik")

    # Stepping into the paladin's aura, or out of it, is said once.
    aura = pip.dialog.get_by_label("Aura des Schutzes")
    for within in (True, False):
        pip.tap(checks)
        aura.set_checked(within)
        pip.choose("WIS-Save")
        pip.saved()
        with pip.task("roll a save near an aura"):
            pip.tap(checks)
            expect(aura).to_be_checked(checked=within)
            pip.choose("CON-Save")
            pip.told("Pip, CON-Save")
        assert ("+ 1 =" in pip.page.locator(".toast").text_content()) == within
    pip.tap(checks)
    pip.tap(pip.dialog.get_by_text("Nach meinen Würfeln fragen"))
    pip.close()


def the_cleric_reads_up_on_a_spell(table):
    brom = table.seat("Brom")
    with brom.task("read a spell"):
        brom.use("Schutzgeister")
        expect(brom.dialog.get_by_text("halben Speed")).to_be_in_viewport()
    brom.close()


SCENES = (
    a_torch_lights_the_way_for_all,
    a_skill_or_save_takes_two_taps_with_either_dice,
    the_cleric_reads_up_on_a_spell,
)
