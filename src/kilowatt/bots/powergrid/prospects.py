"""A small network that reads each seat's chance of winning from the table at the start of a round.

It scores every player from the same features, and the scores become chances by softmax. benchmarks/fit.py fits it.
"""

# mypyc: compile

import math
from typing import Final, final

from mypy_extensions import i64

from kilowatt.bots.powergrid.bidding import upkeep_of
from kilowatt.bots.powergrid.expansion import Expansion, affordable
from kilowatt.bots.powergrid.outlook import Outlook, fuel_bill, place_of
from kilowatt.powergrid import deck, market
from kilowatt.powergrid.plants import FUELS, Plant
from kilowatt.powergrid.player import Player
from kilowatt.powergrid.position import Position

DEAR_CITY: Final = 40  # stands in for the price of a city where none is open


@final
class Network:
    """One hidden layer. A unit is its weight in the score, its bias, and a weight for each feature."""

    def __init__(self, units: list[list[float]]) -> None:
        self.units: Final = units

    def chances(self, outlook: Outlook) -> list[float]:
        return softmax([self.score(row) for row in features(outlook)])

    def score(self, row: list[int]) -> float:
        score = 0.0
        size: i64 = len(row)
        values = [float(value) for value in row]
        for unit in self.units:
            total = unit[1]
            for index in range(size):
                total += unit[index + 2] * values[index]
            if total > 0.0:
                score += unit[0] * total
        return score


def softmax(scores: list[float]) -> list[float]:
    highest = max(scores)
    weights = [math.exp(score - highest) for score in scores]
    total = math.fsum(weights)
    return [weight / total for weight in weights]


def closeness(state: Position) -> list[float]:
    """A softer share of the win in a finished game, by seat: those who came close get a part."""
    return softmax([_standing(player) for player in state.players])


def _standing(player: Player) -> float:
    """Cities powered, with money as a part of one more."""
    money = float(int(player.money))
    return int(player.most_powered()) + money / (money + 30.0)


def features(outlook: Outlook) -> list[list[int]]:
    """A row for each seat: the table's figures, then the player's."""
    state = outlook.state
    outlook.look()
    on_sale = [int(state.market[place].powers) for place in range(market.on_sale(state))]
    table: list[int] = [
        state.seats,
        min(outlook.rounds_100, 800) // 10,
        outlook.ending // 10,
        state.setting.end_at - state.most_cities,
        state.step,
        max(0, state.setting.step2_at - state.most_cities),
        deck.size(state) if state.step < 3 else 0,
        max(on_sale) if on_sale else 0,
        sum(on_sale),
    ]
    return [table + _plants(outlook, state.players[seat]) + _purse(outlook, seat) for seat in range(state.seats)]


def _plants(outlook: Outlook, player: Player) -> list[int]:
    powers = sorted([0, 0, 0] + [int(plant.powers) for plant in player.plants])
    upkeep: i64 = 0
    lasting_upkeep: i64 = 0
    for plant in player.plants:
        cost = upkeep_of(outlook, player, plant, 0) // 100
        upkeep += cost
        lasting_upkeep += cost if _lasts(plant) else 0
    return [
        powers[-1],
        powers[-2],
        powers[-3],
        player.setting.end_at - player.capacity(),
        len([plant for plant in player.plants if _lasts(plant)]),
        len(player.plants),
        min(upkeep, 80),
        min(lasting_upkeep, 80),
        _stock_worth(outlook, player),
        fuel_bill(outlook.state, player),
    ]


def _lasts(plant: Plant) -> bool:
    return plant.powers >= 5


def _stock_worth(outlook: Outlook, player: Player) -> i64:
    worth: i64 = 0
    for kind in range(FUELS):
        held: i64 = player.fuel[kind]
        if held > 0:
            worth += held * outlook.token_worth(player, kind, outlook.demand_100(kind) // 2)
    return worth // 100


def _purse(outlook: Outlook, seat: i64) -> list[int]:
    state = outlook.state
    player = state.players[seat]
    expansion = Expansion(state, player, outlook.style)
    expansion.extend(10 * DEAR_CITY, 6)
    bills = expansion.bills
    while len(bills) <= 6:
        bills.append(bills[-1] + DEAR_CITY)
    cities: i64 = len(player.cities)
    in_reach = cities + affordable(bills, player.money - fuel_bill(state, player))
    return [
        min(player.money, 300),
        state.setting.end_at - cities,
        state.setting.end_at - in_reach,
        state.setting.end_at - min(in_reach, player.capacity()),
        bills[2],
        bills[4],
        bills[6],
        10 * place_of(state, seat) // (state.seats - 1),
    ]
