"""The deck (1.5, 7.4, 9.1): which cards may come, and at what odds. It is never shuffled, so it holds no secret."""

# mypyc: compile

from mypy_extensions import i64

from kilowatt.core.moves import Move
from kilowatt.powergrid.notation import DARK, LIGHT, NO_BACK, STEP3_CARD, TOP
from kilowatt.powergrid.plants import count, numbers_in
from kilowatt.powergrid.position import IN_DECK, SETUP, Position


def size(state: Position) -> i64:
    """The cards above the Step 3 card; once that is gone, all the cards."""
    return state.dark_cards + state.light_cards


def stack(state: Position, plants: i64) -> None:
    """Make a deck of all these plants."""
    state.unseen = plants
    state.dark_cards = count(plants & _dark(state))
    state.light_cards = count(plants) - state.dark_cards


def reshuffle(state: Position) -> None:
    """The buried plants become the deck. Those that were removed unseen stay out."""
    state.reshuffled = True
    stack(state, state.buried)
    state.buried = 0


def _dark(state: Position) -> i64:
    return 0 if state.reshuffled else state.setting.dark


def shows_backs(state: Position) -> bool:
    return _dark(state) != 0 and size(state) > 0


def prepare_draw(state: Position) -> bool:
    """Whether there is a card to draw. In a first game an empty deck is renewed first (8.4)."""
    if size(state) == 0 and state.setting.first_game and state.buried != 0:
        reshuffle(state)
        if state.log is not None:
            state.tell("reshuffled")
    return size(state) > 0 or state.step3_card == IN_DECK


def candidates(state: Position) -> i64:
    """The cards that the coming draw may show, all equally likely, as bits. Bit 0 is the Step 3 card."""
    if size(state) == 0:
        return 1 << STEP3_CARD
    if state.top_plant != 0:
        return 1 << state.top_plant
    if state.top_back == DARK or state.phase == SETUP:
        return state.unseen & _dark(state)
    return state.unseen & ~_dark(state)


def back_weight(state: Position, back: i64) -> i64:
    """How likely the top card is to have this back."""
    if state.phase == SETUP and state.setting.variant.dark_on_top:
        return 1 if back == DARK else 0
    return state.dark_cards if back == DARK else state.light_cards if back == LIGHT else 0


def outcomes(state: Position) -> list[tuple[Move, int]]:
    book = state.setting.book
    if state.asked == TOP:
        return [(book.tops[back], back_weight(state, back)) for back in [DARK, LIGHT] if back_weight(state, back) > 0]
    return [(book.draws[card], 1) for card in numbers_in(candidates(state))]


def take(state: Position, plant: i64) -> None:
    """Take a drawn plant off the deck."""
    bit: i64 = 1 << plant
    state.unseen &= ~bit
    if bit & _dark(state) != 0:
        state.dark_cards -= 1
    else:
        state.light_cards -= 1
    state.top_plant = 0
    state.top_back = NO_BACK
    opening = state.phase == SETUP and state.draws_due > 1
    state.back_due = shows_backs(state) and not opening


def show_back(state: Position, back: i64) -> None:
    state.top_back = back
    state.back_due = False
