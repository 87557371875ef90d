"""All that stays fixed through a game: its figures, cards and special rules, laid out for speed and shared."""

# mypyc: compile

from functools import lru_cache
from typing import Final, final

from mypy_extensions import i64

from kilowatt.core.protocol import Json
from kilowatt.core.spelling import Names
from kilowatt.powergrid import house_rules
from kilowatt.powergrid.dealing import deal
from kilowatt.powergrid.hooks import Hooks, SpecialRule
from kilowatt.powergrid.layers import Layer
from kilowatt.powergrid.network import BARRED, FREE, Network, Path
from kilowatt.powergrid.notation import SPECIAL, Notation
from kilowatt.powergrid.plants import FUELS, HIGHEST_PLANT, HYBRID, NO_FUEL, Plant, bits_of
from kilowatt.powergrid.selection import Selection
from kilowatt.powergrid.setup import Setup

SLOTS: Final = 3  # the most that a city has
SHUT: Final = 255  # in `slots`
MOST_CITIES: Final = 22
MOST_SEATS: Final = 6
LAST_ROUND: Final = 100
NONE: Final = -1  # no fuel, city or seat


@final
class Setting:
    """`setup` has what only components and messages need. Compiled, small tables read faster as bytes than as lists."""

    def __init__(self, selection: Selection, regions: tuple[str, ...]) -> None:
        listed = selection.rules()
        early, later = [rule for rule in listed if rule.early], [rule for rule in listed if not rule.early]
        rules = early + later
        setup = Setup(selection, regions)
        for place, rule in enumerate(rules):
            rule.place = place
        for rule in early:
            rule.prepare(setup)
        house_rules.prepare(selection.house_rules, setup)
        for rule in later:
            rule.prepare(setup)
        for rule in rules:
            rule.complete(setup)
        house_rules.check(selection.house_rules, setup)
        setup.check()
        self.selection: Final = selection
        self.setup: Final = setup
        self.rules: Final[list[SpecialRule]] = rules
        self.listed: Final[list[Json]] = [rule.entry.read for rule in listed if rule.listed]
        self.hooks: Final = Hooks(rules)
        self.blank_memory: Final[list[int]] = [0] * len(rules)
        self.has_neutral: Final[bool] = setup.has_neutral
        self._by_code: Final = {rule.code: rule for rule in rules}

        board, cities = setup.board, setup.cities
        self.network: Final = Network(setup)
        self.elsewhere: Final = Names(board.cities([region for region in board.regions if region not in regions]))
        self.first_reach: Final[list[Path]] = [FREE if city in setup.first_cities else BARRED for city in cities]
        self.slots: Final[list[bytes]] = [_slots(setup, step) for step in range(3)]
        """By step less 1, and then at `slot_of`: the price of a city's next slot, or SHUT."""
        self.cheapest_slot: Final[i64] = min([setup.slots[city]["costs"][0] for city in cities])

        fuels = setup.fuels
        self.fuels: Final[list[str]] = fuels
        self.markets: Final[list[str]] = [market.name for market in setup.markets]
        self.rows: Final[list[list[int]]] = [row for market in setup.markets for row in market.prices]
        """The slots of each fuel of each market, the cheapest first."""
        self.prices: Final[list[bytes]] = [price_table(row) for row in self.rows]
        self.tokens: Final = bytes([sum([len(row) for row in self.rows[fuel::FUELS]]) for fuel in range(FUELS)])
        self.start_fuel: Final[list[i64]] = [count for market in setup.markets for count in market.start]
        self.resupply: Final[list[bytes]] = [bytes(row) for market in setup.markets for row in market.resupply]
        self.income: Final = bytes(setup.tables["income"]).ljust(256, bytes(setup.tables["income"][-1:]))
        """By the cities powered. The table's last entry holds for any more."""

        self.first_fuel: Final[i64] = fuels.index(setup.hybrid[0])  # of a hybrid
        self.second_fuel: Final[i64] = fuels.index(setup.hybrid[1])
        self.plants: Final[list[Plant]] = [_plant(row, setup) for row in setup.plants.values()]
        self.by_number: Final[list[Plant]] = [Plant(0, NO_FUEL, 0, 0, 0)] * (HIGHEST_PLANT + 1)
        for plant in self.plants:
            self.by_number[plant.number] = plant
        self.dark: Final[i64] = bits_of([number for number in setup.plants if number <= setup.dark_up_to])
        self.spared: Final[i64] = bits_of(setup.spared)
        self.on_sale: Final[i64] = setup.on_sale
        dealt = deal(setup)
        self.market: Final[list[Plant]] = [self.by_number[number] for number in dealt.market]
        self.opening_draws: Final[i64] = dealt.draws
        self.deck: Final[Layer | None] = dealt.deck
        self.pool: Final[i64] = bits_of(dealt.pool)
        self.dark_cards: Final[i64] = dealt.dark_cards
        self.light_cards: Final[i64] = dealt.light_cards

        for place, rule in enumerate(self.hooks.play):
            rule.kind = SPECIAL + place
        verbs = [(rule.verb, rule.names_city) for rule in self.hooks.play]
        self.notation: Final = Notation(self.plants, fuels, self.markets, setup.hybrid, cities, verbs)

        self.has_steps: Final[bool] = setup.has_steps
        self.start_money: Final[i64] = setup.start_money
        self.max_plants: Final[i64] = setup.figures["max_plants"]
        self.step2_at: Final[i64] = setup.figures["step2_at"]
        self.end_at: Final[i64] = setup.figures["end_at"]
        self.most_cities: Final[i64] = setup.most_cities
        self.cities_break_ties: Final[bool] = "cities" in setup.tie_breaks

    def rule(self, code: str) -> SpecialRule | None:
        """For bots, which may ask for a rule by name as the phases may not."""
        return self._by_code.get(code)

    def rule_of(self, kind: i64) -> SpecialRule:
        """The rule whose own move is of this kind."""
        return self.hooks.play[kind - SPECIAL]

    def by_fuel(self, counts: list[int]) -> dict[str, int]:
        return {name: counts[fuel] for fuel, name in enumerate(self.fuels)}


@lru_cache(maxsize=256)
def setting_of(selection: Selection, regions: tuple[str, ...]) -> Setting:
    return Setting(selection, regions)


def price_table(row: list[int]) -> bytes:
    """The next token's price by how many are in the row, or 0 for none. Slots fill from the dear end (1.3)."""
    return bytes([0, *reversed(row)])


def slot_of(city: i64, houses: i64) -> i64:
    return (SLOTS + 1) * city + houses


def _slots(setup: Setup, step: int) -> bytes:
    table: list[int] = []
    for city in setup.cities:
        costs = setup.slots[city]["costs"][: setup.slots[city]["open"][step]]
        table += costs + [SHUT] * (SLOTS + 1 - len(costs))
    return bytes(table)


def _plant(row: Json, setup: Setup) -> Plant:
    fuel = NO_FUEL if row["fuel"] == "none" else HYBRID if "/" in row["fuel"] else setup.fuels.index(row["fuel"])
    if row["number"] in setup.idle:
        return Plant(row["number"], fuel, 0, 0, 0)
    return Plant(row["number"], fuel, row["burns"], row.get("stores", 2 * row["burns"]), row["powers"])
