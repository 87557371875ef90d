"""What each seat did in each round of a playout."""

from dataclasses import dataclass, field

from kilowatt.analysis.lines import Line, Step
from kilowatt.bots.powergrid.wording import position_of
from kilowatt.core.protocol import OVER, Json
from kilowatt.powergrid import auction, building, fuel
from kilowatt.powergrid.notation import BUILD, BUY, RUN
from kilowatt.powergrid.plants import FUELS, HYBRID, Plant
from kilowatt.powergrid.player import Player
from kilowatt.powergrid.position import Position

NEXT = 3


@dataclass
class Doings:
    """Of one seat in one round, as far as that came after the decision."""

    capacity_before: int = 0
    money_before: int = 0
    plant: int = 0
    price: int = 0
    least: int = 0  # that plant's opening price
    scrapped: int = 0
    lost: int = 0  # tokens that no longer fitted
    place: int | None = None  # in turn order, from 0, if it had a turn for fuel
    tokens: int = 0
    fuel_cost: int = 0
    sold_out: list[int] = field(default_factory=list)  # the fuels that were not to be had as that turn ended
    built: list[str] = field(default_factory=list)
    build_cost: int = 0
    fuelled: int = 0  # the capacity that it had fuel for
    idle: list[Plant] = field(default_factory=list)  # the plants that it had none for
    powered: int = 0
    # As the round ended
    cities: int = 0
    capacity: int = 0
    money: int = 0
    won: bool = False
    next_cities: int = 0  # the prices of its `NEXT` cheapest, each from its network as it is; 0 if fewer are open

    @property
    def plant_cost(self) -> int:
        return self.price

    @property
    def left(self) -> int:
        """For fuel and cities."""
        return self.money_before - self.price


@dataclass
class Round:
    number: int
    seats: list[Doings]
    is_last: bool
    end: Position
    first_sale: tuple[int, int] | None  # a seat and a plant

    def missing_fuel(self, seat: int) -> tuple[int, str] | None:
        """An idle plant of a seat whose fuel was sold out, and that fuel."""
        setting, doings = self.end.setting, self.seats[seat]
        for plant in doings.idle:
            kinds = [setting.first_fuel, setting.second_fuel] if plant.fuel == HYBRID else [plant.fuel]
            if all(kind in doings.sold_out for kind in kinds):
                return plant.number, setting.fuels[kinds[0]]
        return None


def account(line: Line) -> list[Round]:
    return [_round(part) for part in line.rounds()]


def _round(line: Line) -> Round:
    end = position_of(line.end)
    seats = [Doings(player.capacity(), player.money) for player in position_of(line.steps[0].before).players]
    is_last = end.to_move == OVER
    for step in line.steps:
        _note_step(seats, step)
    for seat, (doings, player) in enumerate(zip(seats, end.players, strict=True)):
        doings.cities, doings.capacity, doings.money = len(player.cities), player.capacity(), player.money
        prices = (building.price(end, player, city) for city in range(len(end.houses)))
        cheapest = sorted(price for price in prices if price != building.CLOSED)[:NEXT]
        doings.next_cities = sum(cheapest) if len(cheapest) == NEXT else 0
        if is_last:
            _note_fuel(doings, player)
            doings.powered, doings.won = player.most_powered(), end.places()[seat] == 1
    events = [event for step in line.steps for event in step.events if isinstance(event.get("seat"), int)]
    sales = ((event["seat"], event["plant"]) for event in events if event["code"] == "bought_plant")
    return Round(line.steps[0].before.round, seats, is_last, end, next(sales, None))


def _note_step(seats: list[Doings], step: Step) -> None:
    state = position_of(step.before)
    if state.asked == BUY:
        doings, player = seats[state.to_move], state.mover()
        doings.place = state.order.index(state.to_move)
        rows = [range(kind, fuel.rows(state), FUELS) for kind in range(FUELS)]
        doings.sold_out = [kind for kind in range(FUELS) if not any(fuel.price(state, player, n) for n in rows[kind])]
    elif state.asked in (BUILD, RUN) and not any(state.ran & plant.bit for plant in state.mover().plants):
        _note_fuel(seats[state.to_move], state.mover())
    for event in step.events:
        if isinstance(event.get("seat"), int):
            _note_event(seats[event["seat"]], event, state)


def _note_fuel(doings: Doings, player: Player) -> None:
    doings.fuelled, chosen = player.fuelled()
    doings.idle = [plant for place, plant in enumerate(player.plants) if not chosen >> place & 1][::-1]


def _note_event(doings: Doings, event: Json, before: Position) -> None:
    code = event["code"]
    if code == "bought_plant" and not doings.plant:
        doings.plant, doings.price = event["plant"], event["price"]
        doings.least = auction.minimum(before, doings.plant)
    elif code == "scrapped":
        doings.scrapped = doings.scrapped or event["plant"]
    elif code == "lost_fuel":
        doings.lost += event["tokens"]
    elif code in ("bought_fuel", "bought_fuel_at"):
        doings.tokens += 1
        doings.fuel_cost += event["price"]
    elif code in ("built", "founded"):
        doings.built.append(event["city"])
        doings.build_cost += event["price"]
    elif code == "paid":
        doings.powered = event["powered"]
