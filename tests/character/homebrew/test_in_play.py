"""Homebrew that is typed into the editor, and then played."""

from rules import features
from sheets.combat.running.monsters import effects_on
from sheets.models import FeatureRow
from sheets.table.demo.cast import thing
from tests.character.homebrew.test_editor import change
from tests.combat.encounters.fights import row, under_way
from tests.combat.riders.prompts import Player


def fighter(table):
    """+6 for 1d8+3."""
    return Player(table, "Fighter", 5, thing("longsword", worn=True), str=16)


def brew(player, name, uses="", **fields):
    player.browser.do("add-feature", player.id, name=name, maximum=uses)
    feature_id = FeatureRow.objects.get(holder_id=player.id, name=name).id
    player.browser.do("save-effect", "feature", feature_id, **fields)
    return feature_id


def test_resistance_to_all_but_psychic_damage_while_raging(table):
    player = Player(table, "Barbarian", 3)
    brew(
        player, "Totem", **change("taken", "resist", when=["running:feature:rage", "!type:psychic"])
    )

    def lost(kind):
        before = player.sheet.character.vitals.hp
        player.browser.do("damage", player.id, amount=10, type=kind)
        return before - player.sheet.character.vitals.hp

    assert lost("fire") == 10
    rage = features.counter_of(player.sheet.derived, "rage").feature
    player.browser.do("use-feature", player.id, rage.id)
    assert [lost(kind) for kind in ("fire", "slashing", "psychic")] == [5, 5, 10]


def test_a_pool_of_d8s_spent_on_a_hit_with_a_saving_attack(table):
    player = fighter(table)
    changes = change("damage", value="1d8") | change("condition.prone", "grant", place=1)
    use = {"trigger": "roll", "cost": "own", "save": "str", "dc": "8 + prof + str"}
    pool = brew(player, "Sweep", 4, **changes, **use)
    under_way(table)
    question = player.attack("longsword", "attack-target", target=row(table, "Wight").id)
    question = question.rolled(15).press("Sweep").rolled(9)
    assert "d20+14" in question.text
    assert question.rolled(18).saved
    # 9 + 3, of which a wight takes half from a plain sword.
    assert (row(table, "Wight").wounds, FeatureRow.objects.get(pk=pool).used) == (6, 1)
    assert effects_on(row(table, "Wight")).granted("condition") == ["prone"]


def test_five_less_to_hit_for_ten_more_damage(table):
    player = fighter(table)
    changes = change("attack", value="-5") | change("damage", value="10", place=1)
    brew(player, "Wild Swing", trigger="roll", **changes)
    question = player.attack("longsword").press("Wild Swing")
    assert "d20+1" in question.text
    assert question.rolled(15).rolled(4).saved
    assert "= 17" in table.said()


def test_a_d6_against_a_cursed_target(table):
    player = fighter(table)
    use = {"trigger": "started", "chip": "on", "lasts": 1, "unit": "hours"}
    curse = brew(player, "Grudge", 1, **change("damage", value="1d6"), **use)
    assert "1d6" not in player.attack("longsword", "attack-damage").text
    player.browser.do("use-feature", player.id, curse)
    question = player.attack("longsword", "attack-damage")
    assert "1d8+1d6+3" in question.text
    assert question.press("Grudge").rolled(8).saved
    assert "= 11" in table.said()
