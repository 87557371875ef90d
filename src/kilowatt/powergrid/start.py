"""The `start` option: a position that need not be reachable, but must fit the box."""

from collections.abc import Callable

from kilowatt.core import checks
from kilowatt.core.protocol import Json
from kilowatt.core.spelling import Names, fold, quote
from kilowatt.powergrid import building, deck, fuel, rounds, start_pile, start_turn, steps
from kilowatt.powergrid.faults import bad
from kilowatt.powergrid.notation import DUMP, NO_BACK, SCRAP
from kilowatt.powergrid.plants import FUELS, Plant, numbers, numbers_in
from kilowatt.powergrid.player import Player
from kilowatt.powergrid.position import (
    BEGIN_AUCTION,
    BEGIN_BUILDING,
    BEGIN_FUEL,
    BEGIN_POWER,
    GONE,
    IN_DECK,
    NEUTRAL,
    PHASES,
    POWER,
    SETUP,
    Position,
)
from kilowatt.powergrid.selection import Selection
from kilowatt.powergrid.setting import LAST_ROUND, SLOTS
from kilowatt.powergrid.view import houses

MOST_MONEY = 9999

BEGINNINGS = {"auction": BEGIN_AUCTION, "fuel": BEGIN_FUEL, "build": BEGIN_BUILDING, "power": BEGIN_POWER}
_OF_A_MOMENT = ["houses", "pile", "memory", "turn"]  # what the beginning of a phase can do without
_DERIVED = ["name", "capacity", "ran", "room", "fuel_prices", "building_costs"]  # a view's, and passed over here
_OF_TRUST = ["money", "capacity", "houses_left"]  # the same


def seats_in(value: object) -> int | None:
    """How many players a position has, if that can be told before it is read."""
    for key, players in checks.mapping(value, "start").items():
        if fold(str(key)) == "players" and players is not None:
            return len(checks.listed(players, "the players in start"))
    return None


def read(value: object, selection: Selection) -> Json:
    """The position's shape, which the other options depend on."""
    required = ["round", "step", "phase", "market", "fuel_market", "players"]
    further = [*_OF_A_MOMENT, *selection.start_keys]
    start: Json = checks.fields(value, "start", required, ["order", "deck", "buried", *further])
    optional = ["plants", "fuel", "cities", *selection.player_keys, *_DERIVED]
    start["players"] = [
        checks.fields(player, "a player in start", ["money"], optional)
        for player in checks.listed(start["players"], "the players in start")
    ]
    if "trust" in start:
        start["trust"] = checks.fields(start["trust"], "trust", optional=["plants", "fuel", "cities", *_OF_TRUST])
    for player in start["players"]:
        player["cities"] = checks.listed(player.get("cities", []), "a player's cities")
    return start


def arrange(state: Position, start: Json) -> None:
    """Lay out a position that `read` gave on an empty table, and begin its phase unless it has a `turn`."""
    if state.neutral is not None and "trust" not in start:
        raise bad("start_with_trust")
    if len(start["players"]) != state.seats:
        raise bad("start_seats", count=len(start["players"]), players=state.seats)
    phase = Names(BEGINNINGS).require(start["phase"], "phase in start:")
    state.round = checks.whole(start["round"], "the round in start", 1, LAST_ROUND)
    steps.enter(state, checks.whole(start["step"], "the step in start", 1, 3))
    if not state.setting.has_steps and state.step > 1:
        raise bad("start_step")
    state.step2_changed = state.step > 1
    if state.step == 3:
        state.step3_card, state.reshuffled = GONE, True
    _deal_plants(state, start)
    for seat, player in enumerate(start["players"]):
        state.players[seat].money = checks.whole(player["money"], f"seat {seat}'s money", 0, MOST_MONEY)
        _put_houses(state, seat, player["cities"])
    _share_fuel(state, start)
    _place_trust(state, start)
    state.phase = PHASES.index(phase)
    for rule in state.setting.rules:
        rule.arrange(state, start)
    if "houses" in start:
        _order_houses(state, start["houses"])
    if "pile" in start:
        start_pile.arrange(state, start["pile"])
    if "memory" in start:
        start_turn.remember(state, start["memory"])
    if "turn" in start:
        start_turn.arrange(state, start["turn"])
    _check_holdings(state)
    state.start = _written(state, [key for key in _OF_A_MOMENT if key in start])
    if "turn" not in start:
        begin_phase(state, phase)


def begin_phase(state: Position, phase: str) -> None:
    state.phase = PHASES.index(phase)
    state.turn = 0 if state.phase == POWER else state.seats - 1
    state.back_due = deck.shows_backs(state) and state.top_back == NO_BACK
    state.then = BEGINNINGS[phase]
    rounds.advance(state)


def of_the_moment(state: Position) -> Json | None:
    """None unless a seat is to move in a round."""
    return _written(state, _OF_A_MOMENT) if state.to_move >= 0 and state.phase != SETUP else None


def _deal_plants(state: Position, start: Json) -> None:
    setting = state.setting
    box = {plant.number: plant for plant in setting.plants}

    def take(value: object, what: str) -> list[Plant]:
        plants = []
        for given in checks.listed(value, what):
            number = checks.whole(given, f"a plant in {what}", 0, MOST_MONEY)
            if number not in numbers(setting.plants):
                raise bad("start_plant", plant=number, what=what)
            if number not in box:
                raise bad("start_plant_twice", plant=number)
            plants.append(box.pop(number))
        return sorted(plants, key=lambda plant: plant.number)

    state.market = take(start["market"], "the market")
    for seat, player in enumerate(start["players"]):
        for plant in take(player.get("plants", []), f"seat {seat}'s plants"):
            state.players[seat].add_plant(plant)
    if state.neutral is not None:
        for plant in take(start["trust"].get("plants", []), "the Trust's plants"):
            state.neutral.add_plant(plant)
    state.buried = sum(plant.bit for plant in take(start.get("buried", []), "buried"))
    cards = sum(plant.bit for plant in take(start.get("deck", list(box)), "the deck"))
    if state.step == 3 and "pile" not in start:  # what was buried is in the deck by now
        cards, state.buried = cards | state.buried, 0
    deck.stack(state, cards, state.step3_card == IN_DECK)


