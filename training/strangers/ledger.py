"""What a set of plants and some cash are worth after an auction, as a sum of named entries at fitted rates."""

import json
import math
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from training.strangers.clock import price_in
from training.strangers.table import Plant, Table

RATES = Path(__file__).with_name("rates.json")
STAGES = (0.2, 1.1, 2.1, 3.3, 4.6, 5.8)
"""The rounds left for which there are rates. Between two, the rates are blended."""
UPGRADE_POWERS = 6
UPGRADE_PRICE = 46
PLANT_ENTRIES = (
    *("plants", "capacity", "over 2", "over 3", "over 4", "over 5", "smallest", "largest", "highest number"),
    *("small plants' fuel", "large plants' fuel", "tokens", "large plants' tokens", "overdrawn", "hybrids", "stored"),
    *("for 1 more", "for 3 more", "for 5 more", "near the end", "beyond the end", "upgraded", "upgraded twice"),
)
CASH_ENTRIES = ("cash", "profit", "idle cash", "next profit", "powered next", "powered next at best", "powered later")


class Books(NamedTuple):
    """Of a seat that had certain plants."""

    costs: dict[Plant, float]
    """Of a run of each."""
    of_plants: list[float]
    """The `PLANT_ENTRIES`."""
    of_cash: Callable[[float], list[float]]
    """By its cash, the `CASH_ENTRIES`."""


def books(table: Table, seat: int, plants: list[Plant]) -> Books:
    board, owned, held = table.board, table.cities[seat], table.players[seat]["fuel"]
    burnt, others = table.burnt(plants), table.demand_without(seat)
    prices = {fuel: price_in(table, fuel, 0.4, others[fuel] + burnt[fuel]) for plant in plants for fuel in plant.fuels}
    costs = {plant: plant.burns * min([prices[f] for f in plant.fuels]) if plant.burns else 0 for plant in plants}
    runs = [(cost, plant.powers) for plant, cost in costs.items()]
    runs.sort(key=lambda run: run[0] / run[1])
    ladder, power, fuel = [], 0, 0.0
    for cost, powers in runs:
        power, fuel = power + powers, fuel + cost
        ladder.append((power, fuel))
    sizes = [0] * (board.max_plants - len(plants)) + sorted([plant.powers for plant in plants])
    once = power - sizes[0] + max(sizes[0], UPGRADE_POWERS)
    twice = once - sizes[1] + max(sizes[1], UPGRADE_POWERS)
    large = sum([cost * min(1, (powers - 3) / 2) for cost, powers in runs if powers > 3])
    stored = sum([min(held[f], 2 * burnt[f]) * price for f, price in prices.items()])
    resupply = table.view["resupply"]
    of_plants = [
        len(plants),
        power,
        *[sum([size - least for size in sizes if size > least]) for least in (2, 3, 4, 5)],
        sizes[0],
        sizes[-1],
        max([plant.number for plant in plants], default=0),
        fuel - large,
        large,
        sum(burnt.values()),
        sum([plant.burns for plant in plants if plant.powers > 4]),
        sum([burnt[f] * max(0, others[f] + burnt[f] - resupply[f]) for f in prices]),
        len([plant for plant in plants if len(plant.fuels) > 1]),
        stored,
        *[min(power - owned, more) for more in (1, 3, 5)],
        max(0, power - board.end_at + 3),
        max(0, power - board.end_at),
        min(once, board.end_at),
        min(twice, board.end_at),
    ]
    bills, income = table.bills(seat), board.income
    known = min(4, len(bills) - 1)
    each = bills[known] / known if known else 40

    def of_cash(money: float) -> list[float]:
        means = owned + (money + stored - fuel) / each  # in cities
        cities = max(owned, min(power, means))
        profit = max([income(min(cities, powers)) - cost for powers, cost in ladder] or [10])
        soon = means + profit / each
        upgraded = soon - UPGRADE_PRICE / each
        pay = income(max(owned, min(power, soon))) - fuel
        later = upgraded + (pay + 10) / each
        kept = _soft_min(power, soon)
        return [
            money,
            profit,
            max(0, means - max(owned, power)) * each,
            pay,
            kept,
            max(kept, _soft_min(once, upgraded)),
            max(_soft_min(once, later), _soft_min(twice, later - UPGRADE_PRICE / each)),
        ]

    return Books(costs, of_plants, of_cash)


def blend(rounds_left: float) -> dict[int, float]:
    """How much the rates of each stage count."""
    left = max(STAGES[0], min(STAGES[-1], rounds_left))
    upper = next(index for index in range(1, len(STAGES)) if STAGES[index] >= left)
    part = (left - STAGES[upper - 1]) / (STAGES[upper] - STAGES[upper - 1])
    return {upper - 1: 1 - part, upper: part}


def rates(rounds_left: float) -> dict[str, float]:
    """By entry, the cities of lead at the end that one unit of it is worth."""
    (lower, one), (upper, other) = blend(rounds_left).items()
    return {name: one * staged[lower] + other * staged[upper] for name, staged in _rates().items()}


@cache
def _rates() -> dict[str, list[float]]:
    rates: dict[str, list[float]] = json.loads(RATES.read_text("utf-8"))
    return rates


def _soft_min(one: float, other: float) -> float:
    return (one + other - math.hypot(one - other, 1.5)) / 2
