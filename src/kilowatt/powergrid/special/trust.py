"""The Trust, which two players meet in the later editions (11). It remembers what it has done this round."""

# mypyc: compile

from typing import Final, final

from mypy_extensions import i64

from kilowatt.core.errors import IllegalMove, refuse
from kilowatt.core.protocol import Shape
from kilowatt.powergrid import building, market, refusals
from kilowatt.powergrid.hooks import SpecialRule
from kilowatt.powergrid.plants import HYBRID, Plant
from kilowatt.powergrid.player import Player
from kilowatt.powergrid.position import FIRST_ROUND, NEUTRAL, Position
from kilowatt.powergrid.setting import SHUT, slot_of
from kilowatt.powergrid.setup import FIGURES_AGAINST_TRUST, Setup

SUMMARY: Final = "Two players meet the Trust, which takes plants, fuel and slots without paying."
REFUSALS: Final = {
    "asked_trust": "a house of the Trust must be placed first",
    "trust_there": "the Trust already has a house in {city}",
    "trust_not_linked": "{city} is not linked directly to a city of the Trust",
}
EVENTS: Final = {
    "trust_placed": "{seat} puts a house of the Trust in {city}.",
    "trust_took": "The Trust has fewer than {most} plants, so it takes the highest on sale, plant {plant}.",
    "trust_swapped": "The Trust takes plant {plant}, the highest on sale, and scraps its lower plant {lowest}.",
    "trust_declined": "The Trust leaves plant {plant}, the highest on sale: its own lowest, plant {lowest}, is higher.",
    "trust_fuelled": "The Trust takes fuel for one run of its plants: {tokens}.",
    "trust_built": "The Trust follows the first house in {city} with one of its own.",
    "trust_burnt": "The Trust runs its plants, and returns {tokens} to the supply.",
}

HOUSES: Final = 16
PLANTS: Final = 3
PLACERS: Final = [0, 1, 1, 0, 0, 1]  # who puts down each of the first houses, by place in turn order
LOOKED: Final = 1
FUELLED: Final = 2


@final
class Trust(SpecialRule):
    verb = "trust"
    names_city = True
    start_keys: tuple[str, ...] = ("trust",)
    most_remembered = FUELLED

    def applies(self, seats: int) -> bool:
        return seats == 2

    def prepare(self, setup: Setup) -> None:
        setup.has_neutral = True
        setup.taken_at_start += len(PLACERS)
        setup.taken_in_all += HOUSES
        printed = setup.printed("recharged" if setup.edition == "classic" else setup.edition)
        setup.usual_figures.update({key: printed[key] for key in FIGURES_AGAINST_TRUST})

    def before_first_round(self, state: Position) -> bool:
        """A board of one's own may run out of cities before all six houses are down."""
        placed = len(_trust(state).cities)
        if placed == len(PLACERS) or not any(self.is_legal(state, city) for city in range(len(state.houses))):
            return False
        state.ask(state.order[PLACERS[placed]], self.kind)
        return True

    def is_legal(self, state: Position, subject: i64) -> bool:
        if building.slot_price(state, subject) == building.CLOSED or state.houses[subject] > 0:
            return False
        neighbours = state.setting.network.neighbours[subject]
        return not _trust(state).cities or any(state.houses[near] > 0 for near in neighbours)

    def play(self, state: Position, subject: i64) -> None:
        building.take_slot(state, _trust(state), NEUTRAL, subject)
        state.then = FIRST_ROUND
        if state.log is not None:
            state.tell("trust_placed", seat=state.to_move, city=state.setting.network.names[subject])

    def refusal(self, state: Position, kind: i64, subject: i64) -> IllegalMove | None:
        if kind != self.kind:
            return None
        city = state.setting.network.names[subject]
        if state.houses[subject] == 0 and building.slot_price(state, subject) == building.CLOSED:
            return refusals.house_refusal(state, subject, building.CLOSED)
        return refuse(REFUSALS, "trust_there" if state.houses[subject] else "trust_not_linked", city=city)

    def round_began(self, state: Position) -> None:
        self.remember(state, 0)

    def before_offer(self, state: Position) -> bool:
        """Its one look of the round at the highest plant on sale."""
        is_time = state.any_sale or state.in_phase != (1 << state.seats) - 1
        if not is_time or self.recall(state) == LOOKED or not state.market:
            return False
        self.remember(state, LOOKED)
        trust = _trust(state)
        plant = state.market[market.on_sale(state) - 1]
        if len(trust.plants) < PLANTS:
            _tell(state, "trust_took", plant=plant.number, most=PLANTS)
        elif plant.number > trust.plants[0].number:
            _tell(state, "trust_swapped", plant=plant.number, lowest=trust.plants[0].number)
            trust.remove_plant(trust.plants[0])
        else:
            _tell(state, "trust_declined", plant=plant.number, lowest=trust.plants[0].number)
            return False
        trust.add_plant(plant)
        market.take(state, plant, "sold")
        return True

    def fuel_turn_began(self, state: Position) -> None:
        """It is second in turn order, so it comes just before the first player."""
        if state.turn != 0 or self.recall(state) == FUELLED:
            return
        self.remember(state, FUELLED)
        trust = _trust(state)
        for plant in trust.plants:
            for token in range(plant.burns):
                kind = _next_fuel(state, plant, token)
                if state.fuel_market[kind] > 0:
                    state.fuel_market[kind] -= 1
                    trust.add_fuel(kind, 1)
        if state.log is not None and trust.tokens != 0:
            _tell(state, "trust_fuelled", tokens=state.setting.by_fuel(trust.fuel()))

    def built(self, state: Position, city: i64) -> None:
        trust = _trust(state)
        has_second_slot = state.setting.slots[-1][slot_of(city, 1)] != SHUT
        if state.houses[city] == 1 and has_second_slot and len(trust.cities) < HOUSES:
            building.take_slot(state, trust, NEUTRAL, city)
            _tell(state, "trust_built", city=state.setting.network.names[city])

    def before_resupply(self, state: Position) -> bool:
        trust = _trust(state)
        if state.log is not None and trust.tokens != 0:
            _tell(state, "trust_burnt", tokens=state.setting.by_fuel(trust.fuel()))
        trust.tokens = 0
        return False

    def add_to_view(self, state: Position, view: Shape) -> None:
        trust = _trust(state)
        view["trust"] = {
            "money": 0,
            "plants": trust.plant_numbers(),
            "fuel": state.setting.by_fuel(trust.fuel()),
            "cities": [state.setting.network.names[city] for city in trust.cities],
            "capacity": trust.capacity(),
            "houses_left": HOUSES - len(trust.cities),
        }

    def add_to_aids(self, state: Position, seat: int | None, aids: Shape) -> None:
        aids["order"].insert(1, "trust")


def _trust(state: Position) -> Player:
    assert state.neutral is not None
    return state.neutral


def _next_fuel(state: Position, plant: Plant, token: i64) -> i64:
    if plant.fuel != HYBRID:
        return plant.fuel
    first = state.setting.first_fuel
    second = state.setting.second_fuel
    if state.fuel_market[first] == 0:
        return second
    return first if token % 2 == 0 or state.fuel_market[second] == 0 else second


def _tell(state: Position, code: str, **figures: object) -> None:
    if state.log is not None:
        state.tell(code, by="trust", **figures)
