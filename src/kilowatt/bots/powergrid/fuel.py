"""Fuel: what to buy and where, and which plants to run.

A *basket* counts tokens, a byte for each fuel. A *market* is its number: 0 where there is only one.
"""

# mypyc: compile

from typing import Final

from mypy_extensions import i64

from kilowatt.bots.powergrid.expansion import FAR, affordable_of
from kilowatt.bots.powergrid.outlook import Outlook, all_plants, byte, demand_of, markets
from kilowatt.powergrid import bureaucracy, fuel
from kilowatt.powergrid.bureaucracy import income
from kilowatt.powergrid.notation import BUY, MIX, PASS, RUN, code_of
from kilowatt.powergrid.plants import FUELS, HYBRID, NO_FUEL, Plant
from kilowatt.powergrid.player import Player
from kilowatt.powergrid.position import Position
from kilowatt.powergrid.special.must_power import MustPower


def token(kind: i64) -> i64:
    return 1 << 8 * kind


def next_price(state: Position, market: i64, basket: i64, kind: i64) -> i64:
    """What one more token would cost the player to move, or FAR if there is none."""
    price = fuel.price(state, state.mover(), FUELS * market + kind, byte(basket, kind))
    if price == fuel.SOLD_OUT:
        return FAR
    return price


def cost_of(state: Position, market: i64, basket: i64) -> i64:
    """FAR if the market cannot fill the basket."""
    player = state.mover()
    cost: i64 = 0
    for kind in range(i64(FUELS)):
        for bought in range(byte(basket, kind)):
            price = fuel.price(state, player, FUELS * market + kind, bought)
            if price == fuel.SOLD_OUT:
                return FAR
            cost += price
    return cost


def powers_of(player: Player, chosen: i64) -> i64:
    powers: i64 = 0
    for plant in player.plants:
        powers += plant.powers * (chosen & 1)
        chosen >>= 1
    return powers


def basket_for(state: Position, market: i64, chosen: i64, runs: i64 = 1) -> i64:
    """The cheapest tokens that the player to move lacks to run a choice of plants so many times."""
    player = state.mover()
    first = state.setting.first_fuel
    second = state.setting.second_fuel
    needs: i64 = 0
    for plant in player.plants:
        needs += plant.needs * runs * (chosen & 1)
        chosen >>= 1
    basket: i64 = 0
    for_hybrids = byte(needs, HYBRID)
    for kind in range(i64(FUELS)):
        missing = byte(needs, kind) - player.held(kind)
        if missing > 0:
            basket += missing * token(kind)
        elif kind == first or kind == second:
            for_hybrids += missing
    while for_hybrids > 0:
        basket += token(
            first if next_price(state, market, basket, first) <= next_price(state, market, basket, second) else second
        )
        for_hybrids -= 1
    return basket


def powered_with(outlook: Outlook, chosen: i64, cost: i64) -> i64:
    """The cities that a choice of plants will power, counting those that can be built after paying for the fuel."""
    player = outlook.state.mover()
    cities: i64 = len(player.cities)
    powers = powers_of(player, chosen)
    if powers <= cities:
        return powers
    return cities + affordable_of(powers - cities, outlook.bills(outlook.state.to_move), player.money - cost)


def market_to_use(outlook: Outlook) -> i64:
    """Of the markets in which the player to move may buy, the one that fuels the round best."""
    state = outlook.state
    if markets(state) == 1:
        return 0
    best: i64 = 0
    most: i64 = -FAR
    for market in range(markets(state)):
        if is_open(state, market):
            chosen = plants_to_fuel(outlook, market)
            worth = _round_worth(outlook, chosen, cost_of(state, market, basket_for(state, market, chosen)))
            if worth > most:
                most = worth
                best = market
    return best


def is_open(state: Position, market: i64) -> bool:
    for kind in range(i64(FUELS)):  # noqa: SIM110 (this compiles to a plain loop)
        if fuel.can_buy(state, FUELS * market + kind):
            return True
    return False


