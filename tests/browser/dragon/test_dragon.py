"""A dragon and six minions against four heroes. Every die is real, and no number is corrected."""

import json
import re

from playwright.sync_api import expect

from tests.browser.campaign.people import Person

FOUND = "from tests.browser.dragon.party import found; found()"
DRAGON = "Young Red Dragon"


class Fight:
    def __init__(self, new_page, server):
        paths = json.loads(server.manage("shell", "-v", "0", "-c", FOUND).stdout)

        def seat(name, *size):
            page = new_page(*size, reduced_motion="reduce")
            for path in paths[name]:
                page.goto(path)
            return Person(page, set())

        self.gm = seat("GM")
        self.heroes = [seat(name, 400, 844) for name in ("Cleric", "Barbarian", "Paladin", "Rogue")]
        self.cleric, self.barbarian, self.paladin, self.rogue = self.heroes
        self.acting = self.gm.page.locator("[aria-current=step]")

    def turn(self, name, button="Next turn"):
        # By key: `Person` would wait between two presses of one button.
        self.gm.page.get_by_role("button", name=button).press("Enter")
        expect(self.acting).to_contain_text(name)

    def dragon_has(self, hp):
        expect(self.gm.page.get_by_role("button", name=DRAGON).first).to_contain_text(f"{hp}/178")

    def attack(self, hero, weapon, target, *faces, reach=None):
        hero.press(f"Attack roll, {weapon}")
        if reach:
            hero.dialog.get_by_label("within your reach").fill(str(reach))
        hero.choose(target)
        roll(hero, *faces)

    def answer(self, hero, *faces, take=None):
        call = hero.page.get_by_test_id("call")
        roll(hero, *faces, within=call)
        if take:
            hero.press(take, call)


def roll(person, *faces, within=None, asked=None):
    scope = within or person.prompt
    if asked:
        expect(scope).to_contain_text(asked)
    fields = scope.locator("input[inputmode]")
    expect(fields).to_have_count(len(faces))
    for place, face in enumerate(faces):
        fields.nth(place).fill(str(face))
    scope.get_by_role("button", name="I rolled this").press("Enter")


def choose_chip(hero, chip, formula, within=None):
    (within or hero.prompt).get_by_role("button", name=chip).first.click()
    expect(hero.prompt.locator(".formula")).to_have_text(formula)


def initiative(fight):
    gm = fight.gm
    expect(gm.page.get_by_test_id("worth")).to_contain_text("6160 XP")
    for name, score in ((DRAGON, "5"), ("Zombie minions", "4"), ("Ghoul", "3")):
        gm.page.get_by_label(f"Initiative: {name}").fill(score)
        gm.page.keyboard.press("Enter")
    gm.press("Start the fight")
    for hero, face in zip(fight.heroes, (20, 18, 15, 7), strict=True):
        roll(hero, face, within=hero.page.get_by_test_id("initiative"))
    expect(gm.page.get_by_role("button", name="Roll for them")).to_have_count(0)


def round_one(fight):
    gm, (cleric, barbarian, paladin, rogue) = fight.gm, fight.heroes
    fight.turn("Cleric", "First turn")
    cleric.press("Bless")
    for name in ("Barbarian", "Paladin", "Rogue"):
        cleric.dialog.get_by_label(name).check()
    cleric.press("Cast", cleric.dialog, exact=True)
    expect(barbarian.page.get_by_test_id("effect")).to_contain_text(["Bless"])

    fight.turn("Barbarian")
    barbarian.tap(barbarian.page.get_by_test_id("use-rage"))
    fight.attack(barbarian, "Greataxe", DRAGON, 10, 2)  # +6 and Bless meet AC 18
    # Closing the question for the damage does not lose the d20.
    expect(barbarian.prompt).to_contain_text("1d12+5")
    barbarian.page.keyboard.press("Escape")
    barbarian.press("Roll now", barbarian.page.locator(".dock .held"))
    roll(barbarian, 7, asked="1d12+5")
    fight.dragon_has(166)

    # The rules page's example: 18 damage with a smite fell four zombie minions of 5 HP.
    fight.turn("Paladin")
    fight.attack(paladin, "Glaive", "Zombie", 12, 1, reach=6)
    smite = paladin.prompt.get_by_role("group", name="Divine Smite")
    choose_chip(paladin, re.compile("1"), "1d10+2d8+3", smite)
    roll(paladin, 15)
    paladin.told("18 damage, 4 fall")

    fight.turn("Rogue")
    fight.attack(rogue, "Rapier", DRAGON, 15, 1)
    choose_chip(rogue, "Sneak Attack", "1d8+3d6+3")
    roll(rogue, 17)
    roll(rogue, 6, asked=re.compile("Damage: fire", re.IGNORECASE))
    fight.dragon_has(146)

    fight.turn(DRAGON)
    gm.press("Fire Breath", fight.acting)
    gm.dialog.get_by_label("Damage dice").select_option("real")
    for name in ("Paladin", "Rogue"):
        gm.dialog.get_by_label(f"Tick {name}").check()
    gm.choose("All who are ticked")
    roll(gm, 41, asked="16d6")
    fight.answer(paladin, 12, 4, take="Take 41 damage")  # one short of DC 17
    fight.answer(rogue, 8, 3, take="Take 20 damage")

    fight.turn("Zombie")
    gm.press("Slam", fight.acting)
    gm.choose("Rogue")
    fight.answer(rogue, 12)  # with AC 13 it ties 22 + 3
    expect(gm.page.get_by_test_id("answers").first).to_contain_text("Defended")
    fight.turn("Ghoul")


