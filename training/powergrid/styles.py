"""Styles as points in a space in which every direction matters about as much."""

import json
import random
from collections.abc import Iterable

from kilowatt.bots.powergrid.style import Style

FIXED = {
    "counts",
    "noise",
    "wobble",
    "futures",
    "futures_in_auction",
    "futures_for_price",
    "doubt_in_auction",
    "doubt",
    "haste",
}
# A weight's unit is a change that should just matter. The first entry that begins its name applies.
UNITS = {
    "city_price": 5, "pace": 20, "doubtful_end": 15, "last_city": 1500, "shortage": 70, "horizon": 50, "growth": 50,
    "final_span": 80, "final_slack": 70, "final_cap": 60, "final": 250, "hunger": 60, "wealth": 10, "reluctance": 400,
    "free_place": 300, "first_number": 40, "top_number": 15, "keep": 200, "size": 250, "unseen_other": 500,
    "stock_reserve": 8, "city_": 250, "unpowered": 250, "rich": 10, "order": 120, "savings_per_city": 3, "savings": 12,
    "shortfall": 12, "step2": 500, "start_radius": 3, "start_neighbour": 60, "radius": 3, "opening": 8, "contest": 15,
    "rush": 35, "crowd": 25, "drift": 35, "own_demand": 35, "last_shortage": 700, "per_token": 120, "hybrid": 250,
    "green": 300, "spite": 120, "last_spite": 800, "": 15,
}  # fmt: skip
BOUNDS = {"city_price": (10, 200), "pace": (50, 500), "final_span": (50, 2000), "doubtful_end": (1, 99)}
BOUNDS |= {"shortage": (0, 10_000), "last_shortage": (0, 100_000)}


def free_weights(style: Style) -> list[str]:
    return [name for name in style.weights if name not in FIXED]


def shifted(start: Style, steps: Iterable[float]) -> Style:
    """`steps` are in units, one for each of the free weights."""
    weights = dict(start.weights)
    for name, step in zip(free_weights(start), steps, strict=True):
        least, most = BOUNDS.get(name, (-(10**6), 10**6))
        unit = next(unit for prefix, unit in UNITS.items() if name.startswith(prefix))
        weights[name] = max(least, min(most, round(weights[name] + step * unit)))
    return Style(weights)


def at_random(near: Style, units: float, luck: random.Random) -> Style:
    return shifted(near, [luck.gauss(0, units) for _ in free_weights(near)])


def as_text(styles: dict[str, Style]) -> str:
    """In the form of styles.json."""
    rows = {name: [style.weights[name] for style in styles.values()] for name in styles["hard"].weights}
    lines = [f"  {json.dumps(name)}: {json.dumps(row)}" for name, row in {"style": list(styles), **rows}.items()]
    return "{\n" + ",\n".join(lines) + "\n}\n"
