"""Bureaucracy (7.1 to 7.3): running plants, income and the resupply."""

# mypyc: compile

from mypy_extensions import i64

from kilowatt.core.moves import Move
from kilowatt.powergrid import market, trust
from kilowatt.powergrid.fuel import supply
from kilowatt.powergrid.notation import RUN
from kilowatt.powergrid.plants import FUELS, HYBRID, NO_FUEL, Plant
from kilowatt.powergrid.position import NEXT_ROUND, POWER, Position
from kilowatt.powergrid.setting import Setting


def begin(state: Position) -> None:
    state.phase = POWER
    state.turn = 0
    state.ask(state.order[0], RUN)


def can_run(state: Position, plant: Plant, second: i64) -> bool:
    player = state.mover()
    return state.ran & plant.bit == 0 and player.owns(plant) and player.can_burn(plant, second)


def moves(state: Position) -> list[Move]:
    book = state.setting.book
    found: list[Move] = []
    for plant in state.mover().plants:
        for second, move in enumerate(book.runs[plant.number]):
            if can_run(state, plant, second):
                found.append(move)
    found.append(book.passing)
    return found


def run(state: Position, plant: Plant, second: i64) -> None:
    """Run a plant: a hybrid on `second` tokens of its second fuel and the rest of its first."""
    held = state.mover().fuel
    if plant.fuel == HYBRID:
        held[state.setting.first_fuel] -= plant.burns - second
        held[state.setting.second_fuel] -= second
    elif plant.fuel != NO_FUEL:
        held[plant.fuel] -= plant.burns
    state.ran |= plant.bit
    state.powering += plant.powers
    if state.log is not None:
        state.tell("ran", seat=state.to_move, plant=plant.number, powers=plant.powers)


def income(setting: Setting, powered: i64) -> i64:
    most: i64 = len(setting.income) - 1
    return setting.income[min(powered, most)]


def end_turn(state: Position) -> None:
    player = state.mover()
    cities: i64 = len(player.cities)
    powered = state.powering if state.powering < cities else cities
    player.money += income(state.setting, powered)
    if state.log is not None:
        state.tell("paid", seat=state.to_move, powered=powered, income=income(state.setting, powered))
    state.powering = 0
    if state.turn + 1 < state.seats:
        state.turn += 1
        state.to_move = state.order[state.turn]
        return
    state.turn = state.seats
    trust.burn_fuel(state)
    _resupply(state)
    market.renew(state)
    state.then = NEXT_ROUND


def resupply_rate(state: Position, fuel: i64) -> i64:
    """What the table gives in this step, if the supply has that much."""
    if state.phased_out and fuel == state.setting.phase_out_fuel:
        return 0
    rate: i64 = state.setting.resupply[fuel][state.step - 1]
    return rate


def resupply_of(state: Position, fuel: i64) -> i64:
    return min(resupply_rate(state, fuel), supply(state, fuel))


def _resupply(state: Position) -> None:
    if state.log is not None:
        state.tell("resupplied", tokens=state.setting.by_fuel([resupply_of(state, fuel) for fuel in range(FUELS)]))
    for fuel in range(FUELS):
        state.fuel_market[fuel] += resupply_of(state, fuel)
