"""When the strangers for training expect the game to end, and what fuel will cost until then."""

import math
from functools import lru_cache

from training.strangers.table import Table

CITY_PRICE = 25
CAPACITY_PRICE = 13
"""For each city more that a seat's plants must power."""
TOKEN_PRICE = 4
SOLD_OUT = 14
"""The price put on a token that is not there."""


@lru_cache(maxsize=1)
def rounds_left(table: Table) -> float:
    """The incomes that the fastest seat still needs, to build and power the last city. Below 0, it has money over."""
    board, view = table.board, table.view
    strongest = max([player["capacity"] for player in table.players])
    rounds = []
    for seat, player in enumerate(table.players):
        cities, buying = table.cities[seat], view["phase"] == "auction" and seat in view["in_phase"]
        lacking = max(0, board.end_at - cities)
        bills = table.bills(seat) if lacking <= 7 else [0]
        known = min(lacking, len(bills) - 1)
        burnt = sum([plant.burns for plant in table.plants[seat]])
        short = max(0, min(board.end_at, strongest + (3 if lacking > 3 else buying)) - player["capacity"])
        need = bills[known] * 1.08 + CITY_PRICE * (lacking - known) - table.money(seat)
        if view["phase"] != "build":
            need += TOKEN_PRICE * max(0, burnt - sum(player["fuel"].values()))
        if need < 0 and player["capacity"] == strongest:
            rounds.append(need / 100)  # it can end the game with the plants that it has
        if short:
            need += 15 + CAPACITY_PRICE * short
        powered = min(cities + 2, player["capacity"] + 1 + buying)
        profit = board.income(powered + max(0, lacking - 5) / 3.5) - TOKEN_PRICE * burnt * 0.8
        rounds.append(max(need / max(20, profit), short / 3 - buying - 0.3 if short else -1) if lacking else -1)
    return min(rounds)


@lru_cache(maxsize=1)
def end_chances(table: Table) -> tuple[float, float, float]:
    """That the game is over after this round, after the next, and after the one after that."""
    left = min(9, rounds_left(table)) - 0.03
    now, soon, then = (1 / (1 + math.exp((left - ahead) / (0.09 + 0.08 * ahead))) for ahead in range(3))
    return now, soon, then


def between(table: Table, early: float, late: float) -> float:
    return late + (early - late) * max(0, min(1, rounds_left(table) / 6))


def price_in(table: Table, fuel: str, rounds: float, burnt: int) -> float:
    """What a token will cost after so many rounds of burning so much, when half of that round's buyers are served."""
    row = table.board.components["fuel_prices"][fuel]
    stock = table.view["fuel_market"][fuel] + rounds * (table.view["resupply"][fuel] - burnt) - burnt / 2
    return row[-min(len(row), int(stock))] if stock >= 1 else min(SOLD_OUT, row[-1]) + 1 - stock / 2
