"""Three rounds against a dragon and six minions. Every die is real, and no number is corrected."""

import re

from playwright.sync_api import expect

DRAGON = "Junger Roter Drache"
# The faces of each one's initiative, in its order. The barbarian has advantage.
FACES = {
    "Ilvy": [20],
    "Morwen": [19],
    "Brom": [18],
    "Korga": [17, 2],
    "Seraphine": [15],
    "Pip": [7],
}


def acting(gm):
    return gm.page.locator("[aria-current=step]")


def turns(gm, *names, button="Nächster Zug"):
    for name in names:
        # By key: `Person` would wait between two presses of one button.
        gm.page.locator("button", has_text=button).press("Enter")
        expect(acting(gm)).to_contain_text(name)


def header(hero):
    """Its height, but for the effects, which are as many as apply."""
    whole, effects = (
        hero.page.locator(each).bounding_box() for each in (".pinned", ".afflictions")
    )
    return whole["height"] - effects["height"]


def dragon_has(gm, hp):
    expect(gm.page.locator("button", has_text=DRAGON).first).to_contain_text(f"{hp}/178")


def everyone_rolls_initiative(table):
    gm = table.gm
    gm.follow("Kämpfe")
    expect(gm.page.get_by_test_id("worth")).to_contain_text("6160 XP")
    gm.page.wait_for_load_state()
    for name, score in ((DRAGON, "5"), ("Zombie-Minions", "4"), ("Ghul", "3")):
        gm.page.get_by_label(f"Initiative: {name}").fill(score)
        gm.page.keyboard.press("Enter")
    gm.press("Kampf starten")
    for name, faces in reversed(FACES.items()):
        hero = table.seat(name)
        hero.roll(*faces, within=hero.page.get_by_test_id("initiative"))
    expect(gm.page.get_by_role("button", name="Stellvertretend würfeln")).to_have_count(0)


def the_druid_and_the_warlock_open(table):
    gm, ilvy, morwen = table.seated("GM", "Ilvy", "Morwen")
    turns(gm, "Ilvy", button="Erster Zug")
    ilvy.press("Nutzen: Tiergestalt", ilvy.options)
    ilvy.choose("Streitross")
    expect(ilvy.options.first).to_contain_text("Hufe")
    expect(ilvy.options.first).to_be_in_viewport()
    ilvy.pocket()

    turns(gm, "Morwen")
    expect(morwen.options.first).to_contain_text("Schauriger Strahl")
    morwen.use("Zeichen des Jägers")
    expect(morwen.dialog.locator("dt")).to_have_text(["Zeitaufwand", "Reichweite", "Dauer"])
    morwen.press("Wirken", morwen.dialog, exact=True)
    expect(morwen.effects).to_contain_text(["Zeichen des Jägers"])
    morwen.attack("Dolch", DRAGON, 15)
    with morwen.task("add Hunter's Mark"):
        morwen.roll(4, asked="1d4+1d6")
    dragon_has(gm, 174)
    morwen.pocket()


def the_others_strike(table):
    gm, brom, korga, seraphine, pip = table.seated("GM", "Brom", "Korga", "Seraphine", "Pip")
    turns(gm, "Brom")
    expect(korga.page.get_by_text("Runde 1").first).to_be_visible()
    with brom.task("bless three"):
        brom.use("Segnen")
        for name in ("Korga", "Seraphine", "Pip"):
            brom.tap(brom.dialog.get_by_label(name))
        brom.press("Wirken", brom.dialog, exact=True)
    expect(korga.effects).to_contain_text([re.compile(r"Segnen\s+10 Runden")])
    with brom.task("see my effects and concentration"):
        expect(brom.page.get_by_test_id("concentrating")).to_be_in_viewport()

    turns(gm, "Korga")
    with korga.task("rage"):
        korga.tap(korga.page.get_by_test_id("use-rage"))
    with korga.task("see my effects and concentration"):
        expect(korga.effects.filter(has_text="Kampfrausch")).to_be_in_viewport()
    korga.attack("Zweihandaxt", DRAGON, 10, 2)  # +6 and Bless meet AC 18
    # Closing the question for the damage does not lose the d20.
    expect(korga.prompt).to_contain_text("1d12+5")
    korga.page.keyboard.press("Escape")
    korga.press("Jetzt würfeln", korga.page.locator(".held"))
    korga.roll(7, asked="1d12+5")
    dragon_has(gm, 162)

    # The rules page's example: 18 damage with a smite fell four zombie minions of 5 HP.
    turns(gm, "Seraphine")
    seraphine.attack("Gleve", "Zombie", 12, 1, reach=6)
    with seraphine.task("add a smite"):
        smite = seraphine.prompt.get_by_role("group", name="Göttliches Niederstrecken")
        seraphine.add_chip("Grad 1", "1d10+2d8+3", smite)
    seraphine.roll(15)
    seraphine.told("18 Schaden, 4 fallen")

    turns(gm, "Pip")
    pip.attack("Rapier", DRAGON, 15, 1)
    with pip.task("add Sneak Attack"):
        pip.add_chip("Hinterhältiger Angriff", "1d8+4d6+3")
    pip.roll(17)
    pip.roll(6, asked="Schaden: Feuer")
    dragon_has(gm, 142)


