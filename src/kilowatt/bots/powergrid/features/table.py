"""The features that all seats share. Each function adds those in the list above it."""

# mypyc: compile

from typing import Final

from mypy_extensions import i64

from kilowatt.bots.powergrid.bidding import upkeep_of
from kilowatt.bots.powergrid.outlook import Outlook, stock_of
from kilowatt.powergrid import building, deck, fuel, market
from kilowatt.powergrid.plants import FUELS, Plant, count
from kilowatt.powergrid.player import Player
from kilowatt.powergrid.position import Position
from kilowatt.powergrid.setting import SHUT, SLOTS, slot_of
from kilowatt.powergrid.setup import NEVER

PLANTS_SEEN: Final = 6  # of the market


def row_of(outlook: Outlook) -> list[int]:
    row: list[int] = []
    _add_rules(row, outlook.state)
    _add_progress(row, outlook)
    _add_room(row, outlook.state)
    _add_plant_market(row, outlook)
    _add_deck(row, outlook.state)
    _add_fuel_market(row, outlook)
    return row


def each(count: int, kind: str, names: str) -> list[str]:
    return [f"{kind}_{number}_{name}" for number in range(1, count + 1) for name in names.split()]


# The special rules that change what a position is worth, beyond what prices and stocks show
_CODES: Final = [
    "discount",
    "first_game",
    "late_order",
    "mines",
    "north_market",
    "one_token",
    "outage",
    "outgrown_plants",
    "price_cap",
    "reserve",
    "restock",
    "second_network",
    "trust",
    "two_passes",
]
_RULES: Final = ["seats", "end_at", "max_plants", *[f"rule_{code}" for code in _CODES]]


def _add_rules(row: list[int], state: Position) -> None:
    setting = state.setting
    row += [state.seats, setting.end_at, setting.max_plants]
    for code in _CODES:
        row.append(0 if setting.rule(code) is None else 1)


_PROGRESS: Final = ["step_2", "step_3", "rounds_left", "may_end", "cities_to_end", "cities_to_step_2"]


def _add_progress(row: list[int], outlook: Outlook) -> None:
    state = outlook.state
    setting = state.setting
    row += [int(state.step > 1), int(state.step > 2), min(outlook.rounds_100, 800) // 10, outlook.ending // 10]
    row.append(setting.end_at - state.most_cities)
    row.append(0 if setting.step2_at == NEVER else max(0, setting.step2_at - state.most_cities))


_ROOM: Final = ["open_cities", "slots_now", "slots_ever"]


def _add_room(row: list[int], state: Position) -> None:
    """The slots are for each seat."""
    last = building.slots_in(state, 3)
    now: i64 = 0
    ever: i64 = 0
    for city in range(state.setting.network.size):
        for slot in range(slot_of(city, state.houses[city]), slot_of(city, SLOTS)):
            if state.slots[slot] != SHUT:
                now += 1
            if last[slot] != SHUT:
                ever += 1
    row += [min(len(state.vacancies), 30), min(2 * now // state.seats, 30), ever // state.seats]


_PLANT_MARKET: Final = ["on_sale", *each(PLANTS_SEEN, "plant", "number powers upkeep"), "largest_plant"]


def _add_plant_market(row: list[int], outlook: Outlook) -> None:
    state = outlook.state
    size: i64 = len(state.market)
    row.append(market.on_sale(state))
    for place in range(i64(PLANTS_SEEN)):
        plant = state.market[place] if place < size else state.setting.by_number[0]
        row += [plant.number, plant.powers, upkeep(outlook, state.players[0], plant)]
    largest: i64 = 0
    for plant in state.market:
        largest = max(largest, plant.powers)
    row.append(largest)


def upkeep(outlook: Outlook, player: Player, plant: Plant) -> i64:
    return min(upkeep_of(outlook, player, plant, 0) // 100, 40)


_DECK: Final = [
    "cards_to_step_3",
    "last_cards_to_step_3",
    "cards",
    "draws_that_stay_off_sale",
    "draws_of_5_cities",
    "draws_of_6_cities",
    "mean_draw",
    "buried",
    "buried_of_6_cities",
]


def _add_deck(row: list[int], state: Position) -> None:
    """Of the cards that can come next, the parts are in twentieths."""
    size = deck.size(state)
    on_sale = market.on_sale(state)
    cards = deck.candidates(state)
    higher = cards >> state.market[on_sale].number if on_sale < len(state.market) else 0
    five: i64 = 0
    six: i64 = 0
    numbers: i64 = 0
    buried: i64 = 0
    for plant in state.setting.plants:
        if cards & plant.bit != 0:
            numbers += plant.number
            five += 1 if plant.powers >= 5 else 0
            six += 1 if plant.powers >= 6 else 0
        if state.buried & plant.bit != 0 and plant.powers >= 6:
            buried += 1
    possible = max(1, count(cards))
    row += [size if state.step < 3 else 0, min(size, 8) if state.step < 3 else -1, min(size, 6)]
    row += [20 * count(higher) // possible, 20 * five // possible, 20 * six // possible, numbers // possible]
    row += [count(state.buried), buried]


_FUEL_MARKET: Final = each(FUELS, "fuel", "price stock excess supply")


def _add_fuel_market(row: list[int], outlook: Outlook) -> None:
    state = outlook.state
    for kind in range(i64(FUELS)):
        row.append(min(outlook.token_worth(state.players[0], kind, outlook.demand_100(kind) // 2) // 100, 25))
        row += [stock_of(state, kind), outlook.excess_100(kind) // 100, min(fuel.supply(state, kind), 8)]


NAMES: Final[list[str]] = _RULES + _PROGRESS + _ROOM + _PLANT_MARKET + _DECK + _FUEL_MARKET
