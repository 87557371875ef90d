"""The ways in which one playout can go better than another. Weights are in about 4 Elektro."""

from collections.abc import Iterator

from kilowatt.analysis.findings import Finding
from kilowatt.analysis.powergrid.accounts import Doings, Round
from kilowatt.core.protocol import Json

ELEKTRO = 0.25
CITY = 2.5  # one more that is powered
CAPACITY = 1.2
DECISIVE = 25.0
LARGE_PREMIUM = 6  # over a plant's opening price


class Pair:
    """One round of both playouts, for one seat: `a` under the better plan, and `b` under the other."""

    def __init__(self, better: list[Round], other: list[Round], index: int, seat: int) -> None:
        self.seat, self.is_first = seat, index == 0
        self.rounds = better[index], other[index]
        self.so_far = better[: index + 1], other[: index + 1]
        self.a, self.b = better[index].seats[seat], other[index].seats[seat]
        self.same_plants = (self.a.plant, self.a.scrapped) == (self.b.plant, self.b.scrapped)
        self.decides = self.a.won and other[index].is_last and not self.b.won

    def figures(self, names: str, other: int | None = None, **given: object) -> Json:
        """Those of `Doings`; with `rival_`, the `other` seat's; and with `_total`, the sums so far."""
        found: Json = {"round": self.rounds[0].number, **({} if other is None else {"other": other}), **given}
        return found | {name: self.figure(name, other) for name in names.split()}

    def figure(self, name: str, other: int | None = None) -> int:
        rounds = self.so_far[name.endswith("_else")]
        key = name.removesuffix("_else").removeprefix("rival_")
        rivals = [seat for seat in range(len(rounds[0].seats)) if seat != self.seat and other in (None, seat)]
        seats = rivals if name.startswith("rival_") else [self.seat]
        if key.endswith("_total"):
            return sum(getattr(each.seats[seat], key.replace("total", "cost")) for each in rounds for seat in seats)
        return int(getattr(rounds[-1].seats[seats[0]], key))

    def saved(self, name: str) -> int:
        return self.figure(f"{name}_else") - self.figure(name)

    def powers_no_fewer(self) -> bool:
        return all(a.seats[self.seat].powered >= b.seats[self.seat].powered for a, b in zip(*self.so_far, strict=True))

    def strongest_rival(self, side: int) -> int:
        seats = self.rounds[side].seats
        rivals = [seat for seat in range(len(seats)) if seat != self.seat]
        return max(rivals, key=lambda seat: (seats[seat].won, seats[seat].powered, seats[seat].money))


def findings(better: list[Round], other: list[Round], seat: int) -> list[Finding]:
    """Of each code, the earliest."""
    pairs = [Pair(better, other, index, seat) for index in range(min(len(better), len(other)))]
    first, last = pairs[0], pairs[-1]
    endings = [*_ending(last)]
    found = [*endings, *_waste(first)]
    if not endings or not last.is_first:  # what a plan spends in a game that it ends is not comparable
        found += [*_plants(first, last), *_fuel(first, last), *_cities(first, last), *_means(first, last)]
        found += [each for pair in pairs for each in (*_power(pair), *_rivals(first, pair), *_turn_order(pair))]
    return [*{finding.code: finding for finding in reversed(found)}.values()]


def _ending(pair: Pair) -> Iterator[Finding]:
    ours, theirs = pair.rounds
    if theirs.is_last and not ours.is_last and not pair.b.won:
        winner = pair.strongest_rival(1)
        if pair.b.cities < theirs.end.setting.end_at:
            yield Finding("game_goes_on", "end", DECISIVE, pair.figures("", winner))
        elif theirs.seats[winner].powered == pair.b.powered:
            yield Finding("ends_level", "end", DECISIVE, pair.figures("cities_else", winner))
        else:
            names = "cities_else powered_else rival_powered_else"
            yield Finding("ends_behind", "end", DECISIVE, pair.figures(names, winner))
    elif pair.a.won and not theirs.is_last:
        rival = pair.strongest_rival(0)
        if ours.seats[rival].powered == pair.a.powered:
            yield Finding("wins_level", "end", DECISIVE, pair.figures("powered", rival))
        else:
            yield Finding("ends_ahead", "end", DECISIVE, pair.figures("powered rival_powered", rival))


def _waste(first: Pair) -> Iterator[Finding]:
    b = first.b
    if b.plant not in (0, first.a.plant) and b.capacity <= b.capacity_before:
        yield Finding("no_gain_plant", "price", 1.1 * ELEKTRO * b.price, first.figures("plant_else price_else"))