def round_two(fight):
    gm, (cleric, barbarian, paladin, _rogue) = fight.gm, fight.heroes
    fight.turn("Cleric")
    cleric.press("Sacred Flame")
    cleric.dialog.get_by_label(DRAGON).check()
    cleric.choose("Cast and roll")
    roll(cleric, 12)  # DC 14 against 22 + 4
    roll(cleric, 9, asked="2d8")
    fight.dragon_has(137)

    fight.turn("Barbarian")
    fight.turn("Paladin")
    fight.attack(paladin, "Glaive", "Zombie", 9, 1, reach=2)
    roll(paladin, 4, asked="1d10+3")
    paladin.told("7 damage, 2 fall")
    fight.turn("Rogue")

    fight.turn(DRAGON)
    gm.press("Recharge: Fire Breath")
    roll(gm, 4)
    gm.told("still spent")
    gm.press("Multiattack", fight.acting)
    gm.dialog.get_by_label("Damage dice").select_option("real")
    gm.choose("Barbarian")
    expect(barbarian.page.get_by_test_id("call")).to_contain_text("2 more waiting")
    # The sheet's own tile answers the bite.
    barbarian.press(re.compile(r"^Defense d20"))
    roll(barbarian, 8)
    gm.press("Roll damage")
    roll(gm, 12, asked="2d10+6")
    roll(gm, 4, asked="1d6")
    barbarian.press("Take 13 damage")  # Rage halves the 18 piercing, and not the fire
    for left in ("1 more waiting", "Claw"):
        expect(barbarian.page.get_by_test_id("call")).to_contain_text(left)
        fight.answer(barbarian, 20)
        barbarian.saved()
    fight.turn("Ghoul")


def round_three(fight):
    gm, cleric = fight.gm, fight.cleric
    fight.turn("Cleric")
    cleric.tab("party")
    cleric.open_holder("Paladin")
    cleric.choose("Heal or treat", "1d8+3")
    roll(cleric, 6)

    fight.turn("Barbarian")
    fight.attack(fight.barbarian, "Greataxe", DRAGON, 20, 1)
    roll(fight.barbarian, 20, asked="MegaCrit")
    fight.dragon_has(108)  # 2 × 12, STR and Rage
    for name in ("Paladin", "Rogue", DRAGON):
        fight.turn(name)
    gm.press("Recharge: Fire Breath")
    roll(gm, 5)
    gm.told("ready again")


def test_three_rounds_against_a_dragon_and_six_minions(new_page, server):
    fight = Fight(new_page, server)
    for part in (initiative, round_one, round_two, round_three):
        part(fight)
    for hero, hp in zip(fight.heroes, (90, 77, 58, 70), strict=True):
        hero.sees(hp=hp)

    fight.gm.press("End the fight")
    fight.gm.foresees("15 XP each")
    fight.gm.choose("End the fight")
    fight.gm.told("The fight is over")

    page = fight.rogue.page
    history = page.request.get(page.url.partition("/sheet/")[0] + "/history/").text()
    assert "Young Red Dragon takes 29 damage" in history
    for secret in ("Ghoul", "of 178", "DC 17", "DC 32", "still spent", "18, 13, 8, 3"):
        assert secret not in history