def _round_worth(outlook: Outlook, chosen: i64, cost: i64) -> i64:
    return _powering_worth(outlook, powered_with(outlook, chosen, cost)) - 100 * cost


def _powering_worth(outlook: Outlook, powered: i64) -> i64:
    city_worth = outlook.style.last_city * outlook.ending // 100
    return income(outlook.state.setting, powered) * outlook.style.fuel_income + powered * city_worth


def plants_to_fuel(outlook: Outlook, market: i64) -> i64:
    state = outlook.state
    player = state.mover()
    best: i64 = 0
    most: i64 = -FAR
    chosen = all_plants(player)
    while chosen >= 0:
        if _powering_worth(outlook, powers_of(player, chosen)) > most:
            cost = cost_of(state, market, basket_for(state, market, chosen))
            if cost <= player.money:
                worth = _round_worth(outlook, chosen, cost)
                if worth > most:
                    most = worth
                    best = chosen
        chosen -= 1
    return best


def shopping(outlook: Outlook, market: i64) -> i64:
    """The basket for this round, with a stock of what will be dearer in the next, and what a rival would miss."""
    state = outlook.state
    style = outlook.style
    chosen = plants_to_fuel(outlook, market)
    basket = basket_for(state, market, chosen)
    stock = 0 if outlook.ending == 100 else outlook.blend(style.stock, style.stock_late)
    spite = style.spite + style.last_spite * outlook.ending // 100
    if stock <= 0 and spite <= 0:
        return basket
    player = state.mover()
    cost = cost_of(state, market, basket)
    to_build: i64 = max(0, powered_with(outlook, chosen, cost) - len(player.cities))
    spare: i64 = player.money - cost - outlook.bills(state.to_move)[to_build]
    if spite > 0:
        basket += _to_starve_a_rival(outlook, market, basket, spare, spite)
        spare -= cost_of(state, market, basket) - cost
    spare -= style.stock_reserve
    if spare <= 0 or stock <= 0:
        return basket
    double = basket_for(state, market, chosen, 2)
    for kind in range(i64(FUELS)):
        while byte(basket, kind) < byte(double, kind):
            price = next_price(state, market, basket, kind)
            if price > spare or price * 10_000 > _next_rounds_price(outlook, basket, kind) * stock:
                break
            spare -= price
            basket += token(kind)
    return basket


def _to_starve_a_rival(outlook: Outlook, market: i64, basket: i64, spare: i64, spite: i64) -> i64:
    """The tokens to add to a basket so that a later buyer finds too few, if that is worth their price."""
    state = outlook.state
    best: i64 = 0
    most: i64 = 0
    for kind in range(i64(FUELS)):
        room = state.mover().room(kind) - byte(basket, kind)
        left: i64 = state.fuel_market[FUELS * market + kind] - byte(basket, kind)
        place = state.turn
        while room > 0 and place > 0:
            place -= 1
            rival = state.players[state.order[place]]
            missing = byte(rival.needs, kind) - rival.held(kind)
            if missing > 0:
                left -= missing
                if 0 <= left < room:
                    more = (left + 1) * token(kind)
                    cost = cost_of(state, market, basket + more) - cost_of(state, market, basket)
                    worth = spite * _smallest_plant(rival, kind) - 100 * cost
                    if cost <= spare and worth > most and _has_room(state.mover(), basket + more):
                        most = worth
                        best = more
    return best


def _smallest_plant(player: Player, kind: i64) -> i64:
    """The cities that it powers, of those that burn this fuel alone."""
    least: i64 = FAR
    for plant in player.plants:
        if plant.fuel == kind:
            least = min(least, plant.powers)
    return least


def _has_room(player: Player, basket: i64) -> bool:
    loaded = Player(player.setting, player)
    loaded.tokens += basket
    return loaded.hybrid_room() >= 0


