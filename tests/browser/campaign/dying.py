"""A death, the body's things, and a new character."""

from playwright.sync_api import expect

from tests.browser.campaign.people import shows


def the_wizard_dies(table):
    ilvy = table.ilvy
    ilvy.take_damage(20)
    for number in (1, 2):
        ilvy.press("+1 round")
        expect(ilvy.page.get_by_role("heading", name=f"Round {number} of 6")).to_be_in_viewport()
    ilvy.press("Determine state")
    ilvy.roll(1, 9)
    expect(ilvy.page.get_by_role("heading", name="Ilvy is dead")).to_be_visible()
    expect(table.row("Ilvy")).to_contain_text("Dead")


def the_others_share_out_the_things(table):
    runa = table.runa
    runa.tab("party")
    runa.open_holder("Ilvy")
    runa.choose("Spellbook", "Runa takes it")
    runa.told("Spellbook: from Ilvy to Runa.")
    runa.open_holder("Ilvy")
    runa.choose("Split the coins")
    runa.foresees("4 gold coins, 33 silver coins, 125 copper coins each")
    runa.foresees("Left over in Ilvy: 1 silver coin.")
    runa.choose("Split the coins")
    expect(table.row("Runa")).to_contain_text("22 gp 3 sp")
    shows(table.row("Ilvy"), slots_used=0)


def the_player_comes_back_with_a_new_character(table):
    dani = table.ilvy
    dani.follow("Make a new character")
    dani.create(name="Brom", species="Dwarf", class_1="Cleric", level_1=3, max_hp=24)
    shows(table.row("Brom"), hp=24, slots_limit=18, speed=25)
    dani.page.goto("/")
    dani.follow("Salt Road")
    dani.arrives("Brom")


SCENES = (
    the_wizard_dies,
    the_others_share_out_the_things,
    the_player_comes_back_with_a_new_character,
)