def _plants(first: Pair, last: Pair) -> Iterator[Finding]:
    a, b = first.a, first.b
    premium, gained = b.price - b.least, a.capacity - b.capacity
    if premium >= LARGE_PREMIUM and premium - (a.price - a.least) >= 4:
        weight = ELEKTRO * (premium - a.price + a.least)
        yield Finding("overbid", "price", 1.5 * weight, first.figures("plant_else price_else least_else"))
    if b.plant and not a.plant and last.powers_no_fewer():
        figures = first.figures("plant_else price_else") | last.figures("")
        yield Finding("needless_plant", "price", ELEKTRO * b.least, figures)
    elif b.plant and 0 < 2 * b.left <= a.left + 4:
        figures = first.figures("plant_else left left_else")
        yield Finding("little_left", "price", ELEKTRO * (a.left - b.left), figures)
    if not last.is_first and last.saved("plant_total") >= 10 and last.a.powered >= last.b.powered:
        figures = last.figures("plant_total plant_total_else powered")
        yield Finding("smaller_plant_bill", "price", ELEKTRO * last.saved("plant_total"), figures)
    if a.plant and a.plant != b.plant and gained > 0:
        names, (buyer, sold) = "plant price capacity capacity_else", first.rounds[0].first_sale or (first.seat, 0)
        if buyer == first.seat:
            yield Finding("gets_plant", "plant", CAPACITY * gained, first.figures(names))
        else:
            yield Finding("gets_later_plant", "plant", CAPACITY * gained, first.figures(names, buyer, sold=sold))
    is_printed = (a.price, b.price) == (a.plant, b.plant)  # and then the prices are no news
    if a.plant and b.plant and a.plant != b.plant and b.price - a.price >= 4 and not is_printed:
        figures = first.figures("plant price plant_else price_else")
        yield Finding("cheaper_plant", "price", ELEKTRO * (b.price - a.price), figures)
    if a.plant == b.plant and a.scrapped and b.scrapped and a.scrapped != b.scrapped:
        if gained > 0:
            figures = first.figures("scrapped_else capacity capacity_else")
            yield Finding("wrong_scrap", "plant", 2 * CAPACITY * gained, figures)
        if b.lost > a.lost == 0:
            yield Finding("lost_fuel", "lost", b.lost, first.figures("scrapped_else lost_else"))


def _fuel(first: Pair, last: Pair) -> Iterator[Finding]:
    a, b, same_plants = first.a, first.b, first.same_plants
    if same_plants and b.tokens > a.tokens and a.powered >= b.powered and first.saved("fuel_cost") >= 4:
        weight = 1.5 * ELEKTRO * first.saved("fuel_cost")
        yield Finding("too_much_fuel", "fuel bill", weight, first.figures("fuel_cost fuel_cost_else"))
    saved, totals = last.saved("fuel_total"), last.figures("fuel_total fuel_total_else")
    if last.powers_no_fewer() and _tokens(last, 0) >= _tokens(last, 1) and a.tokens > b.tokens and saved >= 3:
        yield Finding("stock_up", "fuel bill", 1.5 * ELEKTRO * saved, totals)
    elif last.powers_no_fewer() and not same_plants and saved >= 6:
        yield Finding("cheaper_fuel", "fuel bill", ELEKTRO * saved, totals)
    if same_plants and a.tokens > b.tokens and (dearer := -last.saved("rival_fuel_total")) >= 6:
        figures = last.figures("rival_fuel_total rival_fuel_total_else")
        yield Finding("dearer_for_rivals", "rivals", ELEKTRO * dearer * 2 / len(first.rounds[0].seats), figures)


def _tokens(pair: Pair, side: int) -> int:
    return sum(each.seats[pair.seat].tokens for each in pair.so_far[side])


def _cities(first: Pair, last: Pair) -> Iterator[Finding]:
    a, b = first.a, first.b
    for pair in (last, first):
        if pair.a.cities == pair.b.cities and pair.saved("build_total") >= 4:
            figures = pair.figures("cities build_total build_total_else")
            yield Finding("cheaper_cities", "building bill", ELEKTRO * pair.saved("build_total"), figures)
    if not first.same_plants or a.price != b.price:  # the rest would be far from its cause
        return
    if b.cities > max(a.cities, b.powered) and a.powered >= b.powered and not first.rounds[1].is_last:
        figures = first.figures("build_cost_else cities_else powered_else")
        yield Finding("dark_cities", "cities", ELEKTRO * first.saved("build_cost") / 2, figures)
    saved = first.saved("next_cities") if a.next_cities and not first.rounds[0].is_last else 0
    if a.cities == b.cities and a.built != b.built and saved >= 5:
        figures = first.figures("next_cities next_cities_else")
        yield Finding("room_to_grow", "building bill", 0.8 * ELEKTRO * saved, figures)
    later = [(seat, city) for each in last.so_far[1] for seat, city in _houses_of(each)]
    for city in a.built:
        builders = [seat for seat, built in later if built == city]
        if builders and first.seat not in builders and last.saved("build_total") > 0:
            yield Finding("city_taken", "taken", 1.2, last.figures("", builders[0], city=city))
            break


