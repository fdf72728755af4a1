"""Getting the faces for a roll, real or the app's, and saying what they came to.

Refuse before the first roll: a refusal after it would throw away a die that the app has rolled.
"""

from collections.abc import Sequence

from campaigns.dice import Ask
from campaigns.scene import Scene
from rules import criticals, dice, dying
from rules.phrases import Phrase
from rules.rolls import D20Test, Edge, Rolled, resolve, with_edge
from sheets.core.holdings import Sheet


def roll_test(
    scene: Scene, name: str, test: D20Test, *, verdict: bool = False, hints: Sequence[Phrase] = ()
) -> Rolled:
    """Asks for the faces if the tap has none. The player may add advantage or disadvantage."""
    if scene.dice.edge(name) in list(Edge):
        test = with_edge(test, Edge(scene.dice.edge(name)))
    notes = (*hints, *test.notes)
    ask = Ask(name, titled(test), test.dice, test.formula, notes, verdict, edge=True)
    return resolve(test, scene.dice.faces(ask))


def make_save(scene: Scene, name: str, test: D20Test) -> tuple[bool, list[Phrase]]:
    """Whether a test with a DC was made, by its faces or the player's word, and what to say."""
    made = scene.dice.verdict(name)
    if made is not None:
        return made, []
    rolled = roll_test(scene, name, test, verdict=True)
    return rolled.passed, told_of(rolled)


def titled(test: D20Test) -> Phrase:
    return test.label if test.dc is None else Phrase("roll.against", roll=test.label, dc=test.dc)


def told_of(rolled: Rolled) -> list[Phrase]:
    return [
        Phrase("roll.result", roll=titled(rolled.test), sum=rolled.arithmetic),
        *rolled.test.notes,
    ]


def say_all(scene: Scene, sheet: Sheet, told: Sequence[Phrase]) -> None:
    for phrase in told:
        scene.say(phrase, sheet.id)


def roll_expression(
    scene: Scene, name: str, label: Phrase, text: str | dice.Dice
) -> tuple[int, list[Phrase]]:
    """The total of a roll such as 2d6+3, and what to say. A plain number asks for nothing."""
    roll = dice.parse(text) if isinstance(text, str) else text
    if not roll.terms:
        return roll.modifier, []
    ask = Ask(name, label, roll.sides, str(roll))
    if any(term.sign < 0 for term in roll.terms):
        faces = scene.dice.faces(ask)
        total, arithmetic = roll.total(faces), roll.arithmetic(faces)
    else:
        total, arithmetic = roll.added_up(scene.dice.parts(ask))
    return total, [Phrase("roll.expression", roll=label, dice=str(roll), sum=arithmetic)]


def roll_mega(
    scene: Scene, name: str, crit_from: int = 20, *, defending: bool = False
) -> tuple[bool, list[Phrase]]:
    """The second d20 after a rolled critical hit. `defending`: the hit is on the character."""
    faces = [str(face) for face in criticals.critical_faces(crit_from, defending=defending)]
    hint = Phrase("roll.mega_on", faces=faces)
    (face,) = scene.dice.faces(Ask(name, Phrase("roll.mega_die"), (20,), "d20", (hint,)))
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
    total, rolled = roll_expression(scene, name, label, roll)
    return dice.as_amount(total), [*told, *rolled]


def owed_death_saves(scene: Scene, sheet: Sheet) -> tuple[int, ...]:
    """Call it last, once nothing else can refuse: these dice are never rolled early."""
    label = Phrase("roll.death_saves", name=sheet.label)
    sides = dying.owed_dice(sheet.character.vitals)
    return scene.dice.faces(Ask(f"death.{sheet.id}", label, sides))
