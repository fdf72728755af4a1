from sheets.combat.encounters.fights import health_of, monster_from
from sheets.core.monster_names import numbered_names
from sheets.models.encounters import Combatant, SavedMonster
from tests.combat.encounters.fights import change, prepared, row, under_way


def test_monsters_of_one_kind_are_numbered_and_share_an_initiative_roll(table):
    encounter_id = prepared(table)
    table.gm.do("add-monsters", encounter_id, key="orc")
    table.gm.do("add-monsters", encounter_id, key="orc", count=2)
    table.gm.do("monster-initiative", encounter_id, dice="app")
    orcs = Combatant.objects.filter(name="Orc").order_by("position")
    assert [orc.number for orc in orcs] == [0, 2, 3]
    assert len({orc.initiative for orc in orcs} - {None}) == 1


def test_a_typed_monster_is_saved_for_the_next_encounter(table):
    attack = {"a1-name": "Ledger", "a1-bonus": "+4", "a1-damage": "1d6", "a1-type": "bludgeoning"}
    first, second = prepared(table), prepared(table)
    table.gm.do("make-monster", first, name="Toll keeper", ac=12, max_hp=10)
    table.gm.do("make-monster", first, name="Toll keeper", ac=13, max_hp=30, save_wis=2, **attack)
    saved = SavedMonster.objects.get()
    assert saved.id in table.gm.open("monster-results", second, q="toll").text
    assert 'value="Ledger"' in table.gm.open("new-monster", second, like=saved.id).text
    table.gm.do("add-monsters", second, key=saved.id)
    added = monster_from(Combatant.objects.get(encounter_id=second, name="Toll keeper"))
    assert (added.ac, added.max_hp, added.saves["wis"]) == (13, 30, 2)
    assert [(each.bonus, each.damage) for each in added.attacks] == [(4, (("1d6", "bludgeoning"),))]


def test_the_list_has_the_own_monsters_first_and_is_by_the_names_that_are_shown(table):
    encounter = prepared(table)
    table.gm.do("make-monster", encounter, name="Zöllner", ac=12, max_hp=10)
    table.gm.defaults["HTTP_ACCEPT_LANGUAGE"] = "de"
    opened = table.gm.open("monster-search", encounter).text
    names = ["Zöllner", "Aboleth", "Ausgewachsener Blauer Drache", "Ausgewachsener Golddrache"]
    assert sorted(names, key=opened.index) == names
    assert "Luftelementar" not in opened


def test_overkill_shows_its_chain_and_other_damage_must_reach_a_minions_hp(table):
    under_way(table)
    zombies = row(table, "Zombie").id
    table.gm.do("hurt-monster", zombies, amount=18, in_reach=6)
    assert "18, 13, 8, 3: 4 minions fall." in table.said()
    table.gm.do("hurt-monster", zombies, amount=4, source="other")
    assert health_of(row(table, "Zombie")).standing == 2


def test_undoing_an_earlier_blow_leaves_a_later_one_whole(table):
    under_way(table)
    first = table.gm.do("hurt-monster", row(table, "Wight").id, amount=10)
    table.gm.do("hurt-monster", row(table, "Wight").id, amount=44)
    table.gm.do("undo", revision=first.revision)
    assert health_of(row(table, "Wight")).hp == 1


def test_the_calculator_needs_no_encounter(table):
    reply = table.owner.open("overkill-chain", hp=8, amount=19, in_reach=2)
    assert "19, 11: 2 minions fall." in reply.text
    assert "1 or more" in table.owner.open("overkill-chain", hp=0, amount=19, in_reach=2).text


def test_an_attacks_poison_opens_its_save_ready_to_call(table):
    encounter_id = prepared(table)
    table.gm.do("add-monsters", encounter_id, key="assassin")
    assassin = row(table, "Assassin").id
    assert "CON DC 15, 7d6" in table.gm.open("monster", assassin).text
    form = table.gm.open("new-call", kind="save", monster=assassin, attack=0).text
    for shown in ('name="dc" value="15"', 'name="damage" value="7d6"', 'value="con" selected'):
        assert shown in form


def test_a_monster_added_under_a_former_german_name_shows_todays(table):
    table.gm.do("add-monsters", prepared(table), key="scout")
    change(table, "Scout", name_de="Späher", number=2)
    assert numbered_names(row(table, "Scout")) == ("Scout 2", "Kundschafter 2")
