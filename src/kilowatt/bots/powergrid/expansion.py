"""Cities that a player might add this turn, one after another, and what they would cost."""

# mypyc: compile

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from kilowatt.bots.powergrid.style import Style
from kilowatt.powergrid import building
from kilowatt.powergrid.estimate import Estimate
from kilowatt.powergrid.network import NO_PATH
from kilowatt.powergrid.player import Player
from kilowatt.powergrid.position import Position
from kilowatt.powergrid.setting import MOST_CITIES, SHUT, slot_of

FAR: Final = 1_000_000_000
DETOUR: Final = 8  # the most Elektro that it pays for a better place


@final
@mypyc_attr(acyclic=True)
class Expansion(Estimate):
    """The engine's estimate of a turn of building, and a style's choice of its cities."""

    def __init__(self, state: Position, player: Player, style: Style) -> None:
        super().__init__(state, player)
        self.style: Final = style

    def extend(self, cash: i64, most: i64, choosy: bool = False) -> None:
        """Add the cheapest city, or the best placed, again and again while the cash lasts. Nothing is added later."""
        while len(self.cities) < most and self.can_go_on():
            city = self.best_start() if self.is_first() else self.best_placed() if choosy else self.cheapest
            left = cash - self.bill - self.price(city)
            if left < 0 and city != self.cheapest:
                city = self.cheapest
                left = cash - self.bill - self.price(city)
            if left < 0:
                return
            if i64(len(self.cities)) + 1 == most or left < self.state.setting.cheapest_slot:
                self.add_last(city)
                return
            self.add(city)

    def best_start(self) -> i64:
        best = self.cheapest
        most: i64 = -FAR
        rivals = self.nearest_rivals()
        for vacancy in self.state.vacancies:
            if self.reach[vacancy.city].toll != NO_PATH:
                worth = self.start_worth(vacancy.city, rivals)
                if worth > most:
                    most = worth
                    best = vacancy.city
        return best

    def start_worth(self, city: i64, rivals: list[i64]) -> i64:
        """A cheap cluster with room to grow. `rivals` has the link cost of the nearest rival, by city."""
        paths = self.state.setting.network.paths[city]
        radius = nearest = self.style.start_radius
        crowding = self.style.start_crowding
        worth = -100 * self.price(city)
        vacancies = self.state.vacancies
        for place in range(i64(len(vacancies))):
            other = vacancies[place].city
            if other != city:
                links = min(paths[other].length, radius)
                nearest = min(nearest, links)
                worth += (radius - links) * (100 - crowding * (rivals[other] <= links))
        return worth - nearest * self.style.start_neighbour

    def opening_worth(self, city: i64, rivals: list[i64]) -> i64:
        """How much nearer a second network in this city would bring the open cities around it."""
        style = self.style
        worth: i64 = 0
        for other, path in enumerate(self.state.setting.network.paths[city]):
            nearer = min(self.reach[other].length, style.start_radius) - path.length
            if nearer > 0 and other != city and self.is_open(other):
                worth += nearer * (100 - style.start_crowding if rivals[other] <= path.length else 100)
        return worth

    def best_placed(self) -> i64:
        best = self.cheapest
        dearest = self.price(best) + DETOUR
        most: i64 = -FAR
        for vacancy in self.state.vacancies:
            price = vacancy.price + self.reach[vacancy.city].toll
            if price <= dearest:
                worth = self.place_worth(vacancy.city) - 100 * price
                if worth > most:
                    most = worth
                    best = vacancy.city
        return best

    def place_worth(self, city: i64) -> i64:
        """Contested cities come before safe ones, and those that lead somewhere before dead ends."""
        style = self.style
        paths = self.state.setting.network.paths[city]
        reach = self.reach
        radius = style.radius
        nearer = -min(reach[city].length, radius)  # the city itself does not count
        vacancies = self.state.vacancies
        for place in range(i64(len(vacancies))):
            other = vacancies[place].city
            nearer += max(0, min(reach[other].length, radius) - paths[other].length)
        worth = nearer * style.opening
        if self.state.slots[slot_of(city, self.state.houses[city]) + 1] == SHUT:  # it is the last open slot
            worth += style.contest * (radius - min(radius, self.nearest_rival(city)))
        return worth

    def nearest_rivals(self) -> list[i64]:
        return [self.nearest_rival(city) for city in range(self.state.setting.network.size)]

    def nearest_rival(self, city: i64) -> i64:
        nearest: i64 = FAR
        for rival in self.state.players:
            if rival is not self.player and rival.cities:
                links = rival.reach[city].length
                if 0 <= links < nearest:
                    nearest = links
        return nearest


@final
class Quote:
    """The cheapest cities that a player's money would buy, kept for as long as they stay so."""

    def __init__(self, state: Position, player: Player, style: Style, cities: i64) -> None:
        """With a number of `cities`, it is for so many, whatever they cost."""
        expansion = Expansion(state, player, style)
        if cities > 0:
            expansion.extend(FAR, cities)
        else:
            expansion.extend(player.money, MOST_CITIES)
        self.cities: Final = expansion.cities
        self.bills: Final = expansion.bills
        self._money: Final[i64] = player.money
        self._limit: Final[i64] = expansion.limit
        self._reach: Final = player.reach
        self._slots: Final = state.slots
        self._houses: Final[i64] = _houses_in(state, expansion.cities)

    def holds(self, state: Position, player: Player) -> bool:
        """Houses in other cities only make those dearer, and less money only cuts the list short."""
        return (
            player.money <= self._money
            and player.reach is self._reach
            and state.slots is self._slots
            and _houses_in(state, self.cities) == self._houses
            and building.limit(state, player) == self._limit
        )


def _houses_in(state: Position, cities: list[i64]) -> i64:
    houses: i64 = 0
    for city in cities:
        there: i64 = state.houses[city]
        houses += there
    return houses


def affordable(bills: list[i64], cash: i64) -> i64:
    """How many cities of an expansion the cash pays for."""
    return affordable_of(MOST_CITIES, bills, cash)


def affordable_of(wanted: i64, bills: list[i64], cash: i64) -> i64:
    count: i64 = len(bills)
    count = min(wanted, count - 1)
    while count > 0 and bills[count] > cash:
        count -= 1
    return count
