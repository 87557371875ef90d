"""The building phase (5.2 and 5.3)."""

# mypyc: compile

from typing import Final

from mypy_extensions import i64

from kilowatt.core.moves import Move
from kilowatt.powergrid.network import NO_PATH
from kilowatt.powergrid.notation import BUILD
from kilowatt.powergrid.player import Player
from kilowatt.powergrid.position import AFTER_BUILDING, BUILDING, Position, Vacancy
from kilowatt.powergrid.setting import NONE, SHUT, SLOTS, slot_of

CLOSED: Final = -1  # as a price


def begin(state: Position) -> None:
    state.phase = BUILDING
    state.acted = 0
    state.turn = state.seats - 1
    go_on(state)


def go_on(state: Position) -> None:
    state.ask(state.order[state.turn], BUILD)


def open_slots(state: Position) -> None:
    """Lay the slots out anew, after the step or something that a rule's `shuts` depends on has changed."""
    state.slots = slots_in(state, state.step)
    state.vacancies = []
    for city in range(state.setting.network.size):
        if slot_price(state, city) != CLOSED:
            state.vacancies.append(Vacancy(city, slot_price(state, city)))


def slots_in(state: Position, step: i64) -> bytes:
    """The setting's table for a step, less the cities that a rule has shut."""
    table = state.setting.slots[step - 1]
    for rule in state.setting.hooks.shuts:
        table = bytes([SHUT if rule.shuts(state, place // (SLOTS + 1)) else cost for place, cost in enumerate(table)])
    return table


def slot_price(state: Position, city: i64) -> i64:
    """The city's next open slot, or CLOSED."""
    slot: i64 = state.slots[slot_of(city, state.houses[city])]
    if slot == SHUT:
        return CLOSED
    return slot


def price(state: Position, player: Player, city: i64) -> i64:
    """The cheapest free slot and the cheapest path to it, or CLOSED if the city has no open slot for the player."""
    slot = slot_price(state, city)
    toll = player.reach[city].toll
    if slot == CLOSED or toll == NO_PATH:
        return CLOSED
    return slot + toll


def houses_left(player: Player) -> i64:
    cities: i64 = len(player.cities)
    return player.setting.most_cities - cities


def limit(state: Position, player: Player) -> i64:
    """How many more cities the player may `build` in now, whatever they cost."""
    most = houses_left(player)
    for rule in state.setting.hooks.build_limit:
        most = rule.build_limit(state, player, most)
    return most


def can_build(state: Position, city: i64) -> bool:
    player = state.mover()
    cost = price(state, player, city)
    return cost != CLOSED and cost <= player.money and limit(state, player) > 0


def moves(state: Position) -> list[Move]:
    notation = state.setting.notation
    player = state.mover()
    found: list[Move] = []
    if limit(state, player) > 0:
        for vacancy in state.vacancies:
            cost = price(state, player, vacancy.city)
            if cost != CLOSED and cost <= player.money:
                found.append(notation.builds[vacancy.city])
    found.append(notation.passing)
    return found


def build(state: Position, city: i64) -> None:
    player = state.mover()
    cost = price(state, player, city)
    if state.log is not None:
        route = state.setting.network.route(player.cities, city)
        state.tell("built", seat=state.to_move, city=route[-1], price=cost, route=route)
    buy_house(state, city, cost)


def buy_house(state: Position, city: i64, cost: i64) -> None:
    state.mover().money -= cost
    state.acted |= 1 << state.to_move
    put_house(state, state.to_move, city)
    for rule in state.setting.hooks.built:
        rule.built(state, city)


def put_house(state: Position, seat: i64, city: i64) -> None:
    player = state.players[seat]
    take_slot(state, player, seat, city)
    if len(player.cities) > state.most_cities:
        state.most_cities = len(player.cities)


def take_slot(state: Position, owner: Player, holder: i64, city: i64) -> None:
    owner.add_city(city)
    houses: i64 = state.houses[city]
    state.holders[SLOTS * city + houses] = holder
    state.houses[city] = houses + 1
    vacancies = state.vacancies
    for place in range(i64(len(vacancies))):
        if vacancies[place].city == city:
            if slot_price(state, city) == CLOSED:
                vacancies.pop(place)
            else:
                vacancies[place] = Vacancy(city, slot_price(state, city))
            return


def remove_house(state: Position, owner: Player, holder: int, city: int) -> None:
    """The city's later houses move up."""
    kept = [other for other in owner.cities if other != city]
    owner.cities, owner.reach = [], state.setting.first_reach
    for other in kept:
        owner.add_city(other)
    others = [other for other in state.holders[SLOTS * city : SLOTS * (city + 1)] if other != holder]
    state.holders[SLOTS * city : SLOTS * (city + 1)] = [*others, NONE]
    state.houses[city] -= 1
    state.most_cities = max([len(player.cities) for player in state.players])
    open_slots(state)


def has_last_slot(state: Position, city: i64) -> bool:
    """Whether a slot is free in the last step. The Trust need not wait for that."""
    return slots_in(state, 3)[slot_of(city, state.houses[city])] != SHUT


def slot_paid(state: Position, seat: int, city: int) -> int:
    """The price of the slot on which a seat's house stands."""
    place = state.holders[SLOTS * city : SLOTS * (city + 1)].index(seat)
    return state.setting.slots[-1][slot_of(city, place)]


def end_turn(state: Position) -> None:
    if state.log is not None and state.acted >> state.to_move & 1 == 0:
        state.tell("built_nothing", seat=state.to_move)
    if state.turn == 0:
        state.then = AFTER_BUILDING
    else:
        state.turn -= 1
        go_on(state)
