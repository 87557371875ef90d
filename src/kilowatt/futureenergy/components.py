"""The board, cards and printed figures of one game, as plain data."""

import copy

from kilowatt.core.protocol import Json
from kilowatt.futureenergy.board import Board
from kilowatt.futureenergy.cards import DATA, EFFECTS, KINDS, Tile
from kilowatt.futureenergy.variant import Variant
from kilowatt.futureenergy.view import BOARD, GAME

_AS_PRINTED = (
    *("symbols", "offer_costs", "costs", "income", "actions", "each_player", "most_held", "co2", "last_round"),
    *("finished_contract_money", "oil_extra_plants", "empty_symbol_points", "module_1_plant_points", "open_orders"),
)


def components(variant: Variant) -> Json:
    players = len(variant.order)
    figures = DATA["players"][str(players)]
    parts = {
        "game": GAME,
        "players": players,
        "modules": variant.modules,
        "board": _board(variant.board),
        "kinds": KINDS,
        "tiles": {tile.name: _tile(tile) for tile in variant.tiles},
        "contracts": _by_id(DATA["contracts"], start=False) | _by_id(DATA["start_contracts"], start=True),
        "orders": _by_id(DATA["orders"]) if variant.has_orders else {},
        **{key: figures[key] for key in ("tiles_of_each_kind", "majority_points", "network_points")},
        **{key: DATA[key] for key in _AS_PRINTED},
    }
    return copy.deepcopy(parts)


def _board(board: Board) -> Json:
    data = board.data
    region_of = {site: region for region, sites in data["regions"].items() for site in sites}
    sites = [{"name": name, "region": region_of.get(name), **place} for name, place in data["sites"].items()]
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


def _tile(tile: Tile) -> Json:
    return {"kind": KINDS[tile.kind], "money": tile.money, "points": tile.points, "effect": EFFECTS[tile.effect]}


def _by_id(cards: list[Json], **marks: bool) -> Json:
    return {str(card["id"]): {key: value for key, value in card.items() if key != "id"} | marks for card in cards}
