"""Getting the faces for a roll, real or the app's, and saying what they came to.

Refuse before the first roll: a refusal after it would throw away a die that the app has rolled.
"""

from collections.abc import Sequence

from campaigns.dice import Ask, Choosing
from campaigns.scene import Scene
from rules import criticals, dice, dying
from rules.phrases import Phrase
from rules.rolls import D20Test, Edge, Rolled, resolve, with_edge
from sheets.core.holdings import Sheet


def roll_test(
    scene: Scene,
    name: str,
    test: D20Test,
    *,
    verdict: bool = False,
    hints: Sequence[Phrase] = (),
    choosing: Choosing | None = None,
) -> Rolled:
    """Asks for the faces if the tap has none. A character's own rolls come through `riding`."""
    if scene.dice.edge(name) in list(Edge):
        test = with_edge(test, Edge(scene.dice.edge(name)))
    notes = (*hints, *test.notes)
    ask = Ask(
        name,
        titled(test),
        test.dice,
        test.formula,
        notes,
        verdict,
        edge=True,
        causes=test.causes,
        choosing=choosing,
        reroll=test.reroll,
        comes_to=test.edge,
    )
    return resolve(test, scene.dice.faces(ask))


def signed_dice(test: D20Test) -> list[str]:
    """A name for each of its dice, which tells Bless's d4 from a penalty d4."""
    terms = (term for each in test.bonuses for term in each.dice.terms)
    signs = ["+" if term.sign > 0 else dice.MINUS for term in terms for _die in range(term.count)]
    signs = [*[""] * test.causes.count(None), *signs, *[dice.MINUS] * bool(test.penalty_die)]
    return [f"{sign}d{sides}" for sign, sides in zip(signs, test.dice, strict=True)]


def titled(test: D20Test) -> Phrase:
    return test.label if test.dc is None else Phrase("roll.against", roll=test.label, dc=test.dc)


def told_of(rolled: Rolled) -> list[Phrase]:
    return [
        Phrase("roll.result", roll=titled(rolled.test), sum=rolled.arithmetic),
        *rolled.test.notes,
    ]


def say_verdict(scene: Scene, sheet: Sheet, roll: Phrase, *, made: bool) -> None:
    """As a headline with the verdict first, since a phone cuts a message short."""
    result = Phrase("call.made" if made else "call.failed")
    scene.say(Phrase("roll.verdict", name=sheet.label, roll=roll, result=result), sheet.id)


def say_all(scene: Scene, sheet: Sheet, told: Sequence[Phrase]) -> None:
    for phrase in told:
        scene.say(phrase, sheet.id)


def roll_die(
    scene: Scene, name: str, label: Phrase, sides: int, *notes: Phrase, plus: int = 0
) -> int:
    """The face of a single die. `plus` is only shown: the caller adds it."""
    formula = f"d{sides}{dice.signed(plus) if plus else ''}"
    (face,) = scene.dice.faces(Ask(name, label, (sides,), formula, notes))
    return face


def roll_expression(
    scene: Scene,
    name: str,
    label: Phrase,
    text: str | dice.Dice,
    *,
    notes: Sequence[Phrase] = (),
    choosing: Choosing | None = None,
    reroll: int = 0,
) -> tuple[int, list[Phrase]]:
    """The total of a roll such as 2d6+3, and what to say. A plain number asks for nothing."""
    roll = dice.parse(text) if isinstance(text, str) else text
    signs = tuple(term.sign for term in roll.terms for _die in range(term.count))
    ask = Ask(
        name,
        label,
        roll.sides,
        str(roll),
        tuple(notes),
        signs=signs,
        choosing=choosing,
        reroll=reroll,
    )
    parts = scene.dice.parts(ask)
    if not roll.terms:
        return roll.modifier, []
    total, arithmetic = roll.added_up(parts)
    return total, [Phrase("roll.expression", roll=label, dice=str(roll), sum=arithmetic)]


def roll_mega(
    scene: Scene, name: str, crit_from: int = 20, *, defending: bool = False
) -> tuple[bool, list[Phrase]]:
    """The second d20 after a rolled critical hit. `defending`: the hit is on the character."""
    faces = [str(face) for face in criticals.critical_faces(crit_from, defending=defending)]
    hint = Phrase("roll.mega_on", faces=faces)
    face = roll_die(scene, name, Phrase("roll.mega_die"), 20, hint)
    mega = criticals.is_mega(face, crit_from, defending=defending)
    return mega, [Phrase("roll.mega", face=face) if mega else Phrase("roll.not_mega", face=face)]


def roll_damage(
    scene: Scene,
    name: str,
    label: Phrase,
    text: str | dice.Dice,
    modifier: int = 0,
    *,
    critical: bool = False,
    crit_from: int = 20,
    defending: bool = False,
    mega: bool | None = None,
    brutal: dice.Dice | None = None,
    notes: Sequence[Phrase] = (),
    choosing: Choosing | None = None,
    reroll: int = 0,
) -> tuple[int, list[Phrase]]:
    """Damage, at least 0, and what to say. A critical hit first asks for the die `NAME.mega`.

    Give `mega` where that is settled already, or False for a critical hit that nobody rolled.
    """
    roll = (dice.parse(text) if isinstance(text, str) else text) + dice.Dice(modifier=modifier)
    told: list[Phrase] = []
    if critical:
        if mega is None and roll.terms:
            mega, told = roll_mega(scene, f"{name}.mega", crit_from, defending=defending)
        plain, roll = roll, criticals.critical_dice(roll, mega=bool(mega))
        roll += brutal or dice.Dice()
        told.append(Phrase("roll.critical_dice", plain=str(plain), critical=str(roll)))
    notes = (*notes, *told)
    total, rolled = roll_expression(
        scene, name, label, roll, notes=notes, choosing=choosing, reroll=reroll
    )
    return dice.as_amount(total), [*told, *rolled]


def owed_death_saves(scene: Scene, sheet: Sheet) -> tuple[int, ...]:
    """Call it last, once nothing else can refuse: these dice are never rolled early."""
    label = Phrase("roll.death_saves", name=sheet.label)
    sides = dying.owed_dice(sheet.character.vitals)
    return scene.dice.faces(Ask(f"death.{sheet.id}", label, sides))
