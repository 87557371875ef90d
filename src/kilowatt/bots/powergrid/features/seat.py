"""The features of one seat. Each function adds those in the list above it."""

# mypyc: compile

from typing import Final

from mypy_extensions import i64

from kilowatt.bots.powergrid.bidding import Appraisal
from kilowatt.bots.powergrid.expansion import affordable
from kilowatt.bots.powergrid.features.supplies import Supplies, capacity_with, margin_of
from kilowatt.bots.powergrid.features.table import each, upkeep
from kilowatt.bots.powergrid.mines import mines_worth
from kilowatt.bots.powergrid.outlook import Outlook, byte, demand_before, demand_of, fuel_bill, place_of
from kilowatt.powergrid import auction, building, market
from kilowatt.powergrid.bureaucracy import income
from kilowatt.powergrid.plants import FUELS, HYBRID, NO_FUEL, Plant
from kilowatt.powergrid.player import Player
from kilowatt.powergrid.position import Position
from kilowatt.powergrid.setting import SHUT, slot_of

CITIES_SEEN: Final = 8  # of a player's next
DEAR_CITY: Final = 45  # stands in for the price of a city where none is open
NEAR: Final = 12  # link costs
WITHIN_REACH: Final = 25

_STANDING: Final = ["place", "is_first", "is_last", "money", "mines"]


