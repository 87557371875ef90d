"""The auction phase (4)."""

# mypyc: compile

from mypy_extensions import i64

from kilowatt.core.moves import Move
from kilowatt.powergrid import market
from kilowatt.powergrid.notation import BID, DUMP, OFFER, SCRAP, bids
from kilowatt.powergrid.plants import FUELS, HYBRID, Plant
from kilowatt.powergrid.player import Player
from kilowatt.powergrid.position import (
    AFTER_SALE,
    AUCTION,
    BEGIN_FUEL,
    CHANGE_DUE,
    CLOSE_AUCTION,
    IN_MARKET,
    NEXT_OFFER,
    Position,
)
from kilowatt.powergrid.setting import NONE


def begin(state: Position) -> None:
    state.phase = AUCTION
    state.any_sale = False
    if not state.market:
        state.then = CLOSE_AUCTION
        state.tell_plainly("auction_skipped")
        return
    state.in_phase = (1 << state.seats) - 1
    for rule in state.setting.hooks.auctions_began:
        rule.auctions_began(state)
    state.then = NEXT_OFFER


def next_offer(state: Position) -> None:
    state.offered = 0
    for rule in state.setting.hooks.before_offer:
        if rule.before_offer(state):
            state.then = NEXT_OFFER
            return
    for seat in state.order:
        if state.in_phase >> seat & 1 != 0:
            state.ask(seat, OFFER)
            return
    replaced = False
    for rule in state.setting.hooks.auctions_ended:
        replaced = rule.auctions_ended(state) or replaced
    if not state.any_sale and not replaced:
        market.discard_lowest(state, "unsold")
    state.then = CLOSE_AUCTION


def close(state: Position) -> None:
    if state.step3_card == IN_MARKET:
        state.step3_card = CHANGE_DUE
    state.then = BEGIN_FUEL


# Offering


def minimum(state: Position, plant: i64) -> i64:
    least = plant
    for rule in state.setting.hooks.minimum_bid:
        least = rule.minimum_bid(state, plant, least)
    return least


def may_own(player: Player, plant: Plant) -> bool:
    """Whether the player may offer the plant and bid on it."""
    for rule in player.setting.hooks.may_own:  # noqa: SIM110 (this compiles to a plain loop)
        if not rule.may_own(player, plant):
            return False
    return True


def can_afford(state: Position, player: Player, plant: Plant) -> bool:
    return minimum(state, plant.number) <= player.money and may_own(player, plant)


def can_offer(state: Position, plant: Plant) -> bool:
    return market.is_on_sale(state, plant) and can_afford(state, state.mover(), plant)


def can_opt_out(state: Position) -> bool:
    """Not in round 1, unless nothing can be offered."""
    if state.round > 1:
        return True
    for rule in state.setting.hooks.frees_from_buying:
        if rule.frees_from_buying(state):
            return True
    return not _offers(state)


def _offers(state: Position) -> list[Move]:
    player = state.mover()
    moves: list[Move] = []
    for place in range(market.on_sale(state)):
        plant = state.market[place]
        if can_afford(state, player, plant):
            moves.append(state.setting.notation.offers[plant.number])
    return moves


def offer_moves(state: Position) -> list[Move]:
    moves = _offers(state)
    if can_opt_out(state):
        moves.append(state.setting.notation.passing)
    return moves


def opt_out(state: Position) -> None:
    if state.log is not None:
        state.tell("opted_out", seat=state.to_move)
    state.in_phase &= ~(1 << state.to_move)
    state.then = NEXT_OFFER
    for rule in state.setting.hooks.opted_out:
        rule.opted_out(state)


def offer(state: Position, plant: i64) -> None:
    if state.log is not None:
        state.tell("offered", seat=state.to_move, plant=plant)
    state.offered = plant
    state.bidders = state.in_phase
    state.bid = 0
    state.leader = NONE
    state.asked = BID
    if state.bidders == 1 << state.to_move:
        state.bid = minimum(state, plant)
        state.leader = state.to_move
        _sell(state)


# Bidding


def lowest_bid(state: Position) -> i64:
    return minimum(state, state.offered) if state.leader == NONE else state.bid + 1


