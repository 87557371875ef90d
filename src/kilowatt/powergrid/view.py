"""What a reader may know. It lists what is shown; docs/python.md describes each key."""

# mypyc: compile

from __future__ import annotations

from typing import TYPE_CHECKING

from kilowatt.core.protocol import OVER
from kilowatt.powergrid import auction, building, bureaucracy, deck, ending, fuel, market
from kilowatt.powergrid.notation import BACKS
from kilowatt.powergrid.plants import FUELS, numbers, numbers_in
from kilowatt.powergrid.player import Player
from kilowatt.powergrid.position import IN_DECK, IN_MARKET, NEUTRAL, PHASES, Position
from kilowatt.powergrid.setting import NONE, SLOTS

if TYPE_CHECKING:
    from kilowatt.powergrid.shapes import Auction, Deck, Owner, PowerGridPlayer, PowerGridResult, PowerGridView


def view(state: Position, seat: int | None) -> PowerGridView:
    """The keys that are false or None here whatever the position are filled in by special rules."""
    setting = state.setting
    over = state.to_move == OVER
    open_money = money_is_open(state)
    on_market = numbers(state.market)
    shown: PowerGridView = {
        "game": setting.setup.edition,
        "board": setting.setup.board.whole["id"],
        "regions": list(setting.setup.regions),
        "first_game": False,
        "hidden_money": state.hidden_money,
        "round": state.round,
        "step": state.step,
        "phase": PHASES[state.phase],
        "to_move": None if over else int(state.to_move),
        "asked": None if over else setting.notation.kinds[state.asked],
        "order": state.order.copy(),
        "market": on_market,
        "on_sale": on_market[: market.on_sale(state)],
        "discount": None,
        "in_phase": [other for other in state.order if state.in_phase >> other & 1 != 0],
        "auction": _auction(state),
        "new_plant": int(state.offered) if state.offered != 0 and state.bidders == 0 else None,
        "deck": _deck(state),
        "fuel_market": setting.by_fuel(state.fuel_market),
        "fuel_prices": {name: int(fuel.listed_price(state, kind)) or None for kind, name in enumerate(setting.fuels)},
        "fuel_supply": setting.by_fuel([fuel.supply(state, kind) for kind in range(FUELS)]),
        "resupply": setting.by_fuel([bureaucracy.resupply_rate(state, kind) for kind in range(FUELS)]),
        "houses": houses(state),
        "players": [_player(state, player, open_money or other == seat) for other, player in enumerate(state.players)],
        "trust": None,
        "result": _result(state) if over else None,
    }
    for rule in setting.hooks.add_to_view:
        rule.add_to_view(state, shown)
    return shown


def money_is_open(state: Position) -> bool:
    return not state.hidden_money or (state.to_move == OVER and not state.drafting)


def shows_dark_cards(state: Position) -> bool:
    return state.setting.dark != 0 and not state.reshuffled


def _auction(state: Position) -> Auction | None:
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


def _deck(state: Position) -> Deck:
    return {
        "size": deck.size(state),
        "top": BACKS[state.top_back] or None,
        "top_plant": None if state.deck is None else int(state.deck.plant) or None,
        "dark": int(deck.dark_cards(state)) if shows_dark_cards(state) else None,
        "unseen": numbers_in(deck.unseen(state)),
        "buried": numbers_in(state.buried),
        "step3_card": "deck" if state.step3_card == IN_DECK else "market" if state.step3_card == IN_MARKET else None,
    }


def houses(state: Position) -> dict[str, list[Owner]]:
    found: dict[str, list[Owner]] = {}
    for city, name in enumerate(state.setting.network.names):
        if state.houses[city] > 0:
            holders = state.holders[SLOTS * city : SLOTS * city + state.houses[city]]
            found[name] = ["trust" if holder == NEUTRAL else holder for holder in holders]
    return found


def _player(state: Position, player: Player, shows_money: bool) -> PowerGridPlayer:
    setting = state.setting
    costs: dict[str, int] = {}
    if building.limit(state, player) > 0:
        for city, name in enumerate(setting.network.names):
            price = building.price(state, player, city)
            if price != building.CLOSED:
                costs[name] = price
    return {
        "money": int(player.money) if shows_money else None,
        "plants": player.plant_numbers(),
        "fuel": setting.by_fuel(player.fuel()),
        "cities": [setting.network.names[city] for city in player.cities],
        "capacity": player.capacity(),
        "ran": [plant.number for plant in player.plants if state.ran & plant.bit != 0],
        "room": setting.by_fuel([max(0, int(player.room(kind))) for kind in range(FUELS)]),
        "fuel_prices": {name: int(fuel.price(state, player, kind)) or None for kind, name in enumerate(setting.fuels)},
        "building_costs": costs,
        "name": "",
    }


def _result(state: Position) -> PowerGridResult:
    return {"places": ending.places(state), "powered": [player.most_powered() for player in state.players]}