def row_of(outlook: Outlook, seat: i64) -> list[int]:
    state = outlook.state
    player = state.players[seat]
    bills = outlook.bills(seat).copy()
    while len(bills) <= CITIES_SEEN:
        bills.append(bills[-1] + DEAR_CITY)
    cash = min(player.money, 400) - fuel_bill(state, player)
    place = place_of(state, seat)
    supplies = Supplies(outlook, seat)
    row: list[int] = [10 * place // (state.seats - 1), int(place == 0), int(place == state.seats - 1)]
    row += [min(player.money, 300), min(mines_worth(outlook, player, player.idle) // 100, 300)]
    _add_plants(row, outlook, player)
    _add_fuel(row, outlook, seat)
    _add_supplies(row, player, supplies)
    _add_cities(row, state, player, bills, cash)
    _add_room(row, state, player)
    _add_upgrades(row, outlook, seat, bills, cash, supplies)
    return row


_PLANTS: Final = [*each(3, "plant", "powers upkeep"), "free_places", "capacity_lacking", "highest_plant", "hybrid_burn"]


def _add_plants(row: list[int], outlook: Outlook, player: Player) -> None:
    """The three largest come first."""
    first: i64 = 0
    second: i64 = 0
    third: i64 = 0
    for plant in player.plants:
        mark = plant.powers << 8 | upkeep(outlook, player, plant)
        third = max(third, min(second, mark))
        second = max(second, min(first, mark))
        first = max(first, mark)
    row += [first >> 8, first & 255, second >> 8, second & 255, third >> 8, third & 255]
    row += [player.setting.max_plants - len(player.plants), player.setting.end_at - player.capacity()]
    row += [player.highest_plant(), byte(player.needs, HYBRID)]


_FUEL: Final = [*each(FUELS, "fuel", "burnt held"), "fuel_worth", "fuel_bill"]


def _add_fuel(row: list[int], outlook: Outlook, seat: i64) -> None:
    player = outlook.state.players[seat]
    demand = demand_of(player)
    earlier = demand_before(outlook.state, seat)
    stock: i64 = 0
    bill: i64 = 0
    for kind in range(i64(FUELS)):
        held = player.held(kind)
        missing = byte(demand, kind) - 2 * held  # in half tokens, like demand
        if held > 0:
            stock += held * outlook.token_worth(player, kind, outlook.demand_100(kind) // 2)
        if missing > 0:
            bill += missing * outlook.token_worth(player, kind, 50 * byte(earlier, kind) + 25 * missing)
        row += [byte(demand, kind), held]
    row += [min(stock // 100, 120), min(bill // 200, 120)]


_SUPPLIES: Final = [
    "unfuelled_now",
    "unfuelled_likely",
    "unfuelled_at_worst",
    "unfuelled_next_round",
    "fuel_margin_likely",
    "fuel_margin_at_worst",
    "fuel_margin_next_round",
]


def _add_supplies(row: list[int], player: Player, supplies: Supplies) -> None:
    """The capacity that would stand idle, and how near it comes to that."""
    capacity = player.capacity()
    row += [capacity - capacity_with(player, 0), capacity - capacity_with(player, supplies.likely)]
    row += [capacity - capacity_with(player, supplies.worst), capacity - capacity_with(player, supplies.next_round)]
    row += [margin_of(player, supplies.likely), margin_of(player, supplies.worst)]
    row.append(margin_of(player, supplies.next_round))


_CITIES: Final = [
    "cities_lacking",
    "lacking_after_building",
    "unpowered_after_building",
    "income",
    "lacking_after_two_rounds",
    *[f"bill_for_{cities}" for cities in (1, 2, 3, 4, 6, 8)],
    "cash_after_ending",
    "cash_after_filling_capacity",
]


def _add_cities(row: list[int], state: Position, player: Player, bills: list[i64], cash: i64) -> None:
    """Cities are counted back from the number that ends the game."""
    cities: i64 = len(player.cities)
    capacity = player.capacity()
    end_at = state.setting.end_at
    in_reach = cities + affordable(bills, cash)
    powered = min(in_reach, capacity)
    earned = income(state.setting, powered)
    row += [end_at - cities, end_at - in_reach, end_at - powered, earned]
    row += [end_at - cities - affordable(bills, cash + earned)]
    row += [bills[1], bills[2], bills[3], bills[4], bills[6], bills[8]]
    row += [_left_after(bills, cash, end_at - cities), _left_after(bills, cash, capacity - cities)]


def _left_after(bills: list[i64], cash: i64, cities: i64) -> i64:
    """The cash that so many more cities would leave. Far from 0, the amount no longer matters."""
    bill: i64 = bills[max(0, min(cities, CITIES_SEEN))]
    return max(-100, min(100, cash - bill - DEAR_CITY * max(0, cities - CITIES_SEEN)))


_ROOM: Final = ["room_next_door", "room_now", "room_next_step", "room_ever"]


def _add_room(row: list[int], state: Position, player: Player) -> None:
    """How near the cities are that are open now, open with the next step, and not yet full."""
    near: i64 = 0
    now: i64 = 0
    next_step: i64 = 0
    ever: i64 = 0
    soon = building.slots_in(state, min(3, state.step + 1))
    last = building.slots_in(state, 3)
    for city in range(state.setting.network.size):
        links = player.reach[city].toll
        if links < WITHIN_REACH:
            slot = slot_of(city, state.houses[city])
            if last[slot] != SHUT:
                ever += WITHIN_REACH - links
            if soon[slot] != SHUT:
                near += max(0, NEAR - links)
                next_step += WITHIN_REACH - links
            if state.slots[slot] != SHUT:
                now += WITHIN_REACH - links
    row += [min(near, 100), min(now, 300), min(next_step, 300), min(ever, 300)]


_UPGRADES: Final = [
    "best_gain",
    "second_best_gain",
    "unpowered_with_a_plant",
    "cash_with_that_plant",
    "capacity_lacking_with_a_plant",
]


def _add_upgrades(row: list[int], outlook: Outlook, seat: i64, bills: list[i64], cash: i64, supplies: Supplies) -> None:
    """What the plants on sale are worth to the seat, and the most that it could power this round with one of them."""
    state = outlook.state
    appraisal = Appraisal(outlook, seat)
    best: i64 = -2000
    second: i64 = -2000
    powered: i64 = 0
    left: i64 = -100
    largest = appraisal.player.capacity()
    for place in range(market.on_sale(state)):
        plant = state.market[place]
        gain = appraisal.gain(plant)
        second = max(second, min(best, gain))
        best = max(best, gain)
        if _can_be_fuelled(appraisal, plant, supplies.likely):
            capacity = appraisal.capacity + (plant.powers or appraisal.weakest.powers)
            largest = max(largest, capacity)
            rest = cash - auction.minimum(state, plant.number)
            cities = min(capacity, appraisal.cities + affordable(bills, rest))
            if cities > powered:
                powered = cities
                left = _left_after(bills, rest, cities - appraisal.cities)
    end_at = state.setting.end_at
    row += [min(best // 100, 200), min(second // 100, 200), end_at - powered, left, end_at - largest]


def _can_be_fuelled(appraisal: Appraisal, plant: Plant, on_offer: i64) -> bool:
    """Beside the plants that the seat would keep."""
    player = appraisal.player
    tokens = player.tokens + on_offer
    if plant.fuel == HYBRID:
        return byte(tokens, player.setting.first_fuel) + byte(tokens, player.setting.second_fuel) >= plant.burns
    return plant.fuel == NO_FUEL or byte(tokens, plant.fuel) >= byte(appraisal.needs, plant.fuel) + plant.burns


NAMES: Final[list[str]] = _STANDING + _PLANTS + _FUEL + _SUPPLIES + _CITIES + _ROOM + _UPGRADES
