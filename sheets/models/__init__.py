from sheets.models import chronicle, effects, encounters, private, rule_texts, spells
from sheets.models.character import Attendance, CharacterRow
from sheets.models.holder import Holder, HolderKind
from sheets.models.item import Item
from sheets.models.listed_item import ListedItem
from sheets.models.traits import AdjustmentRow, AttackRow, ClassRow, FeatureRow

__all__ = [
    "AdjustmentRow",
    "AttackRow",
    "Attendance",
    "CharacterRow",
    "ClassRow",
    "FeatureRow",
    "Holder",
    "HolderKind",
    "Item",
    "ListedItem",
    "chronicle",
    "effects",
    "encounters",
    "private",
    "rule_texts",
    "spells",
]
