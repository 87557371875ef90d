"""What a reader may know. It lists what is shown; docs/python.md describes each key."""

# mypyc: compile

from kilowatt.core.protocol import OVER, Json
from kilowatt.powergrid import auction, building, bureaucracy, deck, ending, fuel, market, trust
from kilowatt.powergrid.notation import BACKS, KINDS
from kilowatt.powergrid.plants import FUELS, numbers, numbers_in
from kilowatt.powergrid.player import Player
from kilowatt.powergrid.position import IN_DECK, IN_MARKET, PHASES, THE_TRUST, Position
from kilowatt.powergrid.setting import NONE, SLOTS


def view(state: Position, seat: int | None) -> Json:
    setting = state.setting
    over = state.to_move == OVER
    open_money = not state.hidden_money or (over and not state.drafting)
    on_market = numbers(state.market)
    return {
        "game": setting.edition,
        "board": setting.board_id or setting.board.data["id"],
        "regions": list(setting.regions),
        "first_game": setting.first_game,
        "hidden_money": state.hidden_money,
        "round": state.round,
        "step": state.step,
        "phase": PHASES[state.phase],
        "to_move": None if over else int(state.to_move),
        "asked": None if over else KINDS[state.asked],
        "order": state.order.copy(),
        "market": on_market,
        "on_sale": on_market[: market.on_sale(state)],
        "discount": int(state.discount) or None,
        "in_phase": [other for other in state.order if state.in_phase >> other & 1 != 0],
        "auction": _auction(state),
        "new_plant": int(state.offered) if state.offered != 0 and state.bidders == 0 else None,
        "deck": _deck(state),
        "fuel_market": setting.by_fuel(state.fuel_market),
        "fuel_prices": {
            name: setting.prices[kind][state.fuel_market[kind]] or None for kind, name in enumerate(setting.fuels)
        },
        "fuel_supply": setting.by_fuel([fuel.supply(state, kind) for kind in range(FUELS)]),
        "resupply": setting.by_fuel([bureaucracy.resupply_rate(state, kind) for kind in range(FUELS)]),
        "houses": _houses(state),
        "players": [_player(state, player, open_money or other == seat) for other, player in enumerate(state.players)],
        "trust": _trust(state),
        "result": _result(state) if over else None,
    }


def _auction(state: Position) -> Json | None:
    if state.bidders == 0:
        return None
    opened = state.leader != NONE
    clockwise = [(int(state.to_move) + step) % int(state.seats) for step in range(int(state.seats))]
    return {
        "plant": state.offered,
        "bid": int(state.bid) if opened else None,
        "leader": int(state.leader) if opened else None,
        "lowest_bid": auction.lowest_bid(state),
        "bidders": [seat for seat in clockwise if state.bidders >> seat & 1 != 0],
    }


def _deck(state: Position) -> Json:
    shown = state.setting.dark != 0 and not state.reshuffled
    return {
        "size": deck.size(state),
        "top": BACKS[state.top_back] or None,
        "top_plant": int(state.top_plant) or None,
        "dark": int(state.dark_cards) if shown else None,
        "unseen": numbers_in(state.unseen),
        "buried": numbers_in(state.buried),
        "step3_card": "deck" if state.step3_card == IN_DECK else "market" if state.step3_card == IN_MARKET else None,
    }


def _houses(state: Position) -> Json:
    houses: Json = {}
    for city, name in enumerate(state.setting.network.names):
        if state.houses[city] > 0:
            holders = state.holders[SLOTS * city : SLOTS * city + state.houses[city]]
            houses[name] = ["trust" if holder == THE_TRUST else holder for holder in holders]
    return houses


def _belongings(state: Position, player: Player, money: int | None) -> Json:
    return {
        "money": money,
        "plants": numbers(player.plants),
        "fuel": state.setting.by_fuel(player.fuel),
        "cities": [state.setting.network.names[city] for city in player.cities],
        "capacity": player.capacity(),
    }


def _player(state: Position, player: Player, shows_money: bool) -> Json:
    setting = state.setting
    shown = _belongings(state, player, int(player.money) if shows_money else None)
    shown["ran"] = [plant.number for plant in player.plants if state.ran & plant.bit != 0]
    shown["room"] = setting.by_fuel([max(0, int(player.room(kind))) for kind in range(FUELS)])
    shown["fuel_prices"] = {
        name: int(fuel.price(state, player, kind)) or None for kind, name in enumerate(setting.fuels)
    }
    costs: dict[str, int] = {}
    if building.has_houses_left(player):
        for city, name in enumerate(setting.network.names):
            price = building.price(state, player, city)
            if price != building.CLOSED:
                costs[name] = price
    shown["building_costs"] = costs
    return shown


def _trust(state: Position) -> Json | None:
    if state.trust is None:
        return None
    shown = _belongings(state, state.trust, 0)
    shown["houses_left"] = trust.HOUSES - len(state.trust.cities)
    return shown


def _result(state: Position) -> Json:
    return {"places": ending.places(state), "powered": [player.most_powered() for player in state.players]}
