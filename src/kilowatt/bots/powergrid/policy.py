"""A style's rules of thumb as moves: one at a time for a bot, or a turn at a time for a playout."""

# mypyc: compile

from mypy_extensions import i64

from kilowatt.bots.contract import Future
from kilowatt.bots.powergrid import building, fuel
from kilowatt.bots.powergrid.bidding import Appraisal, weakest_plant
from kilowatt.bots.powergrid.expansion import FAR
from kilowatt.bots.powergrid.outlook import UNKNOWN, Outlook, byte
from kilowatt.bots.powergrid.second_network import advised_founding, may_come_to_found
from kilowatt.bots.powergrid.style import Style
from kilowatt.core.chance import Dice
from kilowatt.core.protocol import CHANCE, OVER
from kilowatt.powergrid import auction, deck
from kilowatt.powergrid.fuel import can_buy, ends_turn_by_buying
from kilowatt.powergrid.notation import (
    BID,
    BUILD,
    BUY,
    DARK,
    DRAW,
    DUMP,
    LIGHT,
    OFFER,
    PASS,
    RUN,
    SCRAP,
    SPECIAL,
    TOP,
    code_of,
    subject_of,
)
from kilowatt.powergrid.plants import FUELS
from kilowatt.powergrid.position import Position
from kilowatt.powergrid.setting import LAST_ROUND
from kilowatt.powergrid.turns import legal_moves, play


def next_move(outlook: Outlook, dice: Dice) -> i64:
    """The code of the move for the seat to move."""
    state = outlook.state
    asked = state.asked
    if asked == BID:
        return _bid(outlook, dice)
    if asked == RUN:
        return fuel.next_run(state, fuel.plants_to_run(state, outlook.style.thrift))
    if asked == DUMP:
        return code_of(DUMP, fuel.cheaper_fuel(state))
    if asked >= SPECIAL:
        return _place_for_trust(state) if state.setting.rule_of(asked).code == "trust" else legal_moves(state)[0]._code
    outlook.look()
    if asked == OFFER:
        plant = Appraisal(outlook, state.to_move).favourite()
        return PASS if plant is None else code_of(OFFER, plant.number)
    if asked == SCRAP:
        return code_of(SCRAP, weakest_plant(outlook, state.mover(), state.offered).number)
    if asked == BUY:
        market = fuel.market_to_use(outlook)
        return fuel.next_purchase(outlook, market, fuel.shopping(outlook, market))
    founding = advised_founding(outlook)
    if founding != PASS:
        return founding
    cities = building.cities_to_build(outlook)
    return code_of(BUILD, cities[0]) if cities else PASS


def _bid(outlook: Outlook, dice: Dice) -> i64:
    state = outlook.state
    lowest = auction.lowest_bid(state)
    if not auction.can_drop_out(state):
        return code_of(BID, lowest)
    return PASS if lowest > limit_of(outlook, dice) else code_of(BID, lowest)


def limit_of(outlook: Outlook, dice: Dice) -> i64:
    """The most that the seat to move will bid. It is settled once in each auction."""
    state = outlook.state
    this_auction = state.round << 8 | state.offered
    if outlook.auction != this_auction:
        outlook.look()
        outlook.auction = this_auction
        outlook.limits = [UNKNOWN] * len(state.players)
    limit: i64 = outlook.limits[state.to_move]
    if limit == UNKNOWN:
        limit = Appraisal(outlook, state.to_move).limit(state.setting.by_number[state.offered])
        noise = outlook.style.noise + limit * outlook.style.wobble // 100
        if limit > 0:
            limit = min(auction.highest_bid(state), limit + dice.below(2 * noise + 1) - noise)
        limit = max(0, limit)
        outlook.limits[state.to_move] = limit
    return limit


def _place_for_trust(state: Position) -> i64:
    """The most remote city, so that the cheap ones stay free."""
    best: i64 = 0
    farthest: i64 = -FAR
    for move in legal_moves(state):
        remoteness: i64 = sum([path.length for path in state.setting.network.paths[subject_of(move._code)]])
        if remoteness > farthest:
            farthest = remoteness
            best = move._code
    return best


def advance(outlook: Outlook, future: Future) -> i64:
    """Play a draw, a move, or a whole turn where one choice settles it. Returns the number of moves."""
    state = outlook.state
    asked = state.asked
    if state.to_move == CHANCE:
        play(state, draw(state, future))
        return 1
    outlook.use_style_of(state.to_move)
    if asked == BUY and not ends_turn_by_buying(state):
        outlook.look()
        market = fuel.market_to_use(outlook)
        return _buy(state, market, fuel.shopping(outlook, market))
    if asked == BUILD and not may_come_to_found(state):
        outlook.look()
        return _build(state, building.cities_to_build(outlook), future)
    if asked == RUN:
        return _run(state, fuel.plants_to_run(state, outlook.style.thrift))
    play(state, next_move(outlook, future.whims))
    return 1


def _buy(state: Position, market: i64, basket: i64) -> i64:
    moves: i64 = 1
    for kind in range(i64(FUELS)):
        wanted = byte(basket, kind)
        while wanted > 0 and can_buy(state, FUELS * market + kind):
            play(state, code_of(BUY, FUELS * market + kind))
            wanted -= 1
            moves += 1
    play(state, PASS)
    return moves


def _build(state: Position, cities: list[i64], future: Future) -> i64:
    moves: i64 = 1
    for city in cities:
        play(state, code_of(BUILD, city))
        moves += 1
        while state.to_move == CHANCE:  # a plant was outgrown
            play(state, draw(state, future))
            moves += 1
    play(state, PASS)
    return moves


def _run(state: Position, chosen: i64) -> i64:
    moves: i64 = 0
    while True:
        code = fuel.next_run(state, chosen)
        play(state, code)
        moves += 1
        if code == PASS:
            return moves


def draw(state: Position, future: Future) -> i64:
    """Each future is a shuffled deck: the first possible card in it comes, whatever was played before."""
    if state.asked == TOP:
        dark = deck.back_weight(state, DARK)
        return code_of(TOP, DARK if future.draws.below(dark + deck.back_weight(state, LIGHT)) < dark else LIGHT)
    cards = deck.candidates(state)
    if state.asked != DRAW or not deck.is_even(state, cards):
        return future.draw(state)._code
    pile = future.key + 0x9E3779B * state.reshuffled
    first: i64 = 0
    least: i64 = 1 << 40
    while cards != 0:
        card: i64 = int(cards & -cards).bit_length() - 1
        cards &= cards - 1
        place = _scrambled(pile + card * 0x61C88647)
        if place < least:
            least = place
            first = card
    return code_of(DRAW, first)


def _scrambled(number: i64) -> i64:
    number &= 0xFFFFFFFF
    number = (number ^ number >> 16) * 0x21F0AAAD & 0xFFFFFFFF
    number = (number ^ number >> 15) * 0x735A2D97 & 0xFFFFFFFF
    return number ^ number >> 15


def play_styles(state: Position, styles: list[Style], future: Future, last_round: i64 = LAST_ROUND) -> None:
    """Play on with a style for each seat, as tuning does, until the game or that round is over."""
    outlook = Outlook(state, styles[0])
    outlook.styles = styles
    while state.to_move != OVER and state.round <= last_round:
        advance(outlook, future)