def _put_houses(state: Position, seat: int, cities: list[object]) -> None:
    setting = state.setting
    if len(cities) > setting.most_cities:
        raise bad("start_cities", number=seat, count=len(cities), most=setting.most_cities)
    for given in cities:
        city = city_in_play(state, given)
        name = setting.network.names[city]
        if state.players[seat].has(city):
            raise bad("start_city_twice", number=seat, city=name)
        if building.slot_price(state, city) == building.CLOSED:
            raise bad("start_city_overfull", city=name, most=state.houses[city], step=state.step)
        building.put_house(state, seat, city)


def city_in_play(state: Position, given: object) -> int:
    name = state.setting.setup.board.city_names.require(given, "city")
    if name not in state.setting.network.index:
        raise bad("start_city_elsewhere", value=quote(given))
    return state.setting.network.index[name]


def fill_market(state: Position, market: int, value: object, key: str) -> None:
    """Lay out a fuel market's tokens. A fuel for which it has no slots may be left out."""
    rows = {name: market * FUELS + kind for kind, name in enumerate(state.setting.fuels)}
    sold = [name for name, row in rows.items() if fuel.slots(state, row)]
    given = checks.fields(value, key, sold, [name for name in rows if name not in sold])
    for name, row in rows.items():
        state.fuel_market[row] = checks.whole(given.get(name, 0), f"the {name} in {key}", 0, fuel.slots(state, row))


def _share_fuel(state: Position, start: Json) -> None:
    fill_market(state, 0, start["fuel_market"], "fuel_market")
    for seat, player in enumerate(state.players):
        _give_fuel(player, start["players"][seat].get("fuel", {}), f"seat {seat}")


def _give_fuel(player: Player, value: object, whose: str) -> None:
    setting = player.setting
    held = checks.fields(value, f"{whose}'s fuel", optional=setting.fuels)
    for kind, name in enumerate(setting.fuels):
        player.add_fuel(kind, checks.whole(held.get(name, 0), f"the {name} of {whose}", 0, setting.tokens[kind]))


def _place_trust(state: Position, start: Json) -> None:
    if (trust := state.neutral) is None:
        return
    _give_fuel(trust, start["trust"].get("fuel", {}), "the Trust")
    for given in checks.listed(start["trust"].get("cities", []), "the Trust's cities"):
        city = city_in_play(state, given)
        if trust.has(city) or not building.has_last_slot(state, city):
            raise bad("start_city_overfull", city=state.setting.network.names[city], most=state.houses[city], step=3)
        building.take_slot(state, trust, NEUTRAL, city)


def _order_houses(state: Position, value: object) -> None:
    """As in a view: who has which slot. It is passed over for a city whose owners have been changed."""
    for given, listed in checks.mapping(value, "houses").items():
        city = city_in_play(state, given)
        there = state.holders[SLOTS * city : SLOTS * city + state.houses[city]]
        named = [NEUTRAL if owner == "trust" else owner for owner in checks.listed(listed, "a city's houses")]
        if len(named) == len(there) and all(holder in named for holder in there):
            state.holders[SLOTS * city : SLOTS * city + len(there)] = sorted(there, key=named.index)


def _check_holdings(state: Position) -> None:
    """A buyer who is making room has a plant or some fuel too many."""
    most = state.setting.max_plants
    for seat, player in enumerate(state.players):
        asked = state.asked if seat == state.to_move else None
        if len(player.plants) > most + (asked == SCRAP):
            raise bad("start_plants", number=seat, count=len(player.plants), most=most)
        if asked != DUMP and (unfit := unfit_fuel(player)):
            raise bad("start_fuel_unfit", fuel=unfit, number=seat)
    for kind, name in enumerate(state.setting.fuels):
        if (missing := -fuel.supply(state, kind)) > 0:
            tokens = state.setting.tokens[kind]
            raise bad("start_tokens", fuel=name, count=tokens + missing, most=tokens)


def unfit_fuel(player: Player) -> str | None:
    fuels = enumerate(player.setting.fuels)
    return next((name for kind, name in fuels if player.room(kind) < 0 and player.excess(kind) > 0), None)


def _belongings(owner: Player) -> Json:
    setting = owner.setting
    cities = [setting.network.names[city] for city in owner.cities]
    return {"plants": owner.plant_numbers(), "fuel": setting.by_fuel(owner.fuel()), "cities": cities}


def _written(state: Position, further: list[str]) -> Json:
    """The position in one spelling, with those of the optional keys that are asked for."""
    setting = state.setting
    start = {
        "round": state.round,
        "step": state.step,
        "phase": PHASES[state.phase],
        "order": state.order.copy(),
        "market": numbers(state.market),
        "deck": numbers_in(deck.unseen(state)),
        "buried": numbers_in(state.buried),
        "fuel_market": setting.by_fuel(state.fuel_market),
        "players": [{"money": player.money, **_belongings(player)} for player in state.players],
        **({} if state.neutral is None else {"trust": _belongings(state.neutral)}),
    }
    for rule in setting.rules:
        rule.write_start(state, start)
    writers: dict[str, Callable[[Position], object]] = {
        "houses": houses,
        "pile": start_pile.written,
        "memory": start_turn.remembered,
        "turn": start_turn.written,
    }
    return start | {key: writers[key](state) for key in further}
