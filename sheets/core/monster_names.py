from rules.monsters import german_today
from rules.phrases import Phrase, named
from sheets.models.encounters import Combatant


def numbered_names(row: Combatant) -> tuple[str, str]:
    number = f" {row.number}" if row.number else ""
    return row.name + number, (german_today(row.name, row.name_de) or row.name) + number


def monster_label(row: Combatant) -> Phrase:
    name = named(*numbered_names(row))
    return Phrase("monster.minions", name=name) if row.minions else name
