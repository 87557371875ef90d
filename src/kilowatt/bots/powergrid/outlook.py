"""What all decisions start from: how long the game will last, what cities will cost, and who wants which fuel."""

# mypyc: compile

from typing import Final, final

from mypy_extensions import i64

from kilowatt.bots.powergrid.expansion import Quote, affordable
from kilowatt.bots.powergrid.style import Style
from kilowatt.powergrid import fuel
from kilowatt.powergrid.bureaucracy import resupply_rate
from kilowatt.powergrid.plants import FUELS, HYBRID
from kilowatt.powergrid.player import Player
from kilowatt.powergrid.position import BUILDING, FUEL, Position

LONG_GAME_100: Final = 700  # with this many rounds to come, the game is wholly early
UNKNOWN: Final = -1
_TYPICAL_START: Final[list[i64]] = [0, 10, 24, 41, 60, 80]  # for a player who has yet to choose a first city


@final
class Outlook:
    """One style's reading of a game. A playout keeps it from move to move, and calls `look` before each decision."""

    def __init__(self, state: Position, style: Style) -> None:
        self.state: Final = state
        self.style = style
        self.styles: list[Style] | None = None  # by seat, in a playout in which they differ
        self.cities_quoted: i64 = 0  # if set, `bills` go so far, and not as far as the money
        self.rounds_100: i64 = 0  # to come after this one, if this is not the last
        self.lateness: i64 = 0  # in %
        self.ending: i64 = 0  # the % chance that this round is the last
        self.demand: i64 = 0  # half tokens that all plants burn in a round, a byte for each fuel
        self.auction: i64 = UNKNOWN  # the one that `limits` are for
        self.limits: list[i64] = []
        self._board: i64 = UNKNOWN  # changes whenever the price of a city may have
        self._quotes: Final[list[Quote | None]] = [None] * len(state.players)
        self._checked: i64 = 0  # as bits, the seats whose quotes hold on this board
        self._resupply: i64 = UNKNOWN  # a byte for each fuel

    def look(self) -> None:
        state = self.state
        style = self.style
        board = state.round * 4 + state.step
        lead_100: i64 = 0
        demand: i64 = 0
        if state.neutral is not None:
            demand = demand_of(state.neutral)
        for player in state.players:
            cities: i64 = len(player.cities)
            board += cities << 12
            lead_100 = max(lead_100, 100 * cities + 100 * player.money // style.city_price)
            demand += demand_of(player)
        if board != self._board:
            self._board = board
            self._checked = 0
            self._resupply = UNKNOWN
        elif state.setting.hooks.resupply_rate:
            self._resupply = UNKNOWN
        self.demand = demand
        self.rounds_100 = max(100, (100 * state.setting.end_at - lead_100) * 100 // style.pace)
        self.lateness = max(0, 100 - 100 * self.rounds_100 // LONG_GAME_100)
        self.ending = self._chance_of_ending()

    def use_style_of(self, seat: i64) -> None:
        if self.styles is not None:
            self.style = self.styles[seat]

    def blend(self, early: i64, late: i64) -> i64:
        return early + (late - early) * self.lateness // 100

    # Cities

    def bills(self, seat: i64) -> list[i64]:
        """What a seat would pay for 0, 1, 2... more cities, as far as its money goes."""
        if self._checked >> seat & 1 != 0:
            quote = self._quotes[seat]
            assert quote is not None
            return quote.bills
        return self.quote(seat).bills if self.state.players[seat].cities else _TYPICAL_START

    def quote(self, seat: i64) -> Quote:
        """For a seat that has a city. It may go further than the money that is left."""
        player = self.state.players[seat]
        quote = self._quotes[seat]
        if quote is None or not quote.holds(self.state, player):
            quote = Quote(self.state, player, self.style, self.cities_quoted)
            self._quotes[seat] = quote
        self._checked |= 1 << seat
        return quote

    def is_yet_to_play(self, seat: i64, phase: i64) -> bool:
        """Whether the seat's turn in this round's fuel or building phase is under way or to come."""
        state = self.state
        if state.phase != phase:
            return state.phase < phase
        return state.passed >> seat & 1 == 0 if phase == FUEL else place_of(state, seat) <= state.turn

    def cities_in_reach(self, seat: i64) -> i64:
        """The most cities that a seat could own after this round, once its plants are fuelled."""
        player = self.state.players[seat]
        cities: i64 = len(player.cities)
        if not self.is_yet_to_play(seat, BUILDING):
            return cities
        cash = player.money
        if self.is_yet_to_play(seat, FUEL):
            cash -= fuel_bill(self.state, player)
        return cities + affordable(self.bills(seat), cash)

    def could_end(self, seat: i64) -> bool:
        player = self.state.players[seat]
        cities: i64 = len(player.cities)
        missing = self.state.setting.end_at - cities
        if missing <= 0:
            return True
        return (  # the quickest tests first
            missing * self.state.setting.cheapest_slot <= player.money
            and self.is_yet_to_play(seat, BUILDING)
            and missing < i64(len(self.bills(seat)))
            and self.cities_in_reach(seat) >= self.state.setting.end_at
        )

    def _chance_of_ending(self) -> i64:
        state = self.state
        if self.style.counts == 0:
            return 0
        if state.most_cities >= state.setting.end_at:
            return 100
        best_ender: i64 = UNKNOWN
        for seat in range(state.seats):
            if state.players[seat].capacity() > best_ender and self.could_end(seat):
                best_ender = max(best_ender, self._powered_at_best(seat))
        if best_ender == UNKNOWN:
            return 0
        for seat in range(state.seats):
            if state.players[seat].capacity() > best_ender and self._powered_at_best(seat) > best_ender:
                return self.style.doubtful_end
        return 100

    def _powered_at_best(self, seat: i64) -> i64:
        player = self.state.players[seat]
        capacity = player.capacity() if self.is_yet_to_play(seat, FUEL) else fuelled_capacity(player)
        return min(capacity, self.cities_in_reach(seat))

    # Fuel

    def demand_100(self, kind: i64) -> i64:
        return 50 * byte(self.demand, kind)

    def resupply(self, kind: i64) -> i64:
        """For all markets together."""
        if self._resupply == UNKNOWN:
            self._resupply = 0
            for row in range(fuel.rows(self.state)):
                self._resupply += resupply_rate(self.state, row) << 8 * fuel.fuel_of(row)
        return byte(self._resupply, kind)

    def excess_100(self, kind: i64) -> i64:
        """By how much a round's demand exceeds the resupply."""
        return self.demand_100(kind) - 100 * self.resupply(kind)

    def token_worth(self, player: Player, kind: i64, gone_100: i64) -> i64:
        """The price of a token after so many have gone (or come). Several markets share them by their sizes."""
        state = self.state
        tokens: i64 = state.setting.tokens[kind]
        if fuel.rows(state) == FUELS or tokens == 0:
            return self._worth_in(player, kind, gone_100)
        worth: i64 = 0
        for market in range(markets(state)):
            row = FUELS * market + kind
            slots = fuel.slots(state, row)
            worth += slots * self._worth_in(player, row, gone_100 * slots // tokens)
        return worth // tokens

    def _worth_in(self, player: Player, row: i64, gone_100: i64) -> i64:
        """It runs on smoothly past the last token that is sold."""
        state = self.state
        gone = (gone_100 + 50) // 100
        if gone < 0:  # no more can come than there are empty slots
            gone = max(gone, state.fuel_market[row] - fuel.slots(state, row))
        price = fuel.price(state, player, row, gone)
        if price != fuel.SOLD_OUT:
            return 100 * price
        dearest: i64 = state.prices[row][min(1, fuel.slots(state, row))]
        shortage = self.style.shortage + self.style.last_shortage * self.ending // 100
        return 100 * dearest + shortage * max(0, gone - state.fuel_market[row] + 1)


def markets(state: Position) -> i64:
    return fuel.rows(state) // FUELS


def stock_of(state: Position, kind: i64) -> i64:
    """The tokens on all markets."""
    stock: i64 = 0
    for market in range(markets(state)):
        stock += state.fuel_market[FUELS * market + kind]
    return stock


def byte(packed: i64, index: i64) -> i64:
    """Small counts by fuel are kept in one number, a byte each: playouts cannot afford lists of them."""
    return packed >> 8 * index & 255


def place_of(state: Position, seat: i64) -> i64:
    place: i64 = 0
    while state.order[place] != seat:
        place += 1
    return place


def demand_of(player: Player) -> i64:
    """The half tokens that a player's plants burn in a round, a byte for each fuel."""
    either = byte(player.needs, HYBRID)
    own = 2 * (player.needs & ((1 << 8 * FUELS) - 1))
    return own + (either << 8 * player.setting.first_fuel) + (either << 8 * player.setting.second_fuel)


def demand_before(state: Position, seat: i64) -> i64:
    """That of the players who buy fuel before the seat."""
    demand: i64 = 0
    for place in range(place_of(state, seat) + 1, state.seats):
        demand += demand_of(state.players[state.order[place]])
    return demand


def fuel_bill(state: Position, player: Player) -> i64:
    """Roughly what it would cost to run every plant."""
    demand = demand_of(player)
    bill: i64 = 0
    for kind in range(i64(FUELS)):
        missing = byte(demand, kind) - 2 * player.held(kind)
        if missing > 0:
            bill += missing * fuel.price(state, player, kind, missing >> 2)
    return bill >> 1


def all_plants(player: Player) -> i64:
    """A choice of plants has bit n set for `player.plants[n]`. This is the choice of them all."""
    count: i64 = len(player.plants)
    return (1 << count) - 1


def fuelled_capacity(player: Player) -> i64:
    """The most cities that the plants could power with the fuel in hand."""
    best = player.output(all_plants(player))
    if best < 0:
        for chosen in range(all_plants(player)):
            best = max(best, player.output(chosen))
    return best
