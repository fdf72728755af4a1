import pytest

from rules import checks
from rules.character import Ability, Adjustment, Life, Training
from rules.defense import defense_roll, saving_attack
from rules.figures import Figure
from rules.phrases import Phrase, named
from rules.rolls import Edge, resolve, with_edge
from rules.skills import Skill
from tests.rules.heroes import codes, hero, levels, refused, rocks, wearing


def every_roll(derived):
    return {
        "str check": checks.ability_check(derived, Ability.STR),
        "con check": checks.ability_check(derived, Ability.CON),
        "stealth": checks.skill_check(derived, Skill.STEALTH),
        "arcana": checks.skill_check(derived, Skill.ARCANA),
        "initiative": checks.initiative(derived),
        "dex medicine": checks.medicine_check(derived, Ability.DEX),
        "int medicine": checks.medicine_check(derived, Ability.INT),
        "str save": checks.saving_throw(derived, Ability.STR),
        "dex save": checks.saving_throw(derived, Ability.DEX),
        "wis save": checks.saving_throw(derived, Ability.WIS),
        "recovery": checks.recovery_save(derived, 10),
        "tough": checks.tough_save(derived),
        "concentration": checks.concentration_save(derived, 4),
        "sword": checks.attack_roll(derived, named("Sword"), Figure(5), Ability.STR),
        "spell": checks.spell_attack(derived, derived.casters[0]),
        "defense": defense_roll(derived),
        "saving attack": saving_attack(derived, derived.casters[0].dc),
    }


def rolls_where(holds, **facts):
    rolls = every_roll(hero(classes=levels(wizard=1), **facts))
    return {name for name, test in rolls.items() if holds(test)}


NIMBLE = {"str check", "stealth", "initiative", "dex medicine", "str save", "dex save", "sword"}
PHYSICAL = NIMBLE | {"con check", "recovery", "tough", "concentration"}
CHECKS = {"str check", "con check", "stealth", "arcana", "initiative"} | {
    "dex medicine",
    "int medicine",
}
NOISY = wearing("medium", stealth_disadvantage=True)


@pytest.mark.parametrize(
    ("facts", "hindered"),
    [
        ({}, set()),
        ({"things": rocks(19)}, PHYSICAL),
        ({"things": rocks(40)}, PHYSICAL),
        ({"things": (wearing("light"),)}, NIMBLE),
        ({"things": (wearing("shield"),)}, NIMBLE),
        ({"things": (NOISY,), "armor_training": {"medium"}}, {"stealth"}),
        ({"conditions": {"poisoned"}}, CHECKS | {"sword", "spell"}),
        ({"conditions": {"frightened"}}, CHECKS | {"sword", "spell"}),
        ({"conditions": {"blinded"}}, {"sword", "spell", "defense"}),
        ({"conditions": {"prone"}}, {"sword", "spell", "defense"}),
        ({"conditions": {"restrained"}}, {"sword", "spell", "defense", "dex save"}),
        ({"conditions": {"stunned"}}, {"defense"}),
    ],
)
def test_disadvantage_falls_on_exactly_the_rolls_it_should(facts, hindered):
    assert rolls_where(lambda test: test.edge == Edge.DISADVANTAGE, **facts) == hindered


def test_the_invisible_attack_and_defend_with_advantage():
    helped = rolls_where(lambda test: test.edge == Edge.ADVANTAGE, conditions={"invisible"})
    assert helped == {"sword", "spell", "defense"}


def test_the_penalty_die_spares_only_recovery_and_what_the_campaign_exempts():
    def spared(**facts):
        return rolls_where(lambda test: test.penalty_die != 6, exhaustion=2, **facts)

    assert spared() == {"recovery"}
    assert spared(penalty_on_player_rolls=False) == {"recovery", "defense", "saving attack"}


def test_the_downed_fail_str_and_dex_saves_whatever_they_roll():
    assert rolls_where(lambda test: test.auto_fail, life=Life.DYING) == {"str save", "dex save"}
    save = checks.saving_throw(hero(life=Life.DYING), Ability.DEX, dc=5)
    assert not resolve(save, [20]).passed
    assert codes(save.notes) == ["roll.auto_fail"]


