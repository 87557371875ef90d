"""The `start` option: a position at the beginning of a phase. It need not be reachable, but it must fit the box."""

from kilowatt.core import checks
from kilowatt.core.protocol import Json
from kilowatt.core.spelling import Names, quote
from kilowatt.powergrid import building, deck, fuel, rounds
from kilowatt.powergrid.plants import Plant, numbers, numbers_in
from kilowatt.powergrid.position import (
    BEGIN_AUCTION,
    BEGIN_BUILDING,
    BEGIN_FUEL,
    BEGIN_POWER,
    GONE,
    PHASES,
    POWER,
    Position,
)
from kilowatt.powergrid.setting import LAST_ROUND

MOST_MONEY = 9999

_BEGINNINGS = {"auction": BEGIN_AUCTION, "fuel": BEGIN_FUEL, "build": BEGIN_BUILDING, "power": BEGIN_POWER}
_DERIVED = ["name", "capacity", "ran", "room", "fuel_prices", "building_costs"]  # a view's, and passed over here


def read(value: object) -> Json:
    """The position's shape, which the other options depend on."""
    required = ["round", "step", "phase", "market", "fuel_market", "players"]
    start: Json = checks.fields(value, "start", required, ["order", "deck", "buried"])
    start["players"] = [
        checks.fields(player, "a player in start", ["money"], ["plants", "fuel", "cities", *_DERIVED])
        for player in checks.listed(start["players"], "the players in start")
    ]
    for player in start["players"]:
        player["cities"] = checks.listed(player.get("cities", []), "a player's cities")
    return start


def arrange(state: Position, start: Json) -> None:
    """Lay out a position that `read` gave on an empty table, and begin its phase."""
    if state.trust is not None:
        raise ValueError("start is not offered against the Trust")
    if len(start["players"]) != state.seats:
        raise ValueError(f"start has {len(start['players'])} players, but the game has {state.seats}")
    phase = Names(_BEGINNINGS).require(start["phase"], "phase in start:")
    state.round = checks.whole(start["round"], "the round in start", 1, LAST_ROUND)
    state.step = checks.whole(start["step"], "the step in start", 1, 3)
    if state.setting.first_game and state.step > 1:
        raise ValueError("a first game stays in Step 1")
    state.step2_changed = state.step > 1
    if state.step == 3:
        state.step3_card, state.reshuffled = GONE, True
    _deal_plants(state, start)
    for seat, player in enumerate(start["players"]):
        state.players[seat].money = checks.whole(player["money"], f"seat {seat}'s money", 0, MOST_MONEY)
        _put_houses(state, seat, player["cities"])
    _share_fuel(state, start)
    state.start = _written(state, phase)
    state.phase = PHASES.index(phase)
    state.turn = 0 if state.phase == POWER else state.seats - 1
    state.back_due = deck.shows_backs(state)
    state.then = _BEGINNINGS[phase]
    rounds.advance(state)


def _deal_plants(state: Position, start: Json) -> None:
    setting = state.setting
    box = {plant.number: plant for plant in setting.plants}

    def take(value: object, what: str) -> list[Plant]:
        plants = []
        for given in checks.listed(value, what):
            number = checks.whole(given, f"a plant in {what}", 0, MOST_MONEY)
            if number not in numbers(setting.plants):
                raise ValueError(f"unknown plant {number} in {what}")
            if number not in box:
                raise ValueError(f"plant {number} is in start twice")
            plants.append(box.pop(number))
        return sorted(plants, key=lambda plant: plant.number)

    state.market = take(start["market"], "the market")
    for seat, player in enumerate(start["players"]):
        plants = take(player.get("plants", []), f"seat {seat}'s plants")
        if len(plants) > setting.max_plants:
            raise ValueError(f"seat {seat} has too many plants: {len(plants)}, and the limit is {setting.max_plants}")
        for plant in plants:
            state.players[seat].add_plant(plant)
            state.phased_out |= plant.number == setting.phase_out_plant
    state.buried = sum(plant.bit for plant in take(start.get("buried", []), "buried"))
    cards = sum(plant.bit for plant in take(start.get("deck", list(box)), "the deck"))
    if state.step == 3:  # what was buried is in the deck by now
        cards, state.buried = cards | state.buried, 0
    deck.stack(state, cards)


def _put_houses(state: Position, seat: int, cities: list[object]) -> None:
    setting = state.setting
    if len(cities) > setting.most_cities:
        raise ValueError(f"seat {seat} has too many cities: {len(cities)}, and the limit is {setting.most_cities}")
    for given in cities:
        if isinstance(given, str) and setting.elsewhere.find(given):
            raise ValueError(f"the city {quote(given)} lies outside the regions in play")
        name = Names(setting.network.names).require(given, "city")
        city = setting.network.index[name]
        if city in state.players[seat].cities:
            raise ValueError(f"seat {seat} has {name} twice")
        if state.houses[city] >= state.step:
            raise ValueError(f"{name} is overfull: a city holds {state.step} in Step {state.step}")
        building.put_house(state, seat, city)


def _share_fuel(state: Position, start: Json) -> None:
    setting = state.setting

    def counts(given: dict[str, object], what: str) -> list[int]:
        limits = zip(setting.fuels, setting.tokens, strict=True)
        return [checks.whole(given.get(name, 0), f"the {name} {what}", 0, most) for name, most in limits]

    state.fuel_market = counts(checks.fields(start["fuel_market"], "fuel_market", setting.fuels), "on the market")
    for seat, player in enumerate(state.players):
        held = checks.fields(start["players"][seat].get("fuel", {}), f"seat {seat}'s fuel", optional=setting.fuels)
        player.fuel = counts(held, f"of seat {seat}")
        for kind, name in enumerate(setting.fuels):
            if player.room(kind) < 0 and player.excess(kind) > 0:
                raise ValueError(f"the {name} of seat {seat} does not fit on its plants")
    for kind, name in enumerate(setting.fuels):
        if (missing := -fuel.supply(state, kind)) > 0:
            tokens = setting.tokens[kind]
            raise ValueError(f"start has too many {name} tokens: {tokens + missing}, and the game has {tokens}")


def _written(state: Position, phase: str) -> Json:
    """The position in one spelling, for the record."""
    setting = state.setting
    return {
        "round": state.round,
        "step": state.step,
        "phase": phase,
        "order": state.order.copy(),
        "market": numbers(state.market),
        "deck": numbers_in(state.unseen),
        "buried": numbers_in(state.buried),
        "fuel_market": setting.by_fuel(state.fuel_market),
        "players": [
            {
                "money": player.money,
                "plants": numbers(player.plants),
                "fuel": setting.by_fuel(player.fuel),
                "cities": [setting.network.names[city] for city in player.cities],
            }
            for player in state.players
        ],
    }
