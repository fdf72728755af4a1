import pytest

from rules.highlights import damage, moment, reveals, totals
from rules.phrases import Phrase


def rolled(code, total):
    return Phrase(code, sum=Phrase("dice.sum", sum="", total=total))


TEST, DAMAGE = rolled("roll.result", 19), rolled("roll.expression", 7)
STRUCK = Phrase("monster.struck", amount=14)
RESISTED = Phrase("spells.resisted")


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["text", Phrase("attacks.made"), TEST, DAMAGE], [19, 7]),
        ([TEST, DAMAGE, DAMAGE, Phrase("attacks.dealt", amount=14)], [19, 14]),
        ([TEST, DAMAGE, DAMAGE], [19]),
        ([TEST, DAMAGE, DAMAGE, STRUCK], [19, 14]),
        ([TEST, DAMAGE, STRUCK], [19, 14]),
        ([TEST, DAMAGE, STRUCK, Phrase("monster.takes", amount=0)], [19, 0]),
        ([TEST, RESISTED, DAMAGE, Phrase("monster.hurt", amount=3)], [19, 3]),
        ([TEST, RESISTED, DAMAGE], [19]),
        ([TEST, DAMAGE, Phrase("running.despite_the_miss", amount=3)], [19, 3]),
        ([Phrase("health.hurt_after", amount=3), DAMAGE], [3]),
        ([TEST, Phrase("monster.minions_hurt", amount="2 × 8")], [19]),
        ([TEST, DAMAGE, TEST], []),
        ([rolled("check.rolled", 0)], [0]),
    ],
)
def test_a_total_stands_out_only_if_it_is_the_one_of_its_kind(lines, expected):
    assert totals(lines) == expected


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ([TEST, DAMAGE], 7),
        ([TEST, DAMAGE, STRUCK], 14),
        ([DAMAGE, Phrase("health.hurt_after", amount=0)], 0),
        ([TEST], None),
    ],
)
def test_the_damage_is_what_lands_or_else_what_was_rolled(lines, expected):
    assert damage(lines) == expected


def test_only_a_megacrit_and_a_reveal_are_moments():
    codes = ("roll.mega", "roll.not_mega", "dying.revealed")
    assert [moment([TEST, Phrase(code)]) for code in codes] == ["mega", "", "reveal"]


def test_each_reveal_has_its_own_saves_and_what_came_of_them_in_the_end():
    lines = [
        Phrase("dying.revealed", name="Ada", faces=[1, 9, 10]),
        Phrase("dying.died"),
        Phrase("health.healed", name="Bo"),
        Phrase("hp.back_up"),
        Phrase("dying.revealed", name="Cy", faces=[20, 12]),
        Phrase("dying.stabilized"),
        Phrase("hp.back_up"),
        Phrase("dying.revealed", faces=[4]),
    ]
    assert [(each.name, each.saves, each.life) for each in reveals(lines)] == [
        ("Ada", [(1, 0, 2), (9, 0, 1), (10, 1, 0)], "dead"),
        ("Cy", [(20, 2, 0), (12, 1, 0)], "conscious"),
        ("", [(4, 0, 1)], "dying"),
    ]
