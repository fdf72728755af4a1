import pytest

from rules import damage, healing, vitals
from rules.character import Life, Vitals
from tests.rules.heroes import codes, hero, levels, refused, wearing


def test_damage_keeps_its_sum_as_data():
    knight = hero(classes=levels(fighter=5), things=(wearing("heavy"),), armor_training={"heavy"})
    taken = damage.damage_taken(knight, 9, "slashing")
    assert [(reason.amount, reason.why.code) for reason in taken.reasons] == [
        (9, "damage.dealt"),
        (-3, "damage.armor_expertise"),
    ]
    assert damage.damage_taken(knight, 9).value == 9


def test_the_petrified_resist_everything_and_ignore_poison():
    statue = hero(conditions={"petrified"})
    assert [damage.damage_taken(statue, 9, kind).value for kind in ("fire", "poison")] == [4, 0]


def test_a_fall_tells_each_thing_that_happened_in_order():
    change = damage.take_damage(hero(hp=4, temp_hp=2), 9)
    told = ["damage.absorbed", "damage.lost", "damage.fell", "exhaustion.changed"]
    assert codes(change.told) == told


def test_no_damage_changes_nothing_even_at_0_hp():
    down = hero(hp=0, life=Life.STABLE)
    change = damage.take_damage(down, 0)
    assert (change.vitals, codes(change.told)) == (down.vitals, ["damage.none"])


def test_the_largest_damage_can_still_be_doubled_and_taken():
    frail = hero(vulnerabilities={"fire"})
    taken = damage.damage_taken(frail, 9999, "fire").value
    assert damage.take_damage(frail, taken).vitals.life == Life.DEAD


def test_damage_makes_the_stable_dying_again_without_new_exhaustion():
    change = damage.take_damage(hero(hp=0, life=Life.STABLE, exhaustion=1, rounds_down=4), 3)
    assert change.vitals == Vitals(0, exhaustion=1, life=Life.DYING, failures=1)


def test_damage_while_down_leaves_the_owed_dice_unrolled():
    down = hero(hp=0, life=Life.DYING, rounds_down=2, death_saves_owed=2)
    after = damage.take_damage(down, 3).vitals
    assert (after.failures, after.rounds_down, after.death_saves_owed) == (1, 2, 2)


@pytest.mark.parametrize("change", [damage.take_damage, healing.heal, healing.grant_temp_hp])
def test_a_negative_amount_is_refused(change):
    with refused("hp.bad_amount"):
        change(hero(), -1)


@pytest.mark.parametrize(
    "change",
    [
        damage.take_damage,
        healing.heal,
        healing.grant_temp_hp,
        vitals.gain_exhaustion,
    ],
)
def test_nothing_changes_the_dead(change):
    with refused("dying.is_dead"):
        change(hero(hp=0, life=Life.DEAD), 1)


def test_healing_stops_at_the_maximum():
    assert [healing.heal(hero(hp=hp), 9).vitals.hp for hp in (5, 15, 20)] == [14, 20, 20]


def test_temporary_hp_never_add_up_but_can_be_replaced():
    shielded = hero(temp_hp=5)
    assert [healing.grant_temp_hp(shielded, n).vitals.temp_hp for n in (3, 8)] == [5, 8]
    assert healing.grant_temp_hp(shielded, 0, keep_higher=False).vitals.temp_hp == 0


def test_level_4_cuts_hp_and_they_do_not_come_back():
    cut = vitals.gain_exhaustion(hero(exhaustion=3)).vitals
    assert cut == Vitals(10, exhaustion=4)
    assert vitals.lose_exhaustion(hero().with_vitals(cut)).vitals == Vitals(10, exhaustion=3)


def test_exhaustion_stops_at_death():
    dead = vitals.gain_exhaustion(hero(exhaustion=5, temp_hp=3), 4).vitals
    assert dead == Vitals(0, exhaustion=7, life=Life.DEAD)


@pytest.mark.parametrize(
    ("change", "level"),
    [(vitals.gain_exhaustion, -1), (vitals.gain_exhaustion, 8), (vitals.gain_exhaustion, 0)],
)
def test_a_level_that_does_not_exist_is_refused(change, level):
    with refused("exhaustion.bad_level"):
        change(hero(), level)


def test_with_tough_each_new_level_waits_for_its_own_save():
    tough = hero(tough=True)
    tough = tough.with_vitals(vitals.gain_exhaustion(tough, 2).vitals)
    assert (tough.vitals.exhaustion, tough.vitals.tough_saves_owed) == (0, 2)
    for made in (True, False):
        tough = tough.with_vitals(vitals.settle_tough_save(tough, made=made).vitals)
    assert tough.vitals == Vitals(20, exhaustion=1)
    with refused("exhaustion.no_tough_save"):
        vitals.settle_tough_save(tough, made=True)


def test_tough_delays_the_level_from_a_fall():
    fallen = damage.take_damage(hero(hp=3, tough=True, exhaustion=6), 3).vitals
    assert (fallen.life, fallen.exhaustion, fallen.tough_saves_owed) == (Life.DYING, 6, 1)


def test_settling_cuts_hp_only_when_the_maximum_fell_below_them():
    assert vitals.settle(hero(con=6)).vitals.hp == 18
    assert vitals.settle(hero(con=14)) == vitals.Change(Vitals(20))


def test_lesser_restoration_needs_a_save_and_greater_does_not():
    tired = hero(exhaustion=2)
    save = healing.lesser_restoration_save(tired)
    assert (save.dc, save.dice) == (10, (20,))
    assert healing.lesser_restoration(tired, made=False).vitals.exhaustion == 2
    assert healing.lesser_restoration(tired, made=True).vitals.exhaustion == 1
    assert healing.greater_restoration(tired).vitals.exhaustion == 1


@pytest.mark.parametrize("spell", [healing.lesser_restoration_save, healing.greater_restoration])
def test_restoration_is_refused_without_exhaustion(spell):
    with refused("exhaustion.none"):
        spell(hero())
