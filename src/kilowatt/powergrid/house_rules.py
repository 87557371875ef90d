"""The option `house_rules`: a table's own figures and plants. docs/house-rules.md has the format."""

from typing import TYPE_CHECKING, Final

from kilowatt.core import checks
from kilowatt.core.faults import at
from kilowatt.core.protocol import Json
from kilowatt.core.spelling import Names
from kilowatt.powergrid.faults import bad
from kilowatt.powergrid.figures import plant_table
from kilowatt.powergrid.plants import HIGHEST_PLANT

if TYPE_CHECKING:
    from kilowatt.powergrid.setup import Setup

RANGES: Final = {"start_money": (10, 999), "step2_at": (1, 21), "end_at": (2, 22), "max_plants": (1, 6)}
MOST_BURNT: Final = 3
MOST_POWERED: Final = 9

_FIGURES: Final = ("step2_at", "end_at", "max_plants")  # those that a board or a special rule may set too


def read(value: object, edition: str) -> Json:
    """Checked, and in one spelling."""
    given = checks.fields(value, "house_rules", optional=[*RANGES, "trust", "without_plants", "plants"])
    rules: Json = {key: checks.whole(given[key], key, *RANGES[key]) for key in RANGES if key in given}
    if "trust" in given:
        rules["trust"] = checks.switch(given["trust"], "trust")
    listed = checks.listed(given.get("without_plants", []), "without_plants")
    without = sorted({checks.whole(number, "a plant in without_plants", 1, HIGHEST_PLANT) for number in listed})
    cards: dict[int, Json] = {}
    for place, item in enumerate(checks.listed(given.get("plants", []), "plants"), 1):
        with at("plants", place):
            card = _card(item, edition)
            if card["number"] in cards or card["number"] in without:
                raise bad("house_plant_twice", plant=card["number"])
            cards[card["number"]] = card
    plants = {"without_plants": without, "plants": [cards[number] for number in sorted(cards)]}
    return rules | {key: items for key, items in plants.items() if items}


def _card(value: object, edition: str) -> Json:
    """A figure that is left out is the printed one."""
    given = checks.fields(value, "a plant", ["number"], ["fuel", "burns", "powers"])
    number, table = checks.whole(given["number"], "a plant's number", 1, HIGHEST_PLANT), plant_table(edition)
    printed = next((row for row in table if row["number"] == number), {})
    what = f"plant {number}"
    card = checks.fields(printed | given, what, ["number", "fuel", "powers"], ["burns"])
    fuel = Names(dict.fromkeys(row["fuel"] for row in table)).require(card["fuel"], f"fuel of {what}:")
    least, most = (0, 0) if fuel == "none" else (1, MOST_BURNT)
    burns = checks.whole((given if fuel == "none" else card).get("burns", 0), f"burns of {what}", least, most)
    powers = checks.whole(card["powers"], f"powers of {what}", 1, MOST_POWERED)
    return {"number": number, "fuel": fuel, "burns": burns, "powers": powers}


def prepare(rules: Json, setup: "Setup") -> None:
    """It comes before the special rules that go by the cards in play."""
    setup.start_money = rules.get("start_money", setup.start_money)
    setup.figures.update({key: rules[key] for key in _FIGURES if key in rules})
    for number in rules.get("without_plants", []):
        if setup.plants.pop(number, None) is None:
            raise bad("house_no_plant", plant=number)
    if "plants" in rules:
        setup.plants = dict(sorted((setup.plants | {card["number"]: dict(card) for card in rules["plants"]}).items()))


def check(rules: Json, setup: "Setup") -> None:
    """Refuse a house rule that a special rule has undone, or that could never matter."""
    if rules.get("end_at", 0) > len(setup.cities):
        raise bad("house_end_beyond", count=rules["end_at"], most=len(setup.cities))
    for key in _FIGURES:
        if key in rules and (setup.figures[key] != rules[key] or (key == "step2_at" and not setup.has_steps)):
            raise bad("house_overruled", key=key)
    if rules.get("step2_at", 0) >= setup.figures["end_at"]:
        raise bad("house_step2_late", count=rules["step2_at"], most=setup.figures["end_at"])
    for card in rules.get("plants", []):
        if card["number"] not in setup.plants:
            raise bad("house_plant_out", plant=card["number"])


def in_words(rules: Json) -> list[str]:
    """Each change, in English."""
    cards = [_CARD.format(**card) if card["burns"] else _CLEAN.format(**card) for card in rules.get("plants", [])]
    trust = [_TRUST[rules["trust"]]] if "trust" in rules else []
    left_out = [f"left out: plants {', '.join(map(str, rules['without_plants']))}"] if "without_plants" in rules else []
    return [_WORDS[key].format(rules[key]) for key in RANGES if key in rules] + trust + left_out + cards


_WORDS: Final = {
    "start_money": "everybody begins with {} Elektro",
    "step2_at": "Step 2 begins at {} cities",
    "end_at": "the game ends at {} cities",
    "max_plants": "a player may own {} plants",
}
_TRUST: Final = {True: "the Trust plays", False: "there is no Trust"}
_CARD: Final = "plant {number} burns {burns} {fuel} and powers {powers}"
_CLEAN: Final = "plant {number} needs no fuel and powers {powers}"
