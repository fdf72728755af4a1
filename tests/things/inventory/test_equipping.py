from rules.attacks import attacks_of
from sheets.table.demo.cast import thing


def attack(table):
    first = attacks_of(table.sheet().derived)[0]
    return first.label.values.get("english"), first.test.bonus.value, str(first.damage)


def test_plain_armor_and_weapons_offer_to_be_worn_when_added(table):
    assert "Equip: Chain Mail" in table.owner.open("search-items", table.hero, q="chain").text
    assert "Equip: Torch" not in table.owner.open("search-items", table.hero, q="torch").text
    table.owner.do("add-item", table.hero, key="chain-mail", equip="on")
    assert table.sheet().derived.ac.value == 16


def test_one_of_what_is_bought_is_equipped_but_only_on_ones_own_sheet(table):
    order = {"key": "dagger", "count": 2, "equip": "on"}
    table.owner.refused("buy-item", table.hero, to=table.friend, **order)
    table.owner.do("buy-item", table.hero, **order)
    assert [(each.quantity, each.worn) for each in table.things("dagger")] == [
        (1, False),
        (1, True),
    ]
    assert table.things("gp")[0].quantity == 26


def test_armor_bought_for_a_friend_is_the_friends_size(table):
    table.set(table.friend, size="small")
    table.give(table.hero, thing("pp", 10))
    form = table.owner.open("buy-form", table.hero, key="leather-armor").text
    assert '<option value="" selected>to fit whoever gets it' in form
    for taker, asked, size in (
        (table.friend, "", "small"),
        (table.pile, "", "medium"),
        (table.hero, "large", "large"),
    ):
        table.owner.do("buy-item", table.hero, key="leather-armor", to=taker, size=asked)
        assert table.things("leather-armor", taker)[0].armor.size == size


def test_a_made_up_weapon_gives_an_attack(table):
    table.owner.do("make-up-item", table.hero, name="Leg", bulk=2, kind="weapon", equip="on")
    assert attack(table) == ("Leg", 6, "1d4+3")


def test_a_made_up_weapon_takes_the_figures_and_proficiency_of_its_model(table):
    table.set(weapon_training=["rapier"])
    table.owner.do("make-up-item", table.hero, name="Thorn", bulk=1, like="rapier", equip="on")
    assert attack(table) == ("Thorn", 6, "1d8+3")
