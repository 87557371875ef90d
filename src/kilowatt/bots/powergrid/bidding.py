"""The auction: what a plant would add to a player's set, which to offer, how far to bid, and what to scrap."""

# mypyc: compile

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from kilowatt.bots.powergrid.expansion import FAR, affordable
from kilowatt.bots.powergrid.mines import mines_worth
from kilowatt.bots.powergrid.outlook import Outlook, byte, demand_before, fuel_bill
from kilowatt.bots.powergrid.style import MOST_POWERS
from kilowatt.powergrid import auction, deck, market
from kilowatt.powergrid.bureaucracy import income
from kilowatt.powergrid.plants import HYBRID, NO_FUEL, Plant, count
from kilowatt.powergrid.player import Player
from kilowatt.powergrid.position import Position
from kilowatt.powergrid.setting import Setting

A_STEP_BACK: Final = -10_000  # the gain from a plant that powers less than the one that it would replace


@final
@mypyc_attr(acyclic=True)
class Lineup:
    """Some plants run together. Lineups are chained, so that weighing a plant makes no list."""

    def __init__(self, powers: i64, outlay: i64, upkeep: i64, following: "Lineup | None") -> None:
        self.powers: Final[i64] = powers
        self.outlay: Final[i64] = outlay  # cents for the fuel that they lack this round
        self.upkeep: Final[i64] = upkeep  # cents for a run in later rounds
        self.following: Final = following


_NO_PLANTS: Final = Lineup(0, 0, 0, None)


