"""Bulks and prices as item lists write them. What could be read in two ways is refused."""

import re
import unicodedata
from fractions import Fraction

from rules.coins import COPPER, parse_money
from rules.inventory import MOST_BULK, SLOT
from rules.phrases import Refusal, bulk
from rules.weights import BULK_BY_LETTER
from sheets.core.fields import MOST_COPPER

_LONGEST = 60
_NOTHING = re.compile(r"[-–—−]*|n/?a|none|null|keine?r?|k\. ?a\.")
_DATE = re.compile(r"\d{4}-\d\d-\d\d.*|\d\d?[./]\d\d?[./]\d{2,4}|\d\d?[.-] ?(jan|feb|ma[iy])")
_GROUPED = r"[1-9]\d{0,2}(?P<mark>[.,' ])\d{3}(?:(?P=mark)\d{3})*"
_NUMBER = re.compile(
    rf"(?:(?P<whole>\d+) )?(?P<over>\d+) ?/ ?(?P<under>[1-9]\d*)"
    rf"|(?P<grouped>{_GROUPED})(?:(?!(?P=mark))[.,](?P<rest>\d+))?"
    r"|(?P<plain>(?:\d+[.,]?\d*|[.,]\d+)(?:e[+-]?\d\d?)?)",
    re.ASCII,
)
_LETTER = "|".join(BULK_BY_LETTER)
_SIZED = re.compile(rf"(?:{_LETTER})\b[ ,;:/(]*(.+?)\)?|(.+?)[ ,;(]+(?:{_LETTER})\)?")
_AMOUNT = re.compile(r"(.*?[0-9])\.? ?([^\W\d]+)\.?(?:[ ,+]+|$)")


def coin_in(text: str) -> str:
    """The coin that a title or a cell's format names, if any."""
    return next(filter(None, (_coin(w) for w in re.findall(r"[^\W\d_]{2,}", text.lower()))), "")


def is_blank(text: str) -> bool:
    return bool(_NOTHING.fullmatch(_plain(text)))


def read_bulk(text: str) -> int:
    """Hundredths from "0,2", "1/5", "½", "2 slots", "S, 1" or "S"."""
    plain = re.sub(r" ?(slots?|bulk)$", "", _plain(text))
    if plain in BULK_BY_LETTER:
        return BULK_BY_LETTER[plain]
    if sized := _SIZED.fullmatch(plain):
        plain = sized[1] or sized[2]
    if _DATE.fullmatch(plain):
        raise Refusal("list.date")
    if re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", plain):
        raise Refusal("list.thousands_or_decimals")
    number = _number(plain)
    if number is None:
        raise Refusal("list.bad_bulk")
    if (number * SLOT).denominator != 1:
        raise Refusal("list.too_fine")
    if number * SLOT > MOST_BULK:
        raise Refusal("inventory.too_much_bulk", most=bulk(MOST_BULK))
    return int(number * SLOT)


def read_price(text: str, coin: str) -> int:
    """Copper from "1'500 Gold", "2,5 Silber", "1 gp 5 sp", or a bare number of `coin`."""
    plain = re.sub(r"(?<=\d)\.[-–—]+", "", _plain(text))
    if plain in ("free", "gratis"):
        return 0
    plain = re.sub(r"^([^\W\d]+)\.? ?([\d.,' ]+)$", r"\2 \1", plain)
    if _number(plain) is not None:
        plain = f"{plain} {coin}"
    plain = re.sub(r" (pieces?|coins?)\b", "", plain)
    amounts = [(_number(number), _coin(word)) for number, word in _AMOUNT.findall(plain)]
    copper = [number * COPPER[each] for number, each in amounts if number is not None and each]
    if not copper or len(copper) < len(amounts) or _AMOUNT.sub("", plain):
        raise Refusal("list.bad_price")
    total = sum(copper, Fraction())
    if total.denominator != 1 or total > MOST_COPPER:
        raise Refusal("list.no_such_price")
    return int(total)


def _coin(word: str) -> str:
    try:
        copper = parse_money("1 " + re.sub(r"(münzen?|muenzen?|stücke?|stuecke?)$", "", word))
    except Refusal:
        return ""
    is_word = not re.fullmatch(r"münzen?|muenzen?|stücke?|stuecke?", word)
    return next((coin for coin, worth in COPPER.items() if worth == copper and is_word), "")


def _plain(text: str) -> str:
    if len(text) > _LONGEST:
        return "?"
    spaced = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", text)
    # A raised digit marks a footnote, and must not join the number.
    plain = unicodedata.normalize("NFKC", re.sub("[¹²³⁴*†]+$", "", spaced)).lower()
    plain = re.sub("[’‘`´ʼ]", "'", plain).replace("⁄", "/")
    # Spreadsheets keep a cell as text with '1/5 or ="1/5".
    return " ".join(re.sub(r'^="(.*)"$', r"\1", plain).split()).lstrip("'+")


def _number(text: str) -> Fraction | None:
    match = _NUMBER.fullmatch(text.strip())
    if not match:
        return None
    if match["over"]:
        return int(match["whole"] or 0) + Fraction(int(match["over"]), int(match["under"]))
    if match["grouped"]:
        return Fraction(f"{match['grouped'].replace(match['mark'], '')}.{match['rest'] or 0}")
    # A spreadsheet's 0.30000000000000004 is 0.3.
    return round(Fraction(match["plain"].replace(",", ".")), 9)