def highest_bid(state: Position) -> i64:
    player = state.mover()
    if may_own(player, state.setting.by_number[state.offered]):
        return player.money
    return 0


def can_drop_out(state: Position) -> bool:
    return state.leader != NONE


def bid_moves(state: Position) -> list[Move]:
    moves = bids(lowest_bid(state), highest_bid(state))
    if can_drop_out(state):
        moves.append(state.setting.notation.passing)
    return moves


def bid(state: Position, amount: i64) -> None:
    if state.log is not None:
        state.tell("bid", seat=state.to_move, plant=state.offered, bid=amount)
    state.bid = amount
    state.leader = state.to_move
    _next_bidder(state)


def drop_out(state: Position) -> None:
    if state.log is not None:
        state.tell("dropped_out", seat=state.to_move, plant=state.offered)
    state.bidders &= ~(1 << state.to_move)
    if state.bidders == 1 << state.leader:
        _sell(state)
    else:
        _next_bidder(state)


def _next_bidder(state: Position) -> None:
    """Clockwise by seat, not by turn order."""
    seat = state.to_move
    while True:
        seat += 1
        if seat == state.seats:
            seat = 0
        if state.bidders >> seat & 1 != 0:
            state.to_move = seat
            return


def sell_to(state: Position, seat: i64, price: i64) -> None:
    """End the auction as if the bids had gone that way. Bots weigh a price with this."""
    state.leader = seat
    state.bid = price
    _sell(state)


def _sell(state: Position) -> None:
    plant = state.setting.by_number[state.offered]
    buyer = state.players[state.leader]
    buyer.money -= state.bid
    buyer.add_plant(plant)
    state.in_phase &= ~(1 << state.leader)
    state.bidders = 0
    state.any_sale = True
    state.then = AFTER_SALE
    if state.log is not None:
        state.tell("bought_plant", seat=state.leader, plant=plant.number, price=state.bid)
    for rule in state.setting.hooks.sold:
        rule.sold(state, plant)
    market.take(state, plant, "sold")


# Making room (4.4 and 4.5)


def after_sale(state: Position) -> None:
    if len(state.players[state.leader].plants) > state.setting.max_plants:
        state.ask(state.leader, SCRAP)
    else:
        state.then = NEXT_OFFER


def can_scrap(state: Position, plant: Plant) -> bool:
    return plant.number != state.offered and state.mover().owns(plant)


def scrap_moves(state: Position) -> list[Move]:
    return [state.setting.notation.scraps[plant.number] for plant in state.mover().plants if can_scrap(state, plant)]


def scrap(state: Position, plant: Plant) -> None:
    if state.log is not None:
        state.tell("scrapped", seat=state.to_move, plant=plant.number)
    state.mover().remove_plant(plant)
    _shed_fuel(state)


def can_dump(state: Position, fuel: i64) -> bool:
    return fuel == state.setting.first_fuel or fuel == state.setting.second_fuel


def dump_moves(state: Position) -> list[Move]:
    return [state.setting.notation.dumps[fuel] for fuel in range(FUELS) if can_dump(state, fuel)]


def dump(state: Position, fuel: i64) -> None:
    _lose(state, fuel, 1)
    _shed_fuel(state)


def must_dump(player: Player) -> bool:
    """Whether fuel overflows that could be either of a hybrid's."""
    return (
        player.places(HYBRID) > 0
        and player.hybrid_room() < 0
        and player.excess(player.setting.first_fuel) > 0
        and player.excess(player.setting.second_fuel) > 0
    )


def _shed_fuel(state: Position) -> None:
    """Send what no longer fits to the supply, and ask the owner wherever there is a choice."""
    player = state.mover()
    choice = must_dump(player)
    for fuel in range(FUELS):
        if not (choice and can_dump(state, fuel)):
            _lose(state, fuel, min(player.excess(fuel), -player.room(fuel)))
    if choice:
        state.asked = DUMP
    else:
        state.then = NEXT_OFFER


def _lose(state: Position, fuel: i64, tokens: i64) -> None:
    if tokens > 0:
        state.mover().add_fuel(fuel, -tokens)
        if state.log is not None:
            state.tell("lost_fuel", seat=state.to_move, fuel=state.setting.fuels[fuel], tokens=tokens)
