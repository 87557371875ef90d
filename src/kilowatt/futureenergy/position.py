"""A position: everything that lies on the table, and how far the turn has come."""

# mypyc: compile

from typing import Any, Final, final

from mypy_extensions import i64

from kilowatt.core.protocol import CHANCE, State
from kilowatt.futureenergy import tasks
from kilowatt.futureenergy.board import Board
from kilowatt.futureenergy.cards import CERTIFICATES, NO_TILE, Contract, Tile
from kilowatt.futureenergy.notation import LINE, LINES, Notation, first_of
from kilowatt.futureenergy.player import Player
from kilowatt.futureenergy.setting import Setting

NOWHERE: Final = -1


@final
class Trail:
    """The sites that the crew has left in this turn's move, the latest first. Never changed."""

    def __init__(self, site: i64, before: "Trail | None") -> None:
        self.site: Final = site
        self.before: Final = before


@final
class Laying:
    """The moves `line` and `lines` for each empty link. They are most of all legal moves, and seldom change."""

    def __init__(self, notation: Notation, lines: bytearray) -> None:
        self.line: Final = notation.on_every_link(LINE)
        self.lines: Final = notation.on_every_link(LINES)
        for link in range(i64(len(lines))):
            if lines[link] != 0:
                self.remove(link)

    def remove(self, link: i64) -> None:
        place: i64 = min(link, len(self.line) - 1)
        while first_of(self.line[place]) != link:
            place -= 1
        self.line.pop(place)
        self.lines.pop(place)


class Position(State):
    def __init__(
        self, setting: Setting, players: list[Player], tiles: list[Tile], lines: bytearray, offer: list[Contract]
    ) -> None:
        super().__init__(len(players))
        self.setting: Final = setting
        self.board: Final[Board] = setting.board
        self.notation: Final[Notation] = setting.notation
        self.players: Final = players
        self.tiles: Final = tiles  # by site
        self.lines: Final = lines  # by link, the set of seats with a line there
        self.offer: Final = offer
        self.start: object = None  # the checked `start` option, for the record
        self.crew: i64 = 0
        self.tiled: i64 = 0  # the set of sites with a tile
        self.tiles_left: i64 = 0  # a tally of the tiles on the board
        self.lined: i64 = 0  # how many links hold a line
        self.doubled: i64 = 0  # the set of sites at the ends of links that hold two lines, or once did
        self._laying: Laying | None = None  # made when it is first asked for, so copies and playouts have none

        self.bag: i64 = 0  # a tally
        self.lands_placed: i64 = 0  # the set of numbered land tiles that have left the bag
        self.pile_size: i64 = setting.pile
        self.unseen_contracts: i64 = 0
        self.open_orders: i64 = 0
        self.unseen_orders: i64 = 0
        self.certificates: list[int] = CERTIFICATES  # shared between copies, and replaced when one is drawn

        self.phase: i64 = tasks.SETTING_UP
        self.task: i64 = tasks.TILE
        self.ending: i64 = tasks.NOT_ENDING
        self.active: Player = players[setting.order[0]]
        self.actions_left: i64 = 0
        self.actions_taken: i64 = 0  # a set of verbs
        self.order_filled: i64 = 0  # the order whose effect and replacement are still to come
        self.rides_left: i64 = 0
        self.entered: i64 = 0  # the set of sites that this turn's move has touched
        self.trail: Trail | None = None
        self.tile_taken: Tile = NO_TILE
        self.symbol: i64 = NOWHERE  # the one that the builder used
        self.effect: i64 = 0
        self.oil_left: i64 = 0
        self.chosen: i64 = NOWHERE  # the lifted link, or the first site of a swap
        self.asked: i64 = 0  # the last seat that was considered for joining

    def copy_to(self, other: "Position") -> None:
        """Fill in all that the constructor is not given."""
        other.to_move = self.to_move
        other.round = self.round
        other.start = self.start
        other.crew = self.crew
        other.tiled = self.tiled
        other.tiles_left = self.tiles_left
        other.lined = self.lined
        other.doubled = self.doubled
        other.bag = self.bag
        other.lands_placed = self.lands_placed
        other.pile_size = self.pile_size
        other.unseen_contracts = self.unseen_contracts
        other.open_orders = self.open_orders
        other.unseen_orders = self.unseen_orders
        other.certificates = self.certificates
        other.phase = self.phase
        other.task = self.task
        other.ending = self.ending
        other.active = other.players[self.active.seat]
        other.actions_left = self.actions_left
        other.actions_taken = self.actions_taken
        other.order_filled = self.order_filled
        other.rides_left = self.rides_left
        other.entered = self.entered
        other.trail = self.trail
        other.tile_taken = self.tile_taken
        other.symbol = self.symbol
        other.effect = self.effect
        other.oil_left = self.oil_left
        other.chosen = self.chosen
        other.asked = self.asked

    def ask(self, task: i64) -> None:
        """Put a question to the active player."""
        self.task = task
        self.to_move = self.active.seat

    def ask_chance(self, task: i64) -> None:
        self.task = task
        self.to_move = CHANCE

    def empty_links(self) -> i64:
        return len(self.lines) - self.lined

    def owners(self, link: i64) -> i64:
        return self.lines[link]

    def set_owners(self, link: i64, owners: i64) -> None:
        if owners == 0:
            self.lined -= 1
            self._laying = None
        elif self.owners(link) == 0:
            self.lined += 1
            if self._laying is not None:
                self._laying.remove(link)
        if owners & (owners - 1):
            self.doubled |= self.board.links[link].ends
        self.lines[link] = owners

    def laying(self) -> Laying:
        if self._laying is None:
            self._laying = Laying(self.notation, self.lines)
        return self._laying

    def site_name(self, site: i64) -> str:
        return self.board.sites[site].name

    def tell(self, code: str, **figures: Any) -> None:
        """Add an event to the log. Callers test `log` first, so that playouts build no figures."""
        if self.log is not None:
            self.log.append({"code": code, **figures})

    def tell_link(self, code: str, link: i64, **figures: Any) -> None:
        a, b = self.board.links[link].name.split()
        self.tell(code, seat=self.active.seat, a=a, b=b, **figures)
