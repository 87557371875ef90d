"""The stranger that blocks and times the end. KEPT OUT of all training, it uses neither `habits` nor `ledger`."""

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import accumulate, islice
from statistics import fmean

from training.strangers.last_round import cheapest, starving_basket, winning_end
from training.strangers.stranger import Gain, PowerGrid, Stranger, build_on, on_market
from training.strangers.table import Load, Plant, Table, capacity


class Blocker(Stranger):
    """Works back from the round in which it expects the end, takes the slots that rivals want next, and ends the game
    as soon as a trial of the rivals' best replies shows a win, with unpowered cities if need be."""

    name = "Blocker"

    pace: float
    """The cities that the leader is expected to add in a round."""
    fading: float
    """How much less each later round's profit counts, since other plants may have come by then."""
    margin: float
    """The capacity that it wants at the end, beyond the cities that end the game."""
    upgrade: float
    """What it expects to pay for a large plant later on."""
    large: float
    """The cities that such a plant powers."""
    shortfall: float
    """What each city of capacity that is missing at the end costs."""
    foresight: float
    """The rounds of fuel, beyond those in its profits, that it holds against a plant that will stay."""
    strain: float
    """What a token gets dearer for each one that is burnt in a round beyond the resupply."""
    overdraft: float
    """The surcharge on money that this round's cities would have needed."""
    patience: float
    """The least saving for which it buys a plant."""
    rivalry: float
    """The share of a plant's advantage that it will bid."""
    optimism: float
    """The chance that it gives itself of the next plant to come on sale."""
    cushion: float
    """The tokens that it wants to see left for it in the next round. With fewer, it stocks up."""
    bargain: float
    """The price up to which it stocks up anyway."""
    spite: float
    """What an Elektro of a rival's detour is worth."""
    frontier: float
    """What each free city within a short link of a new one is worth."""
    dearest: float
    """The most that it pays for a city beyond its pay in this round."""
    claim: float
    """The most that it pays for a city that it cannot power yet."""
    savings: float
    """The cash that it keeps from such cities."""
    restlessness: float
    """What it adds to its `claim` for each Elektro beyond that."""
    prize: float
    """What a city powered in the last round is worth."""
    wariness: float
    """The chance, then, that the rivals who buy fuel first take all that they can."""
    overtime: float
    """What a city of capacity is worth then, since the game may yet go on."""
    last_rivalry: float
    """Its `rivalry` then."""
    lateness: float
    """The cities that it adds to the end's, when it counts the rounds that are left."""
    typical_fuel: float
    """What a run of a plant that it has yet to buy will cost."""
    urgency: float
    """What its `patience` rises by for each round that is left."""
    shyness: float
    """How much it minds rivals near its first city."""
    rank: float
    """What it costs to have more cities than a rival, and so to come before it in turn order."""
    stall: float
    """What it gives to hold Step 2 back for a round, for each rival who is hemmed in."""

    def gains(self, table: Table) -> dict[Plant, Gain]:
        outlook = self._showdown if _is_showdown(table) else partial(self._schedule, self._rounds(table))
        without = (
            outlook(table, table.plants[table.seat])(table.cash) + self.patience + self.urgency * self._rounds(table)
        )

        owned = table.plants[table.seat]
        outgrown = min(3, *[plant.powers for plant in owned]) if len(owned) >= table.board.max_plants else 0

        def saving(plant: Plant) -> Gain:
            if plant.powers <= outgrown and not plant.mine:
                return lambda price: -price
            worth = outlook(table, table.with_plant(plant))
            sales = 3 * plant.powers * (self._rounds(table) - 1) if plant.mine else 0
            return lambda price: worth(table.cash - price) + sales - without

        return {plant: saving(plant) for plant in on_market(table, extra=len(table.view["in_phase"]) > 1)}

    def least_gain(self, table: Table, plant: Plant, at_best: dict[Plant, float]) -> float:
        """The more buyers are left, the further down the list is the plant that would remain for us."""
        chances = {other: 1 if other.number in table.view["on_sale"] else self.optimism for other in at_best}
        rest = sorted([gain * chances[other] for other, gain in at_best.items() if other != plant], reverse=True)
        rest = [max(0, gain) for gain in [*rest, 0, 0]] if table.me["plants"] else rest
        fallback = fmean(rest[: len(table.view["in_phase"]) - 1] or [0])
        rivalry = self.last_rivalry if _is_showdown(table) else self.rivalry
        return fallback + max(0, 1 - rivalry) * max(0, at_best[plant] - fallback)

    def _rounds(self, table: Table) -> float:
        """Until the end, this one included."""
        nearest = max([cities + table.money(seat) / 45 for seat, cities in enumerate(table.cities)])
        return max(1.5, (table.board.end_at + self.lateness - nearest) / (1 + self.pace))

    def _schedule(self, rounds: float, table: Table, plants: list[Plant]) -> Callable[[int], float]:
        """By cash: that and the profits to come, less the bill for the capacity that the end will still need."""
        board, cities = table.board, table.cities[table.seat]
        burnt = table.burnt(plants)
        price = {}
        for fuel, row in table.prices.items():
            excess = table.demand[fuel] + burnt[fuel] - table.view["resupply"][fuel]
            today = row[min(len(row) - 1, burnt[fuel])] if row else 10
            price[fuel] = max(1, today + self.strain * excess)
        runs = [(plant.burns * min([price[f] for f in plant.fuels], default=0), plant.powers) for plant in plants]
        runs.sort(key=lambda run: run[0] / run[1])
        ladder = list(accumulate(runs, lambda a, b: (a[0] + b[0], a[1] + b[1]), initial=(0.0, 0)))
        profits, uncounted = 0.0, rounds
        for ahead in range(int(rounds)):
            due = cities + (board.end_at - cities) * (ahead + 1) / (rounds + 0.5)
            weight = min(1, rounds - 1 - ahead) / (1 + self.fading) ** ahead
            profits += weight * max([board.income(min(due, powers)) - cost for cost, powers in ladder])
            uncounted -= weight

        # Each final plant is one of these or an upgrade, and burns its fuel until the very end.
        goal = min(board.end_at + self.margin, board.components["max_cities"])
        large, burning = min(self.large, goal / 2), min(uncounted, self.foresight)
        kept = sorted([(0.0, 0)] * (board.max_plants - len(runs)) + runs, key=lambda run: (run[1], -run[0]))
        bill = min(
            count * self.upgrade * large / self.large * (1 + max(0, count + 1 - rounds))
            + burning * (count * self.typical_fuel + sum([cost for cost, _ in kept[count:]]))
            + self.shortfall * max(0, goal - count * large - sum([powers for _, powers in kept[count:]]))
            for count in range(len(kept) + 1)
        )
        bills = table.bills(table.seat)
        needed = ladder[-1][0] + bills[max(0, min(capacity(plants) - cities, 2, len(bills) - 1))]
        return lambda cash: cash + profits - bill - self.overdraft * max(0, needed - cash)

    def _showdown(self, table: Table, plants: list[Plant]) -> Callable[[int], float]:
        """By cash: the cities powered in this round, each at its `prize`, and the money left."""
        choices = table.loads(table.seat, plants)
        starved = max([load.powers for load in choices]) - max([load.powers for load in table.loads_at_worst(plants)])

        def result(cash: int) -> float:
            powered, left = max([table.finish(table.seat, load, cash) for load in choices[len(choices) // 2 :]])
            return self.prize * (powered - self.wariness * starved) + left + self.overtime * capacity(plants)

        return result

    def basket(self, table: Table) -> list[str]:
        seat, showdown = table.seat, _is_showdown(table)

        def merit(load: Load) -> tuple[float, float]:
            powered, left = table.finish(seat, load, table.cash)
            insurance = 5 * powered * (self._rounds(table) < 2.5)  # against an end that it has not foreseen
            return (powered, left) if showdown else (table.board.income(powered) + insurance - load.cost, powered)

        load = max(table.loads(seat), key=merit)
        counts = table.missing(load)
        tokens = [fuel for fuel in counts for _ in range(counts[fuel])]
        if showdown:
            return starving_basket(table, load) or tokens
        _, cash = table.finish(seat, load, table.cash)
        closing = self._rounds(table) < 3.5
        for fuel, burnt in table.burnt(table.plants[seat]).items():
            row, loss = table.prices[fuel][counts[fuel] :], table.demand[fuel] - table.view["resupply"][fuel]
            at_worst = len(row) - table.demand[fuel] * len(table.later) / len(table.rivals) - loss
            scarce = at_worst < burnt + self.cushion
            kept = max(0, table.me["fuel"][fuel] - load.tokens[fuel])
            for price in row[: max(0, burnt - kept)]:
                if (scarce and closing and at_worst < burnt / 2) or (
                    price <= cash and (scarce or price <= self.bargain)
                ):
                    tokens.append(fuel)
                    cash -= price
        return tokens

    def houses(self, table: Table, game: PowerGrid) -> list[str]:
        if ending := winning_end(table, game):
            return ending
        board, cities, fuelled = table.board, table.cities[table.seat], table.fuelled(table.seat)
        over = max(table.cities) >= board.end_at
        urgent = over or max(table.cities) + 4 >= board.end_at
        most = (fuelled if over else min(board.end_at - 1, fuelled + 3 + table.cash // 100)) - cities
        bonus = {} if over else self._bonuses(table)
        moves: list[str] = []
        cash = table.cash

        def route(bonus: dict[str, float]) -> list[tuple[str, int]]:
            pick = partial(cheapest, bonus)
            return list(
                islice(build_on(game.copy(), table, pick if cities else self._settler(table, pick)), max(0, most))
            )

        steps = route(bonus)
        if cities + len(steps) < min(cities + most, fuelled, table.reach(table.seat, cash)):
            steps = max(steps, route({}), key=len)
        for move, price in steps:
            cities, cash = cities + 1, cash - price
            if cities <= fuelled:
                most_paid = cash + price if urgent else self.dearest + board.income(cities) - board.income(cities - 1)
            elif (idle := cash + board.income(fuelled) - self.savings) >= 0:
                most_paid = self.claim + self.restlessness * idle
            else:
                most_paid = self.claim if cities == 1 else 0
            if cities > 1:
                most_paid -= self.rank * sum(
                    [table.cities[seat] + (seat in table.later) + 1 == cities for seat in table.rivals]
                )
            if cities == board.components["step2_at"] and table.view["step"] == 1 and max(table.cities) < cities:
                most_paid -= self.stall * sum([table.reach(seat, 25) == table.cities[seat] for seat in table.rivals])
            # Idle cash buys anything, so that no table of blockers waits for ever.
            if price - bonus.get(move.partition(" ")[2], 0) > most_paid and cash < 150:
                break
            moves.append(move)
        return moves

    def _settler(self, table: Table, then: Callable[[dict[str, int]], str]) -> Callable[[dict[str, int]], str]:
        """Picks a first city with many free ones near it, and leaves the next to `then`."""
        vacant, links = table.me["building_costs"], table.board.links
        theirs = [table.players[seat]["building_costs"] for seat in table.rivals if table.cities[seat]]
        settled: list[str] = []

        def near(city: str) -> dict[str, int]:
            ways = [(a + b, far) for a, via in links[city] for b, far in [(0, via), *links[via]] if far in vacant]
            return {far: cost for cost, far in sorted(ways, reverse=True) if far != city}

        def appeal(city: str) -> float:
            crowd = sum([max(0, 40 - costs.get(city, 40)) for costs in theirs]) * self.shyness
            return sum([1 / (6 + cost) for cost in sorted(near(city).values())[:5]]) - (vacant[city] + crowd) / 100

        def pick(prices: dict[str, int]) -> str:
            settled.append(then(prices) if settled else max(prices, key=lambda c: appeal(c) + self.luck.random() / 100))
            return settled[-1]

        return pick

    def _bonuses(self, table: Table) -> dict[str, float]:
        """What each city is worth beside its price: the detours that it forces on rivals, and the room around it."""
        vacant = table.me["building_costs"]
        bonus = {
            city: self.frontier * sum([cost <= 10 and other in vacant for cost, other in table.board.links[city]])
            for city in vacant
        }
        for seat in table.rivals:
            cheapest = sorted([(price, city) for city, price in table.players[seat]["building_costs"].items()])[:4]
            for price, city in cheapest:
                if city in bonus and table.cities[seat]:
                    bonus[city] += self.spite * min(12, 3 + cheapest[-1][0] - price)
        return bonus


@lru_cache(maxsize=1)
def _is_showdown(table: Table) -> bool:
    """Whether a player who would power the most, or one fewer, can also end the game."""
    if max(table.cities) + 6 < table.board.end_at or table.view["round"] < 3:
        return False
    outcomes = []
    for seat in table.view["order"]:
        load = max(table.loads(seat), key=lambda load: load.powers)
        buying = table.view["phase"] == "auction" and seat in table.view["in_phase"]
        extra = 2 if buying and load.powers < table.board.end_at else 0
        cities = table.reach(seat, table.money(seat) - load.cost - 18 * extra)
        outcomes.append((min(cities, load.powers + extra), cities))
    best = max(outcomes)[0]
    return any(cities >= table.board.end_at and powered >= best - 1 for powered, cities in outcomes)
