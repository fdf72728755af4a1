"""Getting the faces for a roll, real or the app's, and saying what they came to."""

from campaigns.dice import Ask
from campaigns.seat import Scene
from rules import dying
from rules.phrases import Phrase
from rules.rolls import D20Test, Edge, Rolled, resolve, with_edge
from sheets.holdings import Sheet


def roll_test(scene: Scene, name: str, test: D20Test, *, verdict: bool = False) -> Rolled:
    """Asks for the faces if the tap has none. The player may add advantage or disadvantage."""
    if scene.dice.edge(name) in list(Edge):
        test = with_edge(test, Edge(scene.dice.edge(name)))
    ask = Ask(name, titled(test), test.dice, test.formula, test.notes, verdict, edge=True)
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


def owed_death_saves(scene: Scene, sheet: Sheet) -> tuple[int, ...]:
    """Call it last, once nothing else can refuse: these dice are never rolled early."""
    label = Phrase("roll.death_saves", name=sheet.label)
    sides = dying.owed_dice(sheet.character.vitals)
    return scene.dice.faces(Ask(f"death.{sheet.id}", label, sides))