def test_a_roll_names_its_dice_and_shows_its_arithmetic():
    tired = hero(str=16, saves={Ability.STR}, exhaustion=2, things=rocks(22))
    save = checks.saving_throw(tired, Ability.STR, dc=12)
    assert (save.dice, save.formula) == ((20, 20, 6), "d20+5 −d6")
    assert codes(save.notes) == ["roll.disadvantage", "roll.penalty"]
    rolled = resolve(save, [17, 10, 3])
    assert (rolled.face, rolled.total, rolled.passed) == (10, 12, True)
    assert rolled.arithmetic == Phrase(
        "roll.sum_of_two", sum="10 + 5 − 3", total=12, edge=Edge.DISADVANTAGE.label, d20s=(17, 10)
    )


def test_one_advantage_cancels_any_number_of_disadvantages():
    burdened = hero(things=rocks(19), conditions={"poisoned"})
    test = with_edge(checks.ability_check(burdened, Ability.STR), Edge.ADVANTAGE)
    assert (test.dice, test.formula, test.notes[-1].code) == ((20,), "d20", "roll.cancelled")
    assert resolve(test, [9]).arithmetic == Phrase("dice.sum", sum="9", total=9)


def test_a_missing_penalty_die_is_refused():
    with refused("dice.wrong_count"):
        resolve(checks.initiative(hero(exhaustion=1)), [12])


@pytest.mark.parametrize(("training", "bonus"), list(zip(Training, [2, 3, 5, 8], strict=True)))
def test_training_adds_its_share_of_the_proficiency_bonus(training, bonus):
    rogue = hero(classes=levels(rogue=5), dex=14, skills={"stealth": training})
    assert checks.skill_check(rogue, Skill.STEALTH).bonus.value == bonus


def test_a_bard_adds_half_proficiency_to_untrained_checks_from_level_2():
    bonuses = [checks.initiative(hero(classes=levels(bard=n))).bonus.value for n in (1, 2)]
    assert bonuses == [0, 1]


def test_general_and_particular_adjustments_add_up():
    targets = {"checks": 1, "skill.arcana": 2, "initiative": 5, "saves": 1, "save.wis": 3}
    lucky = tuple(Adjustment("Luck", target, amount) for target, amount in targets.items())
    rolls = every_roll(hero(classes=levels(wizard=1), adjustments=lucky))
    names = ("stealth", "arcana", "initiative", "str save", "wis save", "defense")
    assert [rolls[name].bonus.value for name in names] == [1, 3, 6, 1, 4, 10]


def test_passive_scores_ignore_the_penalty_die_but_not_disadvantage():
    observant = (Adjustment("Observant", "passive.perception", 5),)
    tired = hero(wis=14, exhaustion=3, adjustments=observant)
    assert checks.passive_score(tired, Skill.PERCEPTION).value == 17
    assert checks.passive_score(hero(conditions={"poisoned"}), Skill.INSIGHT).value == 5


def test_medicine_takes_the_better_of_dex_and_int_and_never_wis():
    medic = hero(dex=12, int=16, wis=20, skills={"medicine": Training.PROFICIENT})
    assert (checks.medicine_check(medic).bonus.value, checks.medicine_check(medic).dc) == (5, 10)
    assert checks.medicine_check(hero(dex=14, things=rocks(19))).edge == Edge.NORMAL
    with refused("roll.medicine_ability"):
        checks.medicine_check(medic, Ability.WIS)


def test_concentration_is_dc_10_or_half_the_damage():
    assert [checks.concentration_save(hero(), damage).dc for damage in (3, 21, 23)] == [10, 10, 11]


def test_exhaustion_6_bars_attacks_and_unfamiliar_armor_bars_only_spells():
    assert checks.barred_by(hero(exhaustion=5), spell=True) is None
    assert checks.barred_by(hero(exhaustion=6)).code == "exhaustion.level"
    assert checks.barred_by(hero(conditions={"stunned"})).code == "condition.stunned"
    armored = hero(things=(wearing("light"),))
    assert checks.barred_by(armored) is None
    assert checks.barred_by(armored, spell=True).code == "ac.unproficient"
