"""Counting the last round out: who would win if the game ended now, and whether fuel can be kept from them."""

from collections.abc import Mapping
from functools import partial
from itertools import islice

from training.strangers.stranger import PowerGrid, build_on
from training.strangers.table import Load, Table, loads


def best_rival(table: Table, bought: Mapping[str, int]) -> tuple[int, float]:
    """The most cities powered, and the money left, of any rival after we have bought these tokens."""
    market = {fuel: row[bought[fuel] :] for fuel, row in table.prices.items()}
    results = []
    for seat in reversed(table.rivals):
        held, cash = table.players[seat]["fuel"], table.money(seat)
        if seat in table.later:
            choices = loads(table.plants[seat], {fuel: [0] * held[fuel] + row for fuel, row in market.items()})
            load = max(choices, key=lambda load: table.finish(seat, load, cash))
            market = {fuel: row[max(0, load.tokens[fuel] - held[fuel]) :] for fuel, row in market.items()}
        else:
            load = Load(table.fuelled(seat), 0, {}, ())
        results.append(table.finish(seat, load, cash))
    return max(results)


def starving_basket(table: Table, load: Load) -> list[str] | None:
    """The load's tokens and those more that do most for our lead, if any take a city from the best rival."""
    needed = table.missing(load)
    baskets = [
        needed | {fuel: count}
        for fuel, row in table.prices.items()
        for count in range(needed[fuel] + 1, min(len(row), table.me["room"][fuel]) + 1)
        if len(row) - count < _wanted_later(table, fuel) and sum(row[needed[fuel] : count]) <= table.cash - load.cost
    ]
    if not baskets:
        return None

    def lead(basket: dict[str, int]) -> int:
        extra = sum([sum(table.prices[fuel][needed[fuel] : count]) for fuel, count in basket.items()])
        ours, theirs = table.finish(table.seat, load, table.cash - extra), best_rival(table, basket)
        return 2 * (ours[0] - theirs[0]) + (ours > theirs)

    best = max([needed, *baskets], key=lead)
    more = {fuel: best[fuel] - needed[fuel] for fuel in best}
    return None if best is needed else tokens_of(needed) + tokens_of(more)


def tokens_of(counts: Mapping[str, int]) -> list[str]:
    return [fuel for fuel, count in counts.items() for _ in range(count)]


def _wanted_later(table: Table, fuel: str) -> int:
    """At most."""
    burnt = {seat: sum([plant.burns for plant in table.plants[seat] if fuel in plant.fuels]) for seat in table.later}
    return sum([max(0, count - table.players[seat]["fuel"][fuel]) for seat, count in burnt.items()])


def winning_end(table: Table, game: PowerGrid) -> list[str] | None:
    """The fewest cities that end the game with a win, when each later rival builds all that it can power."""
    seat, end_at = table.seat, table.board.end_at
    if max(table.cities) < end_at and table.reach(seat, table.cash * 1.15) < end_at:
        return None
    wanted: dict[str, float] = {}
    for other in table.later:
        for city, price in table.players[other]["building_costs"].items():
            wanted[city] = max(wanted.get(city, 0), 35 - price)
    costs = table.me["building_costs"]
    onward = {
        city: sum([max(0, costs[other] - 20 - link) for link, other in table.board.links[city][:3] if other in costs])
        for city in costs
    }
    for spite, foresight in [(0, 0), (0, 0.4), (0.5, 0)][: 3 if table.later else 2]:
        trial, moves = game.copy(), []
        bonus = {city: spite * wanted.get(city, 0) + foresight * onward[city] for city in costs}
        for move, _ in build_on(trial, table, partial(cheapest, bonus)):
            moves.append(move)
            if max(*table.cities, table.cities[seat] + len(moves)) >= end_at and _wins(table, trial.copy()):
                return moves
    return None


def cheapest(bonus: Mapping[str, float], prices: dict[str, int]) -> str:
    return min(prices, key=lambda city: prices[city] - bonus.get(city, 0))


def _wins(table: Table, trial: PowerGrid) -> bool:
    trial.play("pass")
    for seat in reversed(table.later):
        theirs = Table(table.board, trial.view(seat), seat)
        useful = max(0, theirs.fuelled(seat) - theirs.cities[seat])
        for _ in islice(build_on(trial, theirs, partial(cheapest, {})), useful):
            pass
        trial.play("pass")
    result = trial.view()["result"]
    return result is not None and result["places"][table.seat] == 1