def next_purchase(outlook: Outlook, market: i64, basket: i64) -> i64:
    """The code of the next move towards a basket. Where rivals buy in between, the scarcest fuel comes first."""
    state = outlook.state
    best: i64 = PASS
    most: i64 = -FAR
    for kind in range(i64(FUELS)):
        row = FUELS * market + kind
        if byte(basket, kind) > 0 and fuel.can_buy(state, row):
            if not fuel.ends_turn_by_buying(state):
                return code_of(BUY, row)
            rise = outlook.token_worth(state.mover(), kind, outlook.demand_100(kind))
            rise -= 100 * next_price(state, market, 0, kind)
            if rise > most:
                most = rise
                best = code_of(BUY, row)
    return best


def _next_rounds_price(outlook: Outlook, basket: i64, kind: i64) -> i64:
    state = outlook.state
    gone_100 = 100 * (byte(basket, kind) - outlook.resupply(kind))
    for place in range(state.turn):
        gone_100 += 50 * byte(demand_of(state.players[state.order[place]]), kind)
    gone_100 += outlook.demand_100(kind) * outlook.style.stock_rush // 100
    return outlook.token_worth(state.mover(), kind, gone_100)


def cheaper_fuel(state: Position) -> i64:
    """Of a hybrid's two."""
    first = state.setting.first_fuel
    second = state.setting.second_fuel
    return first if next_price(state, 0, 0, first) <= next_price(state, 0, 0, second) else second


_DEAREST: Final = 10  # what a token is taken to be worth at most: an idle plant earns nothing


def plants_to_run(state: Position, thrift: i64) -> i64:
    """The choice of plants that earns the player to move the most, less `thrift` % of their fuel's price."""
    player = state.mover()
    cities: i64 = len(player.cities)
    spent: i64 = 0
    costs: i64 = 0  # a byte for each plant
    index: i64 = 0
    for plant in player.plants:
        if state.ran & plant.bit != 0:
            spent |= 1 << index
        elif plant.fuel != NO_FUEL:
            kind = cheaper_fuel(state) if plant.fuel == HYBRID else plant.fuel
            costs += plant.burns * min(_DEAREST, next_price(state, 0, 0, kind)) << 8 * index
        index += 1
    best: i64 = 0
    duty = _duty(state)
    most: i64 = -FAR
    if state.powering >= duty:
        most = 100 * income(state.setting, min(cities, state.powering))
    chosen = all_plants(player)
    while chosen > 0:
        powering = state.powering + powers_of(player, chosen)
        if chosen & spent == 0 and powering >= duty:
            worth = 100 * income(state.setting, min(cities, powering))
            for each in range(index):
                worth -= thrift * byte(costs, each) * (chosen >> each & 1)
            if worth > most and player.output(chosen) >= 0:
                most = worth
                best = chosen
        chosen -= 1
    return best


def _duty(state: Position) -> i64:
    """The cities that the player to move must power."""
    for rule in state.setting.hooks.may_stop_running:
        if isinstance(rule, MustPower):
            return rule.duty(state)
    return 0


def next_run(state: Position, chosen: i64) -> i64:
    """The code of the next move towards running a choice of plants. Hybrids run last, on what the others leave."""
    hybrid: Plant | None = None
    for plant in state.mover().plants:
        if chosen & 1 != 0 and state.ran & plant.bit == 0:
            if plant.fuel == HYBRID:
                hybrid = plant
            elif bureaucracy.can_run(state, plant, 0):
                return code_of(RUN, plant.number)
        chosen >>= 1
    if hybrid is not None:
        prefers_first = cheaper_fuel(state) == state.setting.first_fuel
        for dearer in range(hybrid.burns + 1):
            second = dearer if prefers_first else hybrid.burns - dearer
            if bureaucracy.can_run(state, hybrid, second):
                return code_of(RUN, hybrid.number + MIX * second)
    if bureaucracy.can_stop(state):
        return PASS
    return bureaucracy.moves(state)[0]._code
