"""The shorthand for following a real table: `Blue took 26 for 31`, `nobody`, and `set money Blue 45`."""

import re

from kilowatt.core.protocol import CORRECTION
from kilowatt.core.spelling import Names
from kilowatt.powergrid.sales import Sale

ENTRIES = [
    ("Blue took 26 for 31", "a whole auction; without `for`, at the opening price"),
    ("nobody", "no person bids on this plant, or buys another this round"),
    ("set money Blue 45", "set a figure right; also `set fuel Blue coal 3` and `set stock coal 12`"),
    ("set plant 26 Blue", "or in place of a player: market, deck, buried or out"),
    ("set house Blue Essen", "also `set no_house Blue Essen`, and `set order Blue Red Green`"),
]
_SALE = re.compile(
    r"(?P<who>.+?) (?:took|takes|bought|got) (?:plant )?(?P<plant>\d{1,3}|it)(?: (?:for|at) (?P<price>\d{1,6}))?",
    re.IGNORECASE,
)
_NAMES_FIRST = ("money", "fuel", "house", "no_house")


def sale_in(typed: str, names: list[str]) -> Sale | None:
    if typed.lower() in ("nobody", "none"):
        return Sale()
    found = _SALE.fullmatch(typed[:200].rstrip("."))
    if found is None:
        return None
    buyer = names.index(Names(names).require(found["who"], "player"))
    return Sale(buyer, int(found["plant"]) if found["plant"].isdecimal() else 0, int(found["price"] or 0))


def correction_in(typed: str, names: list[str]) -> str | None:
    """With seats in place of the players' names."""
    first, *words = typed.replace(",", " ").split() or [""]
    if first.lower() != CORRECTION:
        return None
    form, rest = (words[0].lower(), words[1:]) if words else ("", [])
    if form in _NAMES_FIRST:
        rest = _seated(rest, names, most=1)
    elif form == "plant":
        rest = rest[:1] + _seated(rest[1:], names, most=1)
    elif form == "order":
        rest = _seated(rest, names, most=len(names))
    return " ".join([CORRECTION, form, *rest])


def _seated(words: list[str], names: list[str], most: int) -> list[str]:
    """A name may have spaces in it, so the longest that fits is taken."""
    for length in range(len(words) if most else 0, 0, -1):
        if name := Names(names).find(" ".join(words[:length])):
            return [str(names.index(name)), *_seated(words[length:], names, most - 1)]
    return words
