"""The judgement that the two strangers for training have in common. Each has its own weights for it."""

import math
from collections.abc import Callable
from functools import cache, partial
from itertools import accumulate, islice
from operator import mul

from training.strangers.clock import between, end_chances, price_in, rounds_left
from training.strangers.last_round import cheapest, starving_basket, tokens_of, winning_end
from training.strangers.ledger import CASH_ENTRIES, PLANT_ENTRIES, books, rates
from training.strangers.stranger import Gain, PowerGrid, Stranger, build_on, on_market
from training.strangers.table import Load, Plant, Table, capacity

Plants = tuple[Plant, ...]
Outlook = Callable[[Plants], Callable[[int], float]]
"""By our plants, and then by our cash, what they are worth in Elektro."""


class Habits(Stranger):
    """Prices a plant by the ledger and by its size, and a city by its pay and its later price.

    A weight called `late_x` is what `x` has become when the game is about to end.
    """

    trust: float
    late_trust: float
    """What a city of lead, as the fitted ledger foretells it, is worth in Elektro."""
    horizon: float
    """How much this round's profit counts beside that."""
    tail: float
    """The same for the next round's."""
    larder: float
    """The same for the fuel in store."""
    size: float
    late_size: float
    """What each city of a plant that will stay to the end is worth."""
    size_at_half: float
    """What is added to that in the middle of the game."""
    small: float
    late_small: float
    """By how many cities a plant that is as likely to stay as not is larger than half of a final plant."""
    doubt: float
    """How gradually that likelihood rises, in cities."""
    surplus: float
    """The capacity that it wants beyond the cities that end the game."""
    thrift: float
    """The share of the rounds to come whose fuel is held against a plant that will stay."""
    last_city: float
    """What one more city powered is worth, if this round is the last."""
    next_city: float
    """The same if the next is."""
    suspicion: float
    """The odds that the rivals who buy fuel first will then fill their stores."""
    spare_power: float
    """What a city of capacity is worth in what seems the last round, since the game may yet go on."""
    fussiness: float
    late_fussiness: float
    """The least gain for which it buys a plant."""
    luxury: float
    """How much less an Elektro is worth that this round's cities leave over, as odds."""
    zeal: float
    late_zeal: float
    """The share of a plant's lead over the next best that it will bid away, as odds."""
    hope: float
    """The odds that it gives the next plant of coming on sale."""
    crowding: float
    """The odds, for each other buyer, that the next best plant will be gone as well."""
    waiting: float
    """What it is worth to stay in the phase and see another card."""
    bait: float
    """What it risks to offer a plant that a rival may take from it, for each rival who is still buying."""
    modesty: float
    """What each point of its first plant's number costs in turn order."""
    interest: float
    late_interest: float
    """What a spare token must save in a round, as a share of its price."""
    cushion: float
    """The tokens that it wants to see left over in the next round, when everybody has bought."""
    dread: float
    """What a token in store is worth, if there may not be."""
    city: float
    late_city: float
    """What a city that it has the capacity for is worth, apart from this round's pay."""
    claim: float
    late_claim: float
    """The same for a city beyond its capacity."""
    overreach: float
    """By how much that falls for each further one."""
    reserve: float
    late_reserve: float
    """The cash that it wants for the next round, while it is short of capacity."""
    caution: float
    """What each Elektro short of that costs."""
    lag: float
    late_lag: float
    """What it costs to get ahead of a rival in turn order."""
    haste: float
    """How much more it pays for a city, for each rival who could take its last free slot cheaply."""
    nudge: float
    """The same for a city that still has a free slot afterwards."""
    elbow_room: float
    """How much a city's cheap neighbours count beside its own price."""
    near: float
    late_near: float
    """The price at which a rival is half as keen on a city as it can be."""
    privacy: float
    """How much it minds rivals near its first city."""

    _seen: Table | None = None
    """Where the outlook was made."""
    _outlook: Outlook

    # Plants

    def gains(self, table: Table) -> dict[Plant, Gain]:
        owned, others = table.plants[table.seat], len(table.view["in_phase"]) - 1
        seen = self._look_ahead(table)
        ending, outlook = end_chances(seen)[0], self._outlook
        bar = between(seen, self.fussiness, self.late_fussiness) - (0 if table.view["auction"] else self.bait * others)
        bar = bar * (1 - ending) + outlook(tuple(owned))(table.cash)
        weakest = min([plant.powers for plant in owned]) if len(owned) >= table.board.max_plants else 0

        def gain(plant: Plant) -> Gain:
            if plant.powers <= weakest < 4 and not plant.mine:
                return lambda price: -price
            worth = outlook(tuple(table.with_plant(plant)))
            extra = 0 if owned else -self.modesty * plant.number
            if plant.mine:
                extra += plant.powers * (table.view["uranium_price"] or 2) * rounds_left(table) * 0.7
            return lambda price: worth(table.cash - price) + extra - bar

        return {plant: gain(plant) for plant in on_market(table, extra=others > 0)}

    def least_gain(self, table: Table, plant: Plant, at_best: dict[Plant, float]) -> float:
        floor = 0 if table.me["plants"] else min(at_best.values())
        on_sale = table.view["on_sale"]
        others = [
            floor + max(0, gain - floor) * (1 if other.number in on_sale else share(self.hope))
            for other, gain in at_best.items()
            if other != plant
        ]
        first, second, *_ = sorted([*others, floor, floor], reverse=True)
        fallback = first + (second - first) * share(self.crowding * (len(table.view["in_phase"]) - 2)) + self.waiting
        zeal = share(between(self._look_ahead(table), self.zeal, self.late_zeal))
        return max(fallback, at_best[plant] - zeal * (at_best[plant] - fallback))

    def _look_ahead(self, table: Table) -> Table:
        """One outlook serves a whole auction phase, except in the last round, where each purchase changes it."""
        seen = self._seen
        if (
            seen
            and (seen.board, seen.view["round"]) == (table.board, table.view["round"])
            and (end_chances(seen)[0] < 0.15 or seen.view["in_phase"] == table.view["in_phase"])
        ):
            return seen
        self._seen, self._outlook = table, cache(partial(self._value, table, self._rates(table)))
        return table

    def _rates(self, table: Table) -> tuple[list[float], list[float]]:
        """For the ledger's entries, in Elektro: the fitted ones, and its own leanings on top."""
        now, soon, then = end_chances(table)
        trust = between(table, self.trust, self.late_trust)
        own = {"cash": 1, "stored": self.larder, "idle cash": -share(self.luxury), "profit": self.horizon}
        own |= {"next profit": self.tail * (2 - soon - then) / 2, "powered next at best": self.next_city * (soon - now)}
        total = {name: trust * rate + own.get(name, 0) for name, rate in rates(rounds_left(table)).items()}
        return [total[name] for name in PLANT_ENTRIES], [total[name] for name in CASH_ENTRIES]

    def _value(self, table: Table, rated: tuple[list[float], list[float]], plants: Plants) -> Callable[[int], float]:
        """By cash, what owning these plants is worth."""
        now, soon, _ = end_chances(table)
        now = 0 if now < 0.04 else 1 if now > 0.9 else now
        last = self._last_value(table, plants) if now else None
        if last and now == 1:
            return last
        costs, of_plants, of_cash = books(table, table.seat, list(plants))
        fixed: float = sum(map(mul, rated[0], of_plants)) + self.worth(table, costs) * (1 - soon)

        known: dict[int, float] = {}

        def value(cash: int) -> float:
            if cash not in known:
                going_on: float = fixed + sum(map(mul, rated[1], of_cash(cash)))
                known[cash] = going_on + now * (last(cash) - going_on) if last else going_on
            return known[cash]

        return value

    def _last_value(self, table: Table, plants: Plants) -> Callable[[int], float]:
        """The same if this round is the last."""
        choices = sorted(table.loads(table.seat, plants), key=lambda load: load.powers)[-3:]
        starved = choices[-1].powers - max([load.powers for load in table.loads_at_worst(plants)])
        fixed = self.spare_power * capacity(plants) - self.last_city * share(self.suspicion) * starved

        def value(cash: int) -> float:
            powered, left = max([table.finish(table.seat, load, cash) for load in choices])
            return fixed + cash + self.last_city * (powered + min(left, 30) / 100)

        return value

    def worth(self, table: Table, costs: dict[Plant, float]) -> float:
        """Of owning these plants, each with the cost of a run, beyond the next rounds' profits."""
        board, stage = table.board, between(table, 0, 1)
        size = between(table, self.size, self.late_size) + 4 * self.size_at_half * stage * (1 - stage)
        small = board.end_at / board.max_plants / 2 + between(table, self.small, self.late_small)
        burning = self.thrift * max(0, rounds_left(table) - 1)
        goal = min(board.end_at + self.surplus, board.components["max_cities"])
        total = -size * max(0, capacity(costs) - goal)
        for plant, cost in costs.items():
            total += (size * plant.powers - burning * cost) / (
                1 + math.exp((small - plant.powers) / (0.1 + self.doubt))
            )
        return total

    # Fuel

    def basket(self, table: Table) -> list[str]:
        seat, (now, soon, _) = table.seat, end_chances(table)

        def pay(load: Load) -> float:
            powered, _ = table.finish(seat, load, table.cash + 6 * now)  # `finish` may miss a cheaper way
            merit = table.board.income(powered) + now * 2 * self.last_city * powered
            return merit - load.cost if load.cost <= table.cash else -math.inf

        load = max(table.loads(seat), key=pay)
        if now > 0.3 and (basket := starving_basket(table, load)):
            return basket
        needed = table.missing(load)
        tokens = tokens_of(needed)
        if now > 0.5:
            return tokens
        _, spare = table.finish(seat, load, table.cash)
        cash = table.cash - load.cost
        burnt = table.burnt(table.plants[seat])
        interest = between(table, self.interest, self.late_interest)
        for fuel, row in table.prices.items():
            row = row[needed[fuel] : table.me["room"][fuel]]
            if not row:
                continue
            stored = max(0, table.me["fuel"][fuel] - load.tokens[fuel])
            demand = table.demand[fuel] * (1 + len(table.later) / len(table.rivals)) + burnt[fuel]
            left = len(table.prices[fuel]) - needed[fuel] + table.view["resupply"][fuel] - demand
            dread = self.dread * (0.3 + soon) * max(0, min(1, (self.cushion - left) / 4))
            later = price_in(table, fuel, 1, table.demand[fuel] + burnt[fuel]) / (1 + interest)
            best = total = 0.0
            count = cost = 0
            for index, price in enumerate(row):
                cost += price
                use = later + dread if stored + index < burnt[fuel] else later / 2
                total += use - price + self.harm(table, fuel, needed[fuel] + index)
                merit = total - (12 if cost > spare else 0)  # a city fewer
                if merit > best and cost <= cash:
                    best, count = merit, index + 1
            tokens += [fuel] * count
            spare, cash = spare - sum(row[:count]), cash - sum(row[:count])
        return tokens

    def harm(self, table: Table, fuel: str, bought: int) -> float:
        """What it is worth to keep one more token from the rivals, after buying so many."""
        return 0

    # Cities

    def houses(self, table: Table, game: PowerGrid) -> list[str]:
        if ending := winning_end(table, game):
            return ending
        board, owned, fuelled = table.board, table.cities[table.seat], table.fuelled(table.seat)
        over = max(table.cities) >= board.end_at
        most = fuelled if over else min(board.end_at - 1, table.me["capacity"] + 3 + table.cash // 100)
        routes = [self._route(table, game, {} if over else self._bonuses(table), most - owned)]
        if over:
            return [move for move, _ in routes[0]]
        if owned + len(routes[0]) < min(most, fuelled, table.reach(table.seat, table.cash)):
            routes.append(self._route(table, game, {}, most - owned))
        gain = partial(self._building_gain, table, fuelled, self._standings(table))
        choices = [
            (gain(count, bill), route[:count])
            for route in routes
            for count, bill in enumerate(accumulate([price for _, price in route], initial=0))
        ]
        return [move for move, _ in max(choices, key=lambda choice: choice[0])[1]]

    def _route(self, table: Table, game: PowerGrid, bonus: dict[str, float], most: int) -> list[tuple[str, int]]:
        route: list[tuple[str, int]] = []

        def pick(prices: dict[str, int]) -> str:
            if table.cities[table.seat] or route:
                return cheapest(bonus, prices)
            return min(prices, key=lambda city: self._first_bill(table, city) + self.luck.random())

        for step in islice(build_on(game.copy(), table, pick), max(0, most)):
            route.append(step)  # `pick` reads it meanwhile
        return route

    def _bonuses(self, table: Table) -> dict[str, float]:
        vacant, links, houses = table.me["building_costs"], table.board.links, table.view["houses"]
        theirs = [table.players[rival]["building_costs"] for rival in table.rivals if table.cities[rival]]
        near, within = between(table, self.near, self.late_near), min(vacant.values(), default=0) + 20
        bonuses = {}
        for city, price in vacant.items():
            if price <= within:
                keen = sum([max(0, min(1, 0.5 + (near - costs.get(city, 99)) / 16)) for costs in theirs])
                closes = len(houses.get(city, ())) + 1 >= table.view["step"]
                room = sum([max(0, 15 - link) for link, other in links[city][:3] if other in vacant])
                bonuses[city] = (self.haste if closes else self.nudge) * keen**0.7 + self.elbow_room * room
        return bonuses

    def _first_bill(self, table: Table, city: str) -> float:
        bills = list(table.spread(table.seat, {city: table.me["building_costs"][city]}, 6))
        theirs = [table.players[rival]["building_costs"] for rival in table.rivals if table.cities[rival]]
        crowd = sum([max(0, 40 - costs.get(city, 40)) for costs in theirs])
        return sum(bills[1::2]) + 150 * (6 - len(bills)) + self.privacy * crowd

    def _standings(self, table: Table) -> list[float]:
        """The cities that we may have after this round without getting ahead of each rival."""
        ours = max(table.me["plants"], default=0)
        standings = []
        for seat in table.rivals:
            cities, player = table.cities[seat], table.players[seat]
            if seat in table.later:
                cities = max(cities, min(player["capacity"], table.reach(seat, table.money(seat))))
            standings.append(cities + (0.5 if max(player["plants"], default=0) > ours else -0.5))
        return standings

    def _building_gain(self, table: Table, fuelled: int, standings: list[float], count: int, bill: int) -> float:
        owned, power = table.cities[table.seat], table.me["capacity"]
        cities = owned + count
        income = table.board.income(min(cities, fuelled))
        short = power < min(table.board.end_at, cities + 3)
        left = table.cash - bill + income
        lacking = max(0, between(table, self.reserve, self.late_reserve) * short - left)
        idle = max(0, cities - power)
        return (
            income
            + between(table, self.city, self.late_city) * min(cities, power)
            + between(table, self.claim, self.late_claim) * idle
            + end_chances(table)[0] * self.last_city * min(cities, fuelled)
            - self.overreach * idle * (idle - 1) / 2
            - bill
            - 3 * max(0, left - 260)  # so that no table waits for ever
            - self.caution * lacking
            - between(table, self.lag, self.late_lag) * sum([cities > standing for standing in standings])
        )


def share(odds: float) -> float:
    return odds / (1 + odds)
