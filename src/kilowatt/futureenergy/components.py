"""The board, cards and printed figures of one game, as plain data."""

from __future__ import annotations

import copy
from typing import TYPE_CHECKING

from kilowatt.core.protocol import Json
from kilowatt.futureenergy.board import Board
from kilowatt.futureenergy.cards import DATA, EFFECTS, KINDS, Tile
from kilowatt.futureenergy.setting import Setting
from kilowatt.futureenergy.view import BOARD, GAME

if TYPE_CHECKING:
    from kilowatt.futureenergy.shapes import BoardSide, ContractCard, FutureEnergyComponents, OrderCard, Site, TileFace


def components(setting: Setting) -> FutureEnergyComponents:
    players = len(setting.order)
    figures = DATA["players"][str(players)]
    parts: FutureEnergyComponents = {
        "game": GAME,
        "players": players,
        "modules": setting.modules,
        "board": _board(setting.board),
        "kinds": KINDS,
        "tiles": {tile.name: _tile(tile) for tile in setting.tiles},
        "contracts": _contracts(DATA["contracts"], start=False) | _contracts(DATA["start_contracts"], start=True),
        "orders": {str(card["id"]): _order(card) for card in DATA["orders"]} if setting.has_orders else {},
        "tiles_of_each_kind": figures["tiles_of_each_kind"],
        "majority_points": figures["majority_points"],
        "network_points": figures["network_points"],
        "symbols": DATA["symbols"],
        "offer_costs": DATA["offer_costs"],
        "costs": DATA["costs"],
        "income": DATA["income"],
        "actions": DATA["actions"],
        "each_player": DATA["each_player"],
        "most_held": DATA["most_held"],
        "co2": DATA["co2"],
        "last_round": DATA["last_round"],
        "finished_contract_money": DATA["finished_contract_money"],
        "oil_extra_plants": DATA["oil_extra_plants"],
        "empty_symbol_points": DATA["empty_symbol_points"],
        "module_1_plant_points": DATA["module_1_plant_points"],
        "open_orders": DATA["open_orders"],
    }
    if setting.fair_start:
        parts["fair_start"] = setting.extra_money
    return copy.deepcopy(parts)


def _board(board: Board) -> BoardSide:
    data = board.data
    region_of = {site: region for region, sites in data["regions"].items() for site in sites}
    sites: list[Site] = [
        {"name": name, "region": region_of.get(name), "lat": place["lat"], "lon": place["lon"]}
        for name, place in data["sites"].items()
    ]
    return {
        "id": BOARD,
        "side": data["id"],
        "name": "Europe",
        "start": data["start"],
        "regions": [
            {"id": region, "sites": [name for name in names if name not in board.closed]}
            for region, names in data["regions"].items()
        ],
        "sites": [site for site in sites if site["name"] not in board.closed],
        "links": [link.name.split() for link in board.links],
        "closed": [site for site in sites if site["name"] in board.closed],
    }


def _tile(tile: Tile) -> TileFace:
    return {"kind": KINDS[tile.kind], "money": tile.money, "points": tile.points, "effect": EFFECTS[tile.effect]}


def _contracts(cards: list[Json], start: bool) -> dict[str, ContractCard]:
    return {str(card["id"]): {"points": card["points"], "symbols": card["symbols"], "start": start} for card in cards}


def _order(card: Json) -> OrderCard:
    return {"tiles": card["tiles"], "points": card["points"], "money": card["money"], "effect": card["effect"]}