@final
@mypyc_attr(acyclic=True)
class Appraisal:
    """Plants as one seat sees them. Each is weighed beside the plants that the seat would keep."""

    def __init__(self, outlook: Outlook, seat: i64) -> None:
        state = outlook.state
        style = outlook.style
        player = state.players[seat]
        self.outlook: Final = outlook
        self.player: Final = player
        self.bills: Final = outlook.bills(seat)
        self.cities: Final[i64] = len(player.cities)
        self.city_worth: Final[i64] = style.last_city * outlook.ending // 100
        self.earlier: Final[i64] = demand_before(state, seat)
        self.weakest: Final = (
            weakest_plant(outlook, player) if len(player.plants) >= state.setting.max_plants else _nothing(state)
        )

        in_reach = affordable(self.bills, player.money - fuel_bill(state, player))
        built_100 = 100 * self.cities + in_reach * style.momentum
        goal_100 = 100 * state.setting.end_at
        self.income_soon: Final[i64] = _income_100(state.setting, min(goal_100, built_100 + style.growth_soon))
        later_100 = built_100 + style.growth_soon + style.growth_later
        self.income_later: Final[i64] = _income_100(state.setting, min(goal_100, later_100))
        final_100 = 100 * (self.cities + in_reach) + style.final_slack + outlook.rounds_100 * style.pace // 100
        self.final_100: Final[i64] = min(goal_100 + style.final_cap, final_100)
        self.final: Final[i64] = style.final * max(
            0, style.final_span + 100 - outlook.rounds_100
        ) // style.final_span + style.hunger * max(0, self.cities + in_reach - player.capacity())
        self.reluctance: Final[i64] = outlook.blend(style.reluctance_early, style.reluctance_late)

        self.capacity: i64 = 0  # of the plants that it keeps
        self.needs: i64 = 0  # their tokens, a byte for each kind of plant
        self.kept_now: i64 = 0  # what they earn by themselves
        self.kept_soon: i64 = 0
        self.kept_later: i64 = 0
        self.unchanged: i64 = 0  # the worth of buying nothing
        self.lineups = _NO_PLANTS
        for plant in player.plants:
            if plant is not self.weakest:
                self._keep(plant)
        self.kept_now = self._best_run(0, 0, player.money)
        soon, later = self._best_nets(0)
        self.kept_soon = max(0, soon)
        self.kept_later = max(0, later)
        self.unchanged = self._present(self.weakest, 0) + self._future(self.weakest)

    def _keep(self, plant: Plant) -> None:
        outlay = self._outlay(plant)
        upkeep = upkeep_of(self.outlook, self.player, plant, 0)
        lineup: Lineup | None = self.lineups
        while lineup is not None:
            powers = lineup.powers + plant.powers
            self.lineups = Lineup(powers, lineup.outlay + outlay, lineup.upkeep + upkeep, self.lineups)
            lineup = lineup.following
        self.capacity += plant.powers
        self.needs += plant.needs

    def _outlay(self, plant: Plant) -> i64:
        if plant.fuel == NO_FUEL:
            return 0
        if plant.fuel != HYBRID:
            return self._cost_of(plant.fuel, plant.burns - self._spare(plant.fuel))
        setting = self.player.setting
        missing = plant.burns - self._spare(setting.first_fuel) - self._spare(setting.second_fuel)
        return min(self._cost_of(setting.first_fuel, missing), self._cost_of(setting.second_fuel, missing))

    def _spare(self, kind: i64) -> i64:
        return max(0, self.player.held(kind) - byte(self.needs, kind))

    def _cost_of(self, kind: i64, tokens: i64) -> i64:
        if tokens <= 0:
            return 0
        own_100 = 100 * max(0, byte(self.needs, kind) - self.player.held(kind)) + 50 * (tokens - 1)
        others_100 = byte(self.earlier, kind) * self.outlook.style.rush >> 1
        return tokens * self.outlook.token_worth(self.player, kind, own_100 + others_100)

    def _round_worth(self, powered: i64, outlay: i64) -> i64:
        net = 100 * income(self.player.setting, powered) - outlay
        return net * self.outlook.style.now // 100 + powered * self.city_worth

    def _present(self, plant: Plant, price: i64) -> i64:
        """The worth of this round, with the cities that can still be afforded after paying the price."""
        cash = self.player.money - price
        best = self._best_run(plant.powers, self._outlay(plant), cash)
        if best < self.kept_now:  # the plant might better stand still
            best = max(best, self._best_run(0, 0, cash))
        return best

    def _best_run(self, powers: i64, outlay: i64, cash: i64) -> i64:
        """This round's worth of the best lineup to run beside a plant of such powers and outlay."""
        most = self.cities + affordable(self.bills, cash - outlay // 100)
        best: i64 = 0
        lineup: Lineup | None = self.lineups
        while lineup is not None:
            powered = min(most, lineup.powers + powers)
            cost = lineup.outlay + outlay
            left = cash - cost // 100
            if left >= 0:
                while powered > self.cities and self.bills[powered - self.cities] > left:
                    powered -= 1
                best = max(best, self._round_worth(powered, cost))
            lineup = lineup.following
        return best

    def _best_nets(self, powers: i64) -> tuple[i64, i64]:
        """The income less upkeep of the best lineup to run beside so many cities: soon, and later."""
        soon: i64 = -FAR
        later: i64 = -FAR
        lineup: Lineup | None = self.lineups
        while lineup is not None:
            earned = 100 * income(self.player.setting, lineup.powers + powers)
            soon = max(soon, min(self.income_soon, earned) - lineup.upkeep)
            later = max(later, min(self.income_later, earned) - lineup.upkeep)
            lineup = lineup.following
        return soon, later

    def _future(self, plant: Plant) -> i64:
        """The worth of the rounds to come."""
        outlook = self.outlook
        style = outlook.style
        if outlook.ending == 100:
            return 0
        extra = upkeep_of(outlook, self.player, plant, style.own_demand * (plant is not self.weakest))
        soon, later = self._best_nets(plant.powers)
        soon = max(self.kept_soon, soon - extra)
        later = max(self.kept_later, later - extra)
        worth = soon * style.soon + later * style.later * min(outlook.rounds_100 - 100, style.horizon) // 100
        worth += self.final * min(self.final_100, 100 * (self.capacity + plant.powers))
        size = min(plant.powers, MOST_POWERS)
        worth = worth // 100 + outlook.blend(style.size_early[size], style.size_late[size])
        worth += worth * style.wealth * min(self.player.money, 200) // 10_000
        if plant is not self.weakest:
            worth -= self._reluctance(plant)
        return worth * (100 - outlook.ending) // 100

    def _reluctance(self, plant: Plant) -> i64:
        style = self.outlook.style
        cost = self.reluctance
        if self.weakest.number == 0:
            cost -= style.free_place
        cost += self._fuel_risk(plant)
        if self.weakest.number != 0:
            cost -= self._fuel_risk(self.weakest)
        if not self.player.plants:
            return cost + style.first_number * plant.number
        return cost + style.top_number * max(0, plant.number - self.player.plants[-1].number)

    def _fuel_risk(self, plant: Plant) -> i64:
        style = self.outlook.style
        if plant.fuel == NO_FUEL:
            return -style.green
        return style.per_token * plant.burns - style.hybrid * (plant.fuel == HYBRID)

    def gain(self, plant: Plant) -> i64:
        """How much better off the seat is with the plant at its minimum bid; -FAR if it may not buy it."""
        state = self.outlook.state
        if not auction.can_afford(state, self.player, plant):
            return -FAR
        running = self._running_with(plant)
        if running.powers < self.weakest.powers:
            return A_STEP_BACK
        price = auction.minimum(state, plant.number)
        return self._present(running, price) + self._future(running) + self._sales(plant) - 100 * price - self.unchanged

    def _running_with(self, plant: Plant) -> Plant:
        """The plant that would run beside those that are kept. A mine takes no plant's place."""
        return plant if plant.powers > 0 else self.weakest

    def _sales(self, plant: Plant) -> i64:
        """What a mine would add, less what its tokens take off the price for the seat's other mines."""
        if plant.powers > 0:
            return 0
        outlook, owned = self.outlook, self.player.idle
        return mines_worth(outlook, self.player, owned | plant.bit) - mines_worth(outlook, self.player, owned)

    def break_even(self, plant: Plant, gain: i64) -> i64:
        """The highest price at which the plant still brings that gain."""
        running = self._running_with(plant)
        allowance = self._future(running) + self._sales(plant) - self.unchanged - gain
        extra = self._outlay(running)
        best: i64 = 0
        lineup: Lineup | None = self.lineups
        while lineup is not None:
            best = max(best, self._highest_price(lineup.powers, lineup.outlay, allowance))
            best = max(best, self._highest_price(lineup.powers + running.powers, lineup.outlay + extra, allowance))
            lineup = lineup.following
        return best

    def _highest_price(self, powers: i64, outlay: i64, allowance: i64) -> i64:
        best: i64 = 0
        powered = min(powers, self.cities)
        for bill in self.bills:
            cash: i64 = self.player.money - outlay // 100 - bill
            if powered > powers or cash <= best:
                break
            best = max(best, min(cash, (allowance + self._round_worth(powered, outlay)) // 100))
            powered += 1
        return best

    def favourite(self) -> Plant | None:
        """The plant to offer, or None to opt out."""
        state = self.outlook.state
        best: Plant | None = None
        most: i64 = 0 if auction.can_opt_out(state) else -FAR
        for place in range(market.on_sale(state)):
            gain = self.gain(state.market[place])
            if gain > most:
                most = gain
                best = state.market[place]
        return best

    def limit(self, plant: Plant) -> i64:
        """The most to bid: no more than leaves it as good a deal as the seat expects by dropping out."""
        least = auction.minimum(self.outlook.state, plant.number)
        if self.outlook.state.round > 1 and self.gain(plant) <= 0:
            return 0
        limit = self.break_even(plant, self._fallback(plant))
        return limit if limit <= least else least + (limit - least) * self.outlook.style.boldness // 100

    def _fallback(self, plant: Plant) -> i64:
        state = self.outlook.state
        style = self.outlook.style
        on_sale = market.on_sale(state)
        best: i64 = 0
        second: i64 = 0
        for place in range(on_sale):
            if state.market[place] is not plant:
                gain = self.gain(state.market[place])
                second = max(second, min(best, gain))
                best = max(best, gain)
        coming = style.unseen_other * (deck.size(state) > 0)
        if on_sale < len(state.market):
            following = state.market[on_sale]
            coming = max(0, self.gain(following) - best)
            if coming > 0:
                coming = coming * _chance_of_coming(state, following) // 100
        if count(state.in_phase) <= 2:
            return (best * style.alone + coming * style.alone_next) // 100
        return (best * style.best_other + second * style.second_other + coming * style.next_other) // 100


def _chance_of_coming(state: Position, plant: Plant) -> i64:
    """The % chance that the next card is higher, so that this plant of the future market comes on sale."""
    cards = deck.candidates(state)
    if cards <= 1:
        return 100
    return 100 * count(cards >> plant.number) // count(cards)


def _nothing(state: Position) -> Plant:
    """An empty place, as a plant that burns and powers nothing."""
    return state.setting.by_number[0]


def _income_100(setting: Setting, cities_100: i64) -> i64:
    cities_100 = max(0, cities_100)
    below = income(setting, cities_100 // 100)
    return 100 * below + (income(setting, cities_100 // 100 + 1) - below) * (cities_100 % 100)


def upkeep_of(outlook: Outlook, player: Player, plant: Plant, newcomer: i64) -> i64:
    """What a run will cost in later rounds. `newcomer` is the % of its tokens that come on top of today's demand."""
    if plant.fuel == NO_FUEL:
        return 0
    added_100 = plant.burns * newcomer
    if plant.fuel != HYBRID:
        return plant.burns * _later_price(outlook, player, plant.fuel, added_100)
    first = _later_price(outlook, player, player.setting.first_fuel, added_100)
    return plant.burns * min(first, _later_price(outlook, player, player.setting.second_fuel, added_100))


def _later_price(outlook: Outlook, player: Player, kind: i64, added_100: i64) -> i64:
    style = outlook.style
    gone_100 = (outlook.demand_100(kind) * style.crowd + outlook.excess_100(kind) * style.drift) // 100
    return outlook.token_worth(player, kind, gone_100 + added_100)


def weakest_plant(outlook: Outlook, player: Player, just_bought: i64 = 0) -> Plant:
    """The plant to scrap."""
    city_worth = outlook.style.keep + outlook.style.last_city * outlook.ending // 100
    weakest = player.plants[0]
    least: i64 = FAR
    for plant in player.plants:
        worth = plant.powers * city_worth - upkeep_of(outlook, player, plant, 0)
        if worth < least and plant.number != just_bought:
            least = worth
            weakest = plant
    return weakest