def _houses_of(round_: Round) -> list[tuple[int, str]]:
    return [(seat, city) for seat, doings in enumerate(round_.seats) for city in doings.built]


def _means(first: Pair, last: Pair) -> Iterator[Finding]:
    """What the seat has to go on with."""
    a, b = last.a, last.b
    is_level = a.powered == b.powered == last.rounds[1].seats[last.strongest_rival(1)].powered
    if last.decides and is_level and a.money > b.money:
        yield Finding("tie_money", "end", DECISIVE, last.figures("powered money money_else"))
    if last.rounds[0].is_last or last.rounds[1].is_last:
        return
    is_richer = first.a.money >= first.b.money + 8 and first.a.capacity <= first.b.capacity
    if not last.is_first and is_richer and a.plant and a.price > first.b.money and a.capacity > b.capacity:
        figures = last.figures("plant capacity capacity_else")
        yield Finding("money_for_plant", "plant", CAPACITY * (a.capacity - b.capacity), figures)
    if a.cities > b.cities and a.powered <= b.powered:
        yield Finding("larger_network", "cities", a.cities - b.cities, last.figures("cities cities_else"))
    if a.cities >= b.cities and a.capacity >= b.capacity and a.money >= b.money + 6:
        yield Finding("more_money", "money", ELEKTRO * (a.money - b.money) * 2 / 3, last.figures("money money_else"))


def _power(pair: Pair) -> Iterator[Finding]:
    """What held the other plan back, in a round in which it powers fewer cities."""
    a, b = pair.a, pair.b
    if a.powered <= b.powered:
        return
    weight = DECISIVE if pair.decides else CITY * (a.powered - b.powered) * (1.5 if pair.is_first else 1)
    powered = "powered powered_else"
    if b.powered < min(b.fuelled, b.cities):
        if pair.is_first and b.place is None:  # else it is the playout's thrift, and no part of the plan
            yield Finding("plants_not_run", "power", weight, pair.figures(powered))
    elif _lacks_fuel(b, a.powered) and (missing := pair.rounds[1].missing_fuel(pair.seat)):
        yield Finding("sold_out", "power", weight, pair.figures(powered, idle_else=missing[0], fuel=missing[1]))
    elif _lacks_fuel(b, a.powered):
        yield Finding("too_little_fuel", "power", weight, pair.figures(powered, idle_else=b.idle[0].number))
    elif b.capacity < a.powered:
        yield Finding("more_capacity", "power", weight, pair.figures(powered))
    else:
        yield Finding("more_cities", "power", weight, pair.figures(f"cities cities_else {powered}"))


def _lacks_fuel(doings: Doings, wanted: int) -> bool:
    return bool(doings.idle) and doings.fuelled < min(wanted, doings.capacity)


def _rivals(first: Pair, pair: Pair) -> Iterator[Finding]:
    ours, theirs = pair.rounds
    names = "rival_powered rival_powered_else"
    for seat, (a, b) in enumerate(zip(ours.seats, theirs.seats, strict=True)):
        if seat == pair.seat or a.powered >= b.powered:
            continue
        decides = b.won and not a.won
        weight = DECISIVE if decides else CITY * (b.powered - a.powered) * 2 / len(ours.seats)
        if _lacks_fuel(a, b.powered) and (missing := ours.missing_fuel(seat)):
            yield Finding("starves_rival", "rivals", weight, pair.figures(names, seat, fuel=missing[1]))
        elif first.a.plant and first.rounds[1].seats[seat].plant == first.a.plant:
            yield Finding("denies_plant", "rivals", weight, pair.figures(names, seat, plant=first.a.plant))
        elif decides and ours.is_last:
            yield Finding("holds_rival_back", "rivals", weight, pair.figures(names, seat))


def _turn_order(pair: Pair) -> Iterator[Finding]:
    a, b = pair.a, pair.b
    buys_earlier = a.place is not None and b.place is not None and a.place > b.place
    if buys_earlier and a.tokens >= b.tokens and pair.saved("fuel_cost") >= 3:
        weight = 1.5 * ELEKTRO * pair.saved("fuel_cost")
        yield Finding("turn_order", "fuel bill", weight, pair.figures("fuel_cost fuel_cost_else"))
