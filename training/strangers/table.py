"""A view and the components, read into figures. There are sums here, but no opinions.

The sums are forecasts, for turns that have not come. What a bot then does is checked against the engine's legal moves.
"""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from kilowatt.views import PowerGridComponents, PowerGridView

Prices = Mapping[str, Sequence[float]]
"""By fuel, what each further token costs."""

MOST_NEW_CITIES = 7


class Plant(NamedTuple):
    number: int
    fuels: tuple[str, ...]
    burns: int
    powers: int
    mine: bool


class Load(NamedTuple):
    """Some plants, with the cheapest tokens that run each of them once."""

    powers: int
    cost: float
    tokens: dict[str, int]
    plants: tuple[Plant, ...]


def loads(plants: Iterable[Plant], prices: Prices) -> list[Load]:
    """Every choice of plants for which there are tokens. Hybrids come last, and take what is then cheapest."""
    found = [Load(0, 0, dict.fromkeys(prices, 0), ())]
    for plant in sorted(plants, key=lambda plant: len(plant.fuels)):
        for powers, cost, before, running in found.copy():
            offers = [(price, f) for f in plant.fuels for price in prices[f][before[f] : before[f] + plant.burns]]
            if len(offers) >= plant.burns:
                tokens = before.copy()
                for price, fuel in sorted(offers)[: plant.burns]:
                    tokens[fuel] += 1
                    cost += price
                found.append(Load(powers + plant.powers, cost, tokens, (*running, plant)))
    return found


def capacity(plants: Iterable[Plant]) -> int:
    return sum([plant.powers for plant in plants])


class Board:
    """What stays the same through a game."""

    def __init__(self, components: PowerGridComponents) -> None:
        self.components = components
        self.end_at = components["end_at"]
        self.max_plants = components["max_plants"]
        self._income = components["income"]
        self.plants = {
            card["number"]: Plant(
                card["number"],
                tuple(card["fuel"].split("/")) if card["burns"] else (),
                card["burns"],
                card["powers"],
                card.get("kind") == "mine",
            )
            for card in components["plants"]
        }
        self.known_bills: dict[int, tuple[object, list[int]]] = {}
        """By seat, the last `Table.bills` and what they were worked out from."""
        self.links: dict[str, list[tuple[int, str]]] = {city: [] for city in components["slots"]}
        for one, other, cost in sorted(components["board"]["links"], key=lambda link: link[2]):
            self.links[one].append((cost, other))
            self.links[other].append((cost, one))

    def income(self, powered: float) -> float:
        """A fraction of a city earns that fraction of its pay."""
        whole = int(powered)
        if whole + 1 >= len(self._income):
            return self._income[-1]
        return self._income[whole] + (powered - whole) * (self._income[whole + 1] - self._income[whole])


