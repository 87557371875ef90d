"""The plans that search weighs: what the rules of thumb would do first, then what they may have misjudged.

Slots, by what the seat is asked:

    to offer   0 opt out; 1 + 3 * place + tier for the plant at that place of the market (cheap, fair or bold)
    to bid     0 drop out; 1 to 5 for rising limits, 3 being fair
    to scrap   the plant's place among the seat's own
    for fuel   0 none; 1 as advised; 2 without stock; 3 one run of all; 4 two; 5 + a fuel to hoard; 9 + a plant to rest;
               22 and 23 without stock and as advised, in the other market. Where a turn is one token, 5 + its fuel
    to build   the number of cities, up to 11; from 12 the advised number, elsewhere; from 20 with a second network
"""

# mypyc: compile

from typing import Final, final

from mypy_extensions import i64

from kilowatt.bots.contract import Plan
from kilowatt.bots.powergrid import building, fuel, policy, second_network
from kilowatt.bots.powergrid.bidding import Appraisal, weakest_plant
from kilowatt.bots.powergrid.expansion import DETOUR, FAR, Expansion
from kilowatt.bots.powergrid.last_round import CheapestCities
from kilowatt.bots.powergrid.outlook import Outlook, all_plants, byte, fuelled_capacity, markets
from kilowatt.bots.powergrid.wording import plan_of, position_of
from kilowatt.core.chance import Dice
from kilowatt.powergrid import auction, market
from kilowatt.powergrid.fuel import can_buy, ends_turn_by_buying
from kilowatt.powergrid.notation import BID, BUILD, BUY, OFFER, PASS, RUN, SCRAP, SPECIAL, code_of, kind_of
from kilowatt.powergrid.plants import FUELS, Plant, count
from kilowatt.powergrid.position import Position
from kilowatt.powergrid.turns import play

PLAN_SLOTS: Final = 24
FAIR_BID: Final = 3
ELSEWHERE: Final = 12
FOUNDING: Final = 20
OTHER_MARKET: Final = 22
HOPELESS: Final = -3000  # a plant that gains less is not worth a search


@final
class Proposals:
    """Plans in the order proposed. One that repeats another's moves or slot is left out."""

    def __init__(self, state: Position) -> None:
        self.state: Final = state
        self.plans: Final[list[Plan]] = []
        self._seen: Final[list[tuple[int, int, list[int]]]] = []

    def add(self, slot: int, codes: list[int], limit: int = 0) -> None:
        slot = min(slot, PLAN_SLOTS - 1)
        contents = sorted(codes)
        for other_slot, other_limit, other_contents in self._seen:
            if slot == other_slot or (limit == other_limit and contents == other_contents):
                return
        self._seen.append((slot, limit, contents))
        self.plans.append(plan_of(self.state, slot, codes, limit))


def propose(outlook: Outlook) -> list[Plan]:
    state = outlook.state
    proposals = Proposals(state)
    outlook.look()
    if state.asked == OFFER:
        _offers(outlook, proposals)
    elif state.asked == BID:
        _bids(outlook, proposals)
    elif state.asked == SCRAP:
        _scraps(outlook, proposals)
    elif state.asked == BUY and ends_turn_by_buying(state):
        _tokens(outlook, proposals)
    elif state.asked == BUY:
        _baskets(outlook, proposals)
    elif state.asked == BUILD:
        _buildings(outlook, proposals)
    elif state.asked == RUN:
        proposals.add(0, _runs(outlook))
    else:
        proposals.add(0, [policy.next_move(outlook, Dice(0))])
    return proposals.plans


def raise_of(outlook: Outlook, plant: Plant) -> i64:
    """A step between limits that is large enough to matter."""
    return 3 + plant.number // 7 + outlook.ending // 25


