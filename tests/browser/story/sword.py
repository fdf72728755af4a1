"""What the dragon lay on: a cloak, and a sword that keeps its secret."""

from playwright.sync_api import expect


def a_cloak_is_worn_and_attuned_at_once(table):
    korga = table.seat("Korga")
    with korga.task("wear and attune a new cloak"):
        korga.tab("inventory")
        korga.find("cloak of protection")
        korga.choose("Anlegen: Umhang des Schutzes")
    expect(korga.things).to_contain_text("Umhang des Schutzes angelegt eingestimmt")
    korga.close()
    korga.tab("play")


def only_the_gm_knows_the_sword(table):
    gm, seraphine = table.seated("GM", "Seraphine")
    seraphine.tab("inventory")
    gm.page.goto(seraphine.home)
    gm.find("flammenzunge langschwert")
    gm.dialog.get_by_label("getarnt hinzufügen").check()
    gm.choose("Flammenzunge (Langschwert) Selten")
    expect(seraphine.things.get_by_role("button", name="Langschwert 3")).to_be_visible()
    assert "Flammenzunge" not in seraphine.page.content()
    gm.close()
    expect(gm.things).to_contain_text("Flammenzunge")

    gm.go_home()
    gm.page.get_by_role("searchbox").fill("flammenzunge")
    found = gm.page.locator("#found")
    expect(found).to_contain_text("Seraphine")
    gm.press("Flammenzunge", found)
    gm.choose("Für alle identifizieren")
    expect(seraphine.things).to_contain_text("Flammenzunge")


SCENES = (a_cloak_is_worn_and_attuned_at_once, only_the_gm_knows_the_sword)
