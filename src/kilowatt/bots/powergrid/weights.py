"""Reads the trained figures. styles.json has a row for each weight and a column for each style."""

import json
from functools import cache
from pathlib import Path

from kilowatt.bots.powergrid.evaluator import Evaluator
from kilowatt.bots.powergrid.style import Style

STYLES_FILE = Path(__file__).with_name("styles.json")
EVALUATOR_FILE = Path(__file__).with_name("evaluator.json")

# Ways in which a rival may differ from us, as weights that take the place of ours
HABITS = {
    "rusher": {"city_early": 2600, "city_late": 3500, "unpowered_early": 200, "unpowered_late": 200, "order_early": 0},
    "hoarder": {"stock": 130, "stock_late": 250, "stock_reserve": 0, "spite": 600, "last_spite": 4000},
    "overbidder": {"best_other": 30, "second_other": 15, "next_other": 30, "boldness": 100},
    "miser": {"boldness": 25, "reluctance_early": 1800, "reluctance_late": 2000},
    "industrialist": {"final": 2000, "final_span": 700, "final_cap": 200, "reluctance_early": 400},
    "innocent": {"spite": 0, "last_spite": 0, "stock": 40, "stock_late": 40, "order_early": 0, "order_late": 0},
}


def read_styles(path: Path = STYLES_FILE) -> dict[str, Style]:
    table = json.loads(path.read_bytes())
    names = table.pop("style")
    return {name: Style({key: row[column] for key, row in table.items()}) for column, name in enumerate(names)}


STYLES = read_styles()


def rivals_of(style: Style) -> list[Style]:
    """The styles that a bot imagines its rivals to have."""
    return [style] * 3 + [Style(style.weights | habit) for habit in HABITS.values()]


@cache
def shipped_evaluator() -> Evaluator:
    return Evaluator(json.loads(EVALUATOR_FILE.read_bytes()), STYLES["appraiser"])