def _offers(outlook: Outlook, proposals: Proposals) -> None:
    state = outlook.state
    appraisal = Appraisal(outlook, state.to_move)
    if appraisal.favourite() is None:
        proposals.add(0, [PASS])
    by_gain = sorted(
        [(-int(appraisal.gain(state.market[place])), place) for place in range(int(market.on_sale(state)))]
    )
    for index, (loss, place) in enumerate(by_gain):
        if loss == FAR or (index > 0 and -loss < HOPELESS and outlook.ending == 0):
            break
        plant = state.market[place]
        codes: list[int] = [code_of(OFFER, plant.number)]
        least = auction.minimum(state, plant.number)
        contested = count(state.in_phase) > 1
        fair = max(least, appraisal.limit(plant)) if contested else least
        proposals.add(2 + 3 * place, codes, fair)
        if contested and index < 2:
            proposals.add(3 + 3 * place, codes, min(state.mover().money, fair + 2 * raise_of(outlook, plant)))
            if fair > least + 3:
                proposals.add(1 + 3 * place, codes, least + (fair - least) // 3)
    if auction.can_opt_out(state):
        proposals.add(0, [PASS])


def is_bold(offer: Plan) -> bool:
    return offer.slot > 0 and offer.slot % 3 == 0


def _bids(outlook: Outlook, proposals: Proposals) -> None:
    state = outlook.state
    plant = state.setting.by_number[state.offered]
    appraisal = Appraisal(outlook, state.to_move)
    lowest = auction.lowest_bid(state)
    highest = auction.highest_bid(state)
    fair = appraisal.limit(plant)
    codes: list[int] = [code_of(BID, lowest)]
    if fair < lowest and auction.can_drop_out(state):
        proposals.add(0, [PASS])
        if lowest > highest or (appraisal.gain(plant) < HOPELESS and outlook.ending == 0):
            return
    fair = max(fair, lowest)
    step = raise_of(outlook, plant)
    proposals.add(FAIR_BID, codes, fair)
    proposals.add(4, codes, min(highest, fair + step))
    proposals.add(5, codes, min(highest, fair + 3 * step))
    if fair > lowest + 2:
        proposals.add(2, codes, max((lowest + fair) // 2, fair - step))
    if fair > lowest + 2 * step:
        proposals.add(1, codes, (lowest + fair - step) // 2)
    if auction.can_drop_out(state):
        proposals.add(0, [PASS])


def _scraps(outlook: Outlook, proposals: Proposals) -> None:
    state = outlook.state
    plants = state.mover().plants
    weakest = weakest_plant(outlook, state.mover(), state.offered)
    for plant in [weakest, *plants]:
        if auction.can_scrap(state, plant) and plant.powers <= weakest.powers + 1:
            proposals.add(plants.index(plant), [code_of(SCRAP, plant.number)])


def _tokens(outlook: Outlook, proposals: Proposals) -> None:
    """A turn of one token. Once a seat has begun to buy what it needs, there is nothing to weigh until it has that."""
    state = outlook.state
    place = fuel.market_to_use(outlook)
    advised = fuel.next_purchase(outlook, place, fuel.shopping(outlook, place))
    proposals.add(0 if advised == PASS else 1, [advised])
    if state.acted >> state.to_move & 1 == 0 or fuel.basket_for(state, place, fuel.plants_to_fuel(outlook, place)) == 0:
        for row in range(FUELS * markets(state)):
            if can_buy(state, row):
                proposals.add(5 + int(row), [code_of(BUY, row)])
        proposals.add(0, [PASS])


def _baskets(outlook: Outlook, proposals: Proposals) -> None:
    state = outlook.state
    player = state.mover()
    every = all_plants(player)
    place = fuel.market_to_use(outlook)
    chosen = fuel.plants_to_fuel(outlook, place)
    needed = fuel.basket_for(state, place, chosen)
    _add_basket(proposals, 1, place, fuel.shopping(outlook, place), 0)
    _add_basket(proposals, 2, place, needed, 0)
    _add_basket(proposals, 3, place, fuel.basket_for(state, place, every), 0)
    _add_basket(proposals, 4, place, needed, fuel.basket_for(state, place, chosen, 2))
    for other in range(markets(state)):
        if other != place and fuel.is_open(state, other):
            least = fuel.basket_for(state, other, fuel.plants_to_fuel(outlook, other))
            _add_basket(proposals, OTHER_MARKET, other, least, 0)
            _add_basket(proposals, OTHER_MARKET + 1, other, fuel.shopping(outlook, other), 0)
    for kind in range(FUELS):
        _add_basket(proposals, 5 + int(kind), place, needed, max(0, player.room(kind)) * fuel.token(kind))
    if outlook.ending > 0:  # every choice of plants, so that the last round's best is among them
        for some in range(every):
            _add_basket(proposals, 9 + int(some), place, fuel.basket_for(state, place, some), 0)
        return
    for resting in range(len(player.plants)):
        _add_basket(proposals, 9 + resting, place, fuel.basket_for(state, place, chosen & ~(1 << resting)), 0)


def _add_basket(proposals: Proposals, slot: int, place: i64, basket: i64, topped_up: i64) -> None:
    """Buy a basket in a market, and then go on to `topped_up`, as far as room and money allow."""
    draft = position_of(proposals.state.draft())
    codes: list[int] = []
    for target in [basket, topped_up]:
        for kind in range(FUELS):
            code = code_of(BUY, FUELS * place + kind)
            while codes.count(code) < byte(target, kind) and can_buy(draft, FUELS * place + kind):
                play(draft, code)
                codes.append(code)
    proposals.add(slot if codes else 0, [*sorted(codes), PASS])


def _buildings(outlook: Outlook, proposals: Proposals) -> None:
    if not second_network.may_come_to_found(outlook.state):
        _expansions(outlook, proposals, PLAN_SLOTS)
        return
    advised = _finished(outlook, [])
    founds = any(kind_of(code) >= SPECIAL for code in advised)
    proposals.add(FOUNDING if founds else min(len(advised) - 1, ELSEWHERE - 1), advised)
    first = advised[:1] if not outlook.state.mover().cities and len(advised) > 1 else []
    others = second_network.foundings(second_network.after(outlook, first))
    for index, code in enumerate(others[: PLAN_SLOTS - FOUNDING - 1]):
        proposals.add(FOUNDING + 1 + index, _finished(outlook, [*first, code]))
    _expansions(outlook, proposals, FOUNDING)


def _finished(outlook: Outlook, codes: list[int]) -> list[int]:
    """A turn of building that begins with these moves and goes on by the rules of thumb."""
    draft = second_network.after(outlook, codes)
    turn = [*codes, int(policy.next_move(draft, Dice(0)))]
    while turn[-1] != PASS:
        play(draft.state, turn[-1])
        turn.append(policy.next_move(draft, Dice(0)))
    return turn


def _expansions(outlook: Outlook, proposals: Proposals, slots: int) -> None:
    player = outlook.state.mover()
    cheapest = building.cheapest_expansion(outlook)
    sets = [cheapest.cities[:size] for size in range(len(cheapest.bills))]
    bills = cheapest.bills.copy()
    useful: int = fuelled_capacity(player) - len(player.cities)
    to_end: int = outlook.state.setting.end_at - len(player.cities)
    if outlook.ending > 0 or to_end == len(sets):
        _solve(outlook, sets, bills, useful, to_end)
    advised: int = building.how_many(outlook, bills)
    most = len(sets) - 1
    for size in [advised, advised + 1, advised - 1, min(useful, most), to_end, advised + 2, advised - 2, most]:
        if 0 <= size <= most:
            cities = building.better_placed(outlook, sets[size], bills[size])
            _add_cities(proposals, min(size, ELSEWHERE - 1), cities)
    if advised > 0:
        _add_cities(proposals, ELSEWHERE, sets[advised])
        _elsewhere(outlook, proposals, advised, bills[advised], slots)


def _solve(outlook: Outlook, sets: list[list[int]], bills: list[int], useful: int, to_end: int) -> None:
    """Put the exact cheapest cities in place of the greedy ones, for the numbers that can decide the game."""
    seat = outlook.state.to_move
    known = len(sets)
    for size in range(1, max(useful, to_end) + 1):
        if size >= known or size == to_end or size == min(useful, known - 1):
            exact = CheapestCities(outlook, seat, size)
            if size < known and exact.bill < bills[size]:
                sets[size] = exact.cities
                bills[size] = exact.bill
            elif size >= known:
                if not exact.cities:
                    return
                sets.append(exact.cities)
                bills.append(exact.bill)


def _elsewhere(outlook: Outlook, proposals: Proposals, size: int, bill: int, slots: int) -> None:
    """The same number of cities, beginning with each of the next best."""
    state = outlook.state
    player = state.mover()
    blank = Expansion(state, player, outlook.style)
    cities = [city for city in blank.left() if blank.is_open(city)]
    if blank.is_first():
        rivals = blank.nearest_rivals()
        ranked = sorted([(-int(blank.start_worth(city, rivals)), city) for city in cities])[:8]
    else:
        ranked = sorted([(int(blank.price(city)), city) for city in cities])[: size + 3]
    for index, (_, first) in enumerate(ranked[: slots - ELSEWHERE - 1]):
        other = Expansion(state, player, outlook.style)
        other.add(first)
        other.extend(player.money, size)
        if len(other.cities) == size and other.bill <= min(player.money, bill + DETOUR):
            _add_cities(proposals, ELSEWHERE + 1 + index, other.cities)


def _add_cities(proposals: Proposals, slot: int, cities: list[int]) -> None:
    proposals.add(slot, [int(code_of(BUILD, city)) for city in cities] + [PASS])


def _runs(outlook: Outlook) -> list[int]:
    draft = position_of(outlook.state.draft())
    chosen = fuel.plants_to_run(draft, outlook.style.thrift)
    codes: list[int] = [fuel.next_run(draft, chosen)]
    while codes[-1] != PASS:
        play(draft, codes[-1])
        codes.append(fuel.next_run(draft, chosen))
    return codes
