"""The spells of the demo's casters."""

from campaigns.scene import Scene
from rules import spells
from rules.spells import KnownSpell, Spell
from sheets.combat.spells.actions import cast, learn
from sheets.core.loader import load_party

# By class. A star marks a spell that is not prepared.
_BOOKS = {
    "Cleric": "sacred-flame guidance light spare-the-dying bless cure-wounds healing-word "
    "guiding-bolt lesser-restoration spiritual-weapon spirit-guardians revivify *detect-magic",
    "Ranger": "hunters-mark cure-wounds goodberry pass-without-trace",
    "Warlock": "eldritch-blast minor-illusion hellish-rebuke charm-person",
    "Wizard": "fire-bolt mage-hand light ray-of-frost magic-missile shield mage-armor sleep "
    "misty-step scorching-ray web fireball counterspell *find-familiar *identify *feather-fall",
}
_SALT_WARD = Spell(
    "Salt Ward",
    name_de="Salzbann",
    level=1,
    school="abjuration",
    casting_time="1 action",
    range="Self",
    components="VSM",
    duration="1 hour",
    effect=spells.TEMP_HP,
    dice="1d6",
    adds_modifier=True,
    more="1d6",
)


def teach_spells(scene: Scene) -> None:
    for sheet in load_party(scene.campaign).sheets(scene):
        for caster in sheet.derived.casters:
            name = caster.source.name
            book = [
                KnownSpell(spell, name, prepared=not key.startswith("*"))
                for key in _BOOKS.get(name, "").split()
                if (spell := spells.find(key.removeprefix("*")))
            ]
            if name == "Warlock":
                book.append(KnownSpell(_SALT_WARD, name))
            learn(sheet.row, book)
            if name == "Ranger":
                cast(scene, sheet, book[0], "1")
