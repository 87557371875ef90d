"""What lies around the crew as a turn begins, and which symbols each player is waiting for."""

# mypyc: compile

from typing import Final, final

from mypy_extensions import i64

from kilowatt.futureenergy.cards import LAND, SYMBOL_COUNT
from kilowatt.futureenergy.counts import bit, count, highest
from kilowatt.futureenergy.moving import can_build
from kilowatt.futureenergy.position import Position
from kilowatt.futureenergy.routes import onward

OUT_OF_REACH: Final = 8  # as a price


@final
class Surroundings:
    def __init__(self, state: Position) -> None:
        self.adjacent: Final = _around(state, bit(state.crew))  # a set of sites
        self.near: Final = _around(state, self.adjacent)
        self.vicinity: Final = _around(state, self.near)
        self.near_kinds: Final = _kinds_on(state, self.near)  # a set of kinds
        self.vicinity_kinds: Final = _kinds_on(state, self.vicinity)
        # Where the active player can build: sets of sites and of kinds, and the lowest price of a route
        self.sites: i64 = 0
        self.kinds: i64 = 0
        self.cheap_kinds: i64 = 0
        self.price: i64 = OUT_OF_REACH
        self.spare_kinds: i64 = 0  # the kinds in reach that would take another contract
        for stop in onward(state, state.active.money):
            tile = state.tiles[stop.site]
            if can_build(state.active, tile):
                self.sites |= bit(stop.site)
                self.kinds |= bit(tile.kind)
                self.price = min(self.price, stop.price())
                if stop.price() <= 1:
                    self.cheap_kinds |= bit(tile.kind)
            else:
                self.spare_kinds |= bit(tile.kind)


def symbols_in(tally: i64) -> i64:
    """The set of the symbols that a tally holds."""
    symbols: i64 = 0
    for symbol in range(i64(SYMBOL_COUNT)):
        if count(tally, symbol):
            symbols |= bit(symbol)
    return symbols


def served_by(kinds: i64) -> i64:
    """The set of the symbols that can be built on a set of kinds of tile."""
    return bit(SYMBOL_COUNT) - 1 if kinds & bit(LAND) else kinds


def _around(state: Position, sites: i64) -> i64:
    found = sites
    while sites != 0:
        site = highest(sites)
        sites ^= bit(site)
        found |= state.board.sites[site].neighbours
    return found


def _kinds_on(state: Position, sites: i64) -> i64:
    kinds: i64 = 0
    sites &= state.tiled
    while sites != 0:
        site = highest(sites)
        sites ^= bit(site)
        kinds |= bit(state.tiles[site].kind)
    return kinds