class Table:
    """One view, from the seat to move. With `north`, fuel is priced in Korea's other market."""

    def __init__(self, board: Board, view: PowerGridView, seat: int, north: bool = False) -> None:
        self.board, self.view, self.seat, self.north = board, view, seat, north
        self.players = view["players"]
        self.me = self.players[seat]
        self.rivals = [other for other in view["order"] if other != seat]
        self.later = view["order"][: view["order"].index(seat)]
        """The seats that buy fuel and build after this one."""
        self.cash = self.me["money"] or 0
        self.cities = [len(player["cities"]) for player in self.players]
        self._bills: dict[int, list[int]] = {}

    def money(self, seat: int) -> int:
        """Hidden money is taken to be as much as ours."""
        money = self.players[seat]["money"]
        return self.cash if money is None else money

    @cached_property
    def plants(self) -> list[list[Plant]]:
        """By seat, without mines."""
        cards = self.board.plants
        return [[cards[n] for n in player["plants"] if not cards[n].mine] for player in self.players]

    def opening_bid(self, plant: Plant) -> int:
        return 1 if plant.number == self.view["discount"] else plant.number

    def with_plant(self, plant: Plant) -> list[Plant]:
        """Our plants after buying this one and, if need be, scrapping the weakest."""
        owned = self.plants[self.seat]
        if plant.mine:
            return owned
        if len(owned) < self.board.max_plants:
            return [*owned, plant]
        return [*sorted(owned, key=lambda plant: (plant.powers, -plant.burns))[1:], plant]

    @cached_property
    def prices(self) -> dict[str, list[int]]:
        """The tokens on sale: the row of slots, moved to begin at the price that the engine asks of us."""
        components, view = self.board.components, self.view
        if self.north:
            rows, stock = components["north"]["fuel_prices"], view["north_market"]
            return {f: rows[f][-stock[f] :] if stock.get(f) else [] for f in components["fuels"]}
        prices: dict[str, list[int]] = {}
        for fuel, asked in self.me["fuel_prices"].items():
            left = view["fuel_market"][fuel]
            if asked is None:
                prices[fuel] = []
            elif left == 0:
                prices[fuel] = [asked] * view["fuel_supply"][fuel]
            else:
                row = components["fuel_prices"][fuel][-left:]
                prices[fuel] = row if asked == row[0] else [price + asked - row[0] for price in row]
        return prices

    def loads(self, seat: int, plants: Iterable[Plant] | None = None) -> list[Load]:
        """What a seat can run with its own fuel, which is free, and the market that it will find in this round."""
        held = self.players[seat]["fuel"]
        market = self._left_for_us if seat == self.seat and self.view["phase"] == "auction" else self.prices
        prices = {fuel: [0] * held[fuel] + row for fuel, row in market.items()}
        return loads(self.plants[seat] if plants is None else plants, prices)

    @cached_property
    def _left_for_us(self) -> dict[str, list[int]]:
        market = self.prices.copy()
        for seat in self.rivals[len(self.later) :]:
            for fuel, burnt in self.burnt(self.plants[seat]).items():
                market[fuel] = market[fuel][max(0, burnt - self.players[seat]["fuel"][fuel]) :]
        return market

    def loads_at_worst(self, plants: Iterable[Plant]) -> list[Load]:
        """What we can run if the rivals who buy fuel before us fill their stores."""
        prices = {fuel: [0] * self.me["fuel"][fuel] + row for fuel, row in self._left_at_worst.items()}
        return loads(plants, prices)

    @cached_property
    def _left_at_worst(self) -> dict[str, list[int]]:
        earlier = self.rivals[len(self.later) :]
        buyers = len([seat for seat in earlier if seat in self.view["in_phase"]])
        return {
            fuel: row[buyers + sum([self.players[seat]["room"][fuel] for seat in earlier]) :]
            for fuel, row in self.prices.items()
        }

    def fuelled(self, seat: int) -> int:
        """The capacity for which a seat has the fuel."""
        held = {fuel: [0] * count for fuel, count in self.players[seat]["fuel"].items()}
        return max([load.powers for load in loads(self.plants[seat], held)])

    def missing(self, load: Load) -> dict[str, int]:
        """The tokens that we should have to buy for it."""
        return {fuel: max(0, count - self.me["fuel"][fuel]) for fuel, count in load.tokens.items()}

    def burnt(self, plants: Iterable[Plant]) -> dict[str, int]:
        """The tokens of one run each. A hybrid counts for the fuel of which the market has more."""
        tokens = dict.fromkeys(self.prices, 0)
        for plant in plants:
            if len(plant.fuels) == 1:
                tokens[plant.fuels[0]] += plant.burns
            elif plant.burns:
                tokens[max(plant.fuels, key=self.view["fuel_market"].__getitem__)] += plant.burns
        return tokens

    @cached_property
    def demand(self) -> dict[str, int]:
        """What everybody else burns in a round, the Trust too."""
        trust = self.view["trust"]
        plants = [plant for seat in self.rivals for plant in self.plants[seat]]
        return self.burnt(plants + [self.board.plants[number] for number in (trust["plants"] if trust else [])])

    def demand_without(self, seat: int) -> dict[str, int]:
        """The same as another seat sees it."""
        if seat == self.seat:
            return self.demand
        ours, theirs = self.burnt(self.plants[self.seat]), self.burnt(self.plants[seat])
        return {fuel: burnt + ours[fuel] - theirs[fuel] for fuel, burnt in self.demand.items()}

    def bills(self, seat: int) -> list[int]:
        """About what a seat would pay for no more cities, for one, for two and so on."""
        if seat not in self._bills:
            costs = self.players[seat]["building_costs"]
            basis = (self.cities[seat], costs, self.view["houses"])
            known, bills = self.board.known_bills.get(seat, (None, []))
            if known == basis:
                self._bills[seat] = bills
                return bills
            if costs and not self.cities[seat]:
                links = self.board.links
                first = min(costs, key=lambda city: costs[city] + sum([cost for cost, _ in links[city][:2]]))
                costs = {first: costs[first]}
            self._bills[seat] = [0, *self.spread(seat, costs, MOST_NEW_CITIES)]
            self.board.known_bills[seat] = basis, self._bills[seat]
        return self._bills[seat]

    def spread(self, seat: int, costs: Mapping[str, int], count: int) -> Iterator[int]:
        """The running total of taking the cheapest of `costs` again and again, and going on from it by single links."""
        slots, houses = self.board.components["slots"], self.view["houses"]
        vacant, costs, total = set(self.players[seat]["building_costs"]), dict(costs), 0
        for _ in range(min(count, self.board.components["max_cities"] - self.cities[seat])):
            if not costs:
                return
            city = min(costs, key=costs.__getitem__)
            total += costs.pop(city)
            vacant.remove(city)
            yield total
            for link, other in self.board.links[city]:
                if other in vacant:
                    price = link + slots[other]["costs"][len(houses.get(other, ()))]
                    if price < costs.get(other, price + 1):
                        costs[other] = price

    def reach(self, seat: int, cash: float) -> int:
        """About how many cities a seat would have after spending that much on them."""
        return self.cities[seat] + bisect_right(self.bills(seat), cash, 1) - 1

    def finish(self, seat: int, load: Load, cash: float) -> tuple[int, float]:
        """The cities powered and the money left, if the game ends in this round. No cities if the load is too dear."""
        cash -= load.cost
        powered = min(load.powers, self.reach(seat, cash)) if cash >= 0 else 0
        return powered, cash - self.bills(seat)[max(0, powered - self.cities[seat])]
