"""What the GM would otherwise have to keep in mind, or work out by hand."""

from sheets.combat.encounters.fights import health_of
from sheets.models.effects import RunningEffect
from sheets.models.encounters import Call
from tests.combat.encounters.fights import facing, started
from tests.combat.encounters.test_whole_monsters import (
    a_round,
    open_calls,
    players_history,
    see_through,
    the,
    use,
)
from tests.combat.targets.aiming import learned
from tests.table import squeezed
from tests.vitals.health.states import make_caster


def flame_strike(table, key, **dice):
    """What the monster loses."""
    monster = facing(table, key)
    data = {"means": learned(table, "flame-strike"), "slot": "free", f"count.{monster}": 1}
    dice = {f"die.spell.{name.replace('_', '.')}": faces for name, faces in dice.items()}
    table.owner.do("cast-at-targets", table.hero, **data, **dice)
    return health_of(the(monster)).wounds


def test_a_hell_hound_takes_only_the_radiant_half_of_a_flame_strike(table):
    dice = {"1": 20, "damage": [6, 6, 6, 6], "damage_radiant": [1, 2, 3, 4]}
    assert flame_strike(table, "hell-hound", **dice) == 10


def test_and_half_of_that_if_it_resists(table):
    dice = {"1": 1, "damage": [6, 6, 6, 6], "damage_radiant": [1, 2, 3, 4]}
    assert flame_strike(table, "hell-hound", **dice) == 5


def test_two_types_are_one_roll_where_they_are_alike_to_the_target(table):
    assert flame_strike(table, "ogre", **{"1": 20, "damage": [3] * 8}) == 24


def test_a_mage_offers_its_spells_on_its_turn_and_its_ice_storm_has_two_types(table):
    mage = facing(table, "mage")
    assert "part=spells" in table.gm.open("encounters").text
    spells = table.gm.open("monster", mage, part="spells").text
    assert "Ice Storm" in spells
    assert "Dagger" not in spells
    data = {"move": "ice-storm", "slot": 5, "only": table.hero, "damage_dice": "average"}
    table.gm.do("use-move", mage, **data)
    assert Call.objects.get().dealt == [[13, "bludgeoning"], [14, "cold"]]
    table.gm.do("next-turn")
    assert "part=spells" not in table.gm.open("encounters").text


def test_the_gm_is_told_whose_dice_are_asked_for(table):
    started(table)
    assert "Hilda: Initiative" in table.gm.tap("join-initiative", table.hero).text
    assert "Hilda: Initiative" not in table.owner.tap("join-initiative", table.hero).text


def frightened(table):
    dragon = facing(table, "adult-red-dragon")
    use(table, dragon, "Frightful Presence")
    see_through(table, 1)
    return dragon


def test_the_tracker_shows_what_is_on_a_character(table):
    frightened(table)
    tracker = squeezed(table.gm.open("encounters").text).partition('data-testid="tracker"')[2]
    assert f"?only={RunningEffect.objects.get().id}" in tracker
    assert tracker.partition("</ol>")[0].count("Frightened") == 1


def test_a_save_is_called_again_as_each_of_the_victims_turns_ends(table):
    frightened(table)
    table.gm.do("next-turn")
    assert not open_calls(table)
    a_round(table)
    a_round(table)
    assert [(each.test, each.against) for each in open_calls(table)] == [("wis", 19)]
    left = RunningEffect.objects.get().seconds_left
    see_through(table, 1)
    assert RunningEffect.objects.get().seconds_left == left < 60

    a_round(table)
    see_through(table, 20)
    assert not RunningEffect.objects.exists()
    a_round(table)
    assert not open_calls(table)
    assert "DC 19" not in players_history(table)


def test_resisting_it_anew_does_not_end_what_is_there(table):
    use(table, frightened(table), "Frightful Presence")
    see_through(table, 20)
    assert RunningEffect.objects.exists()


def test_the_saving_attack_tile_asks_for_targets_while_there_are_any(table):
    def asks():
        return "with=typed" in table.owner.open("sheet", table.hero).text

    make_caster(table)
    assert not asks()
    ogre = facing(table, "ogre")
    assert asks()
    table.gm.do("hurt-monster", ogre, amount=99)
    assert not asks()