def the_dragon_breathes(table):
    gm, korga, seraphine, pip = table.seated("GM", "Korga", "Seraphine", "Pip")
    turns(gm, DRAGON)
    gm.press("Feuerodem", acting(gm))
    gm.dialog.get_by_label("Schadenswürfel").select_option("real")
    for name in ("Korga", "Seraphine", "Pip"):
        gm.dialog.get_by_label(f"{name} ankreuzen").check()
    gm.choose("Alle Angekreuzten")
    gm.roll(41, asked="16d6")
    # The name, the numbers, and the call in place of the fight's line.
    for hero in (korga, seraphine, pip):
        expect(hero.call).to_be_visible()
        assert header(hero) < 205
    with gm.page.context.new_page() as party:
        party.goto(gm.home)
        for name in ("Gruppenhaufen", "Maultier"):
            holder = party.locator("aside").get_by_role("button", name=name)
            expect(holder).to_be_in_viewport(ratio=1)
    seraphine.answer(11, 4, take=41)  # with her aura, one short of DC 17
    pip.answer(7, 3, take=20)  # Evasion halves what fails
    korga.answer(14, 2, 3, take=20)  # made, with Danger Sense

    turns(gm, "Zombie")
    expect(korga.page.locator(".fight-line")).to_be_visible()
    assert header(korga) < 150
    gm.press("Hieb", acting(gm))
    gm.choose("Pip")
    pip.answer(12)  # with AC 13 it ties 22 + 3
    expect(gm.page.get_by_test_id("answers").first).to_contain_text("Abgewehrt")
    pip.sees(hp=70)
    pip.pocket()
    turns(gm, "Ghul")


def the_dragon_bites(table):
    gm, brom, korga, seraphine = table.seated("GM", "Brom", "Korga", "Seraphine")
    turns(gm, "Ilvy", "Morwen", "Brom")
    brom.use("Heilige Flamme")
    brom.dialog.get_by_label(DRAGON).check()
    brom.choose("Wirken und würfeln")
    brom.roll(12)  # DC 14 against 22 + 4
    brom.roll(9, asked="2d8")
    dragon_has(gm, 133)

    turns(gm, "Korga", "Seraphine")
    seraphine.attack("Gleve", "Zombie", 9, 1, reach=2)
    seraphine.roll(4, asked="1d10+3")
    seraphine.told("7 Schaden, 2 fallen")

    turns(gm, "Pip", DRAGON)
    gm.press("Aufladen: Feuerodem")
    gm.roll(4)
    gm.told("bleibt verbraucht")
    gm.press("Mehrfachangriff", acting(gm))
    gm.dialog.get_by_label("Schadenswürfel").select_option("real")
    gm.choose("Korga")
    expect(korga.call).to_contain_text("+2 offen")
    # The sheet's own tile answers the bite.
    korga.press(re.compile("^Verteidigung d20"), korga.page.locator(".opposed"))
    korga.roll(8)
    gm.press("Schaden würfeln")
    gm.roll(12, asked="2d10+6")
    gm.roll(4, asked="1d6")
    korga.press("13 Schaden nehmen", korga.call)  # Rage halves the 18 piercing, and not the fire
    for left in ("+1 offen", "Klaue"):
        expect(korga.call).to_contain_text(left)
        korga.answer(20)
        korga.saved()
    turns(gm, "Ghul")


def a_megacrit_ends_it(table):
    gm, brom, korga, seraphine = table.seated("GM", "Brom", "Korga", "Seraphine")
    turns(gm, "Ilvy", "Morwen", "Brom")
    brom.tab("party")
    brom.open_holder("Seraphine")
    brom.choose("Heilen oder verarzten", "1d8+6")
    brom.roll(6)
    seraphine.sees(hp=61)
    brom.sees(hp=90)
    brom.pocket()

    turns(gm, "Korga")
    korga.attack("Zweihandaxt", DRAGON, 20, 1)
    korga.roll(20, asked="MegaCrit")
    dragon_has(gm, 104)  # 2 × 12, STR and Rage
    turns(gm, "Seraphine", "Pip", DRAGON)
    gm.page.evaluate("document.querySelector('.moment')?.click()")
    gm.press("Aufladen: Feuerodem")
    gm.roll(5)
    gm.told("wieder bereit")
    korga.sees(hp=57)

    gm.press("Kampf beenden")
    gm.foresees("Je 10 XP")
    gm.choose("Kampf beenden")
    gm.told("Der Kampf ist vorbei")


def the_history_keeps_the_gms_secrets(table):
    pip = table.seat("Pip")
    pip.page.goto(pip.home.partition("/sheet/")[0] + "/history/")
    history = pip.page.content()
    pip.follow("Ältere")
    expect(pip.page.locator("main")).to_contain_text("Ein Kampf beginnt.")
    history += pip.page.content()
    pip.pocket()
    assert f"{DRAGON} erleidet 29 Schaden" in history
    for secret in ("Ghul", "von 178", "DC 17", "DC 32", "bleibt verbraucht", "18, 13, 8, 3"):
        assert secret not in history


SCENES = (
    everyone_rolls_initiative,
    the_druid_and_the_warlock_open,
    the_others_strike,
    the_dragon_breathes,
    the_dragon_bites,
    a_megacrit_ends_it,
    the_history_keeps_the_gms_secrets,
)
