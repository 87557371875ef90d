"""The plant market: what is on sale, replacements, outgrown plants (5.4) and the changes of step (6.2, 7.3 to 7.5)."""

# mypyc: compile

from typing import Final

from mypy_extensions import i64

from kilowatt.powergrid import deck
from kilowatt.powergrid.notation import DRAW, STEP3_CARD, TOP
from kilowatt.powergrid.plants import NO_FUEL, Plant, insert
from kilowatt.powergrid.position import AUCTION, CHANGE_DUE, GONE, IN_DECK, IN_MARKET, Position

ON_SALE: Final = 4


def on_sale(state: Position) -> i64:
    """How many plants are on sale. They are the first of `state.market`."""
    size: i64 = len(state.market)
    if state.step == 3 or size <= ON_SALE:
        return size
    if state.setting.green_fifth and state.market[ON_SALE].fuel == NO_FUEL:
        return ON_SALE + 1
    return ON_SALE


def is_on_sale(state: Position, plant: Plant) -> bool:
    for place in range(on_sale(state)):  # noqa: SIM110 (this compiles to a plain loop)
        if state.market[place] is plant:
            return True
    return False


def take(state: Position, plant: Plant) -> None:
    """A plant leaves the market, with the discount token if it lay there, and is replaced."""
    place: i64 = 0
    while state.market[place] is not plant:
        place += 1
    state.market.pop(place)
    state.draws_due += 1
    if state.discount == plant.number:
        state.discount = 0


def discard_lowest(state: Position, reason: str, replaced: bool = True) -> None:
    if state.market:
        state.tell_of(reason, state.market[0].number)
        take(state, state.market[0])
        if not replaced:
            state.draws_due -= 1


def is_outgrown(state: Position, number: i64) -> bool:
    return number <= state.most_cities and state.setting.outgrown_plants


def draw(state: Position, card: i64) -> None:
    if card == STEP3_CARD:
        _draw_step3_card(state)
        return
    deck.take(state, card)
    if card < state.discount:  # 9.2, and 10.4 if it is outgrown as well
        state.discount = 0
        state.tell_of("discount_undercut", card)
    elif is_outgrown(state, card):
        state.tell_of("drew_outgrown", card)
    else:
        insert(state.market, state.setting.by_number[card])
        state.draws_due -= 1
        state.tell_of("drew", card)


def _draw_step3_card(state: Position) -> None:
    deck.reshuffle(state)
    state.draws_due -= 1
    if state.phase == AUCTION:
        state.step3_card = IN_MARKET
    else:
        state.step3_card = CHANGE_DUE
        state.draws_after_change = state.draws_due
        state.draws_due = 0
    if state.log is not None:
        state.tell("drew_step3")


def settle(state: Position) -> bool:
    """Do all that the market does by itself. Returns False if it has stopped for a chance move."""
    while True:
        if state.back_due:
            state.ask_chance(TOP)
            return False
        if state.draws_due > 0:
            if deck.prepare_draw(state):
                state.ask_chance(DRAW)
                return False
            state.draws_due = 0
        if state.market and is_outgrown(state, state.market[0].number):
            discard_lowest(state, "outgrown")
        elif state.step3_card != CHANGE_DUE:
            return True
        elif not state.step2_changed:
            make_step2_change(state)
        else:
            _make_step3_change(state)


def make_step2_change(state: Position) -> None:
    state.step2_changed = True
    discard_lowest(state, "step2_change", state.setting.step2_replaces)


def _make_step3_change(state: Position) -> None:
    state.step3_card = GONE
    discard_lowest(state, "step3_change", False)
    state.draws_due = state.draws_after_change
    state.draws_after_change = 0


def step3_is_due(state: Position) -> bool:
    return state.step < 3 and state.step3_card == GONE and not state.setting.first_game


def renew(state: Position) -> None:
    """Bureaucracy's turn of the market (7.3)."""
    if state.step3_card != IN_DECK and not state.setting.first_game:
        discard_lowest(state, "retired")
    elif state.market:
        highest = state.market[-1]
        take(state, highest)
        state.buried |= highest.bit
        state.tell_of("buried", highest.number)
        if state.setting.lowest_leaves_too:
            discard_lowest(state, "retired")
