"""The deck (1.5, 7.4, 9.1, 13.7): which cards may come, and at what odds. It is never shuffled, so it holds no secret.

It is a pile of `layers`. Their blind cards come from one pool of unseen plants, of which a known number of each back
are in the deck. The rest of the pool was put away, and plants that are spared are sure not to be among those.
"""

# mypyc: compile

from math import gcd

from mypy_extensions import i64

from kilowatt.core.moves import Move
from kilowatt.powergrid import layers
from kilowatt.powergrid.layers import Layer
from kilowatt.powergrid.notation import DARK, LIGHT, NO_BACK, STEP3_CARD, TOP
from kilowatt.powergrid.plants import count, numbers_in
from kilowatt.powergrid.position import IN_DECK, SETUP, Position


def size(state: Position) -> i64:
    """The plants above the Step 3 card, or that may be; once that is gone, all of them."""
    top = state.deck
    if top is None:
        return 0
    return top.size


def unseen(state: Position) -> i64:
    """The plants that may be in the deck, as bits."""
    plants = state.pool
    layer = state.deck
    while layer is not None:
        plants |= layer.known
        layer = layer.below
    return plants & ~(1 << STEP3_CARD)


def dark_cards(state: Position) -> i64:
    return state.dark_cards + count(unseen(state) & ~state.pool & state.setting.dark)


def stack(state: Position, plants: i64, with_step3_card: bool) -> None:
    """Make a shuffled deck of all these plants."""
    state.pool = plants
    state.dark_cards = count(plants & state.setting.dark)
    state.light_cards = count(plants) - state.dark_cards
    state.deck = layers.pile([layers.dealt(count(plants)), layers.shuffled([STEP3_CARD] if with_step3_card else [])])


def leave_out(state: Position, plants: i64) -> None:
    """Take plants out of a deck that has just been stacked."""
    stack(state, unseen(state) & ~plants, state.step3_card == IN_DECK)


def reshuffle(state: Position) -> None:
    """The buried plants are shuffled into what is left of the deck. Those that were put away unseen stay out."""
    known = state.buried | unseen(state) & ~state.pool
    blind = state.dark_cards + state.light_cards
    if blind == 0:
        state.pool = 0
    state.deck = None if known == 0 and blind == 0 else Layer(known, blind, NO_BACK, 0, NO_BACK, None)
    state.buried = 0
    state.reshuffled = True
    state.top_back = NO_BACK
    state.back_due = False


def put_on_top(state: Position, plants: list[int]) -> None:
    """The first is drawn first. The card that they cover keeps the back that it showed."""
    top = state.deck
    covered = None if top is None else Layer(top.known, top.blind, top.back, top.plant, state.top_back, top.below)
    state.deck = layers.pile([layers.card(plant) for plant in plants], covered)
    if shows_backs(state):
        state.top_back = DARK if state.setting.dark >> plants[0] & 1 != 0 else LIGHT


def put_under(state: Position, card: int) -> None:
    state.deck = layers.pile([*layers.layers_of(state.deck), layers.card(card)])


def remove(state: Position, card: int) -> None:
    """Take a plant out, from wherever it may lie. What was known of the backs is forgotten."""
    bit = 1 << card
    back = DARK if state.setting.dark & bit != 0 else LIGHT
    was_dealt = _possible(state, back) & bit != 0
    pile = [layers.shuffled(numbers_in(each.known & ~bit), each.blind) for each in layers.layers_of(state.deck)]
    if was_dealt:
        largest = max(pile, key=lambda each: each.blind)
        pile[pile.index(largest)] = layers.shuffled(numbers_in(largest.known), largest.blind - 1)
        state.dark_cards -= int(back == DARK)
        state.light_cards -= int(back == LIGHT)
    state.pool &= ~bit
    state.deck = layers.pile(pile)
    state.top_back = NO_BACK


def give_back(state: Position, card: int) -> None:
    """Shuffle a plant into the first layer of unseen ones, or else lay it on top."""
    pile = [layers.shuffled(numbers_in(each.known), each.blind) for each in layers.layers_of(state.deck)]
    place = next((place for place, each in enumerate(pile) if each.blind > 0), None)
    if place is None:
        pile.insert(0, layers.card(card))
    else:
        pile[place] = layers.shuffled(numbers_in(pile[place].known), pile[place].blind + 1)
        state.pool |= 1 << card
        state.dark_cards += state.setting.dark >> card & 1
        state.light_cards += ~state.setting.dark >> card & 1
    state.deck = layers.pile(pile)
    state.top_back = NO_BACK


def shows_backs(state: Position) -> bool:
    return state.setting.dark != 0 and not state.reshuffled and size(state) > 0


def _with_back(state: Position, back: i64) -> i64:
    """All the cards that have a back, or any."""
    if back == NO_BACK:
        return -1
    return state.setting.dark if back == DARK else ~state.setting.dark


def _in_deck(state: Position, back: i64) -> i64:
    """How many of the pool's plants with a back, or with any, are in the deck."""
    if back == NO_BACK:
        return state.dark_cards + state.light_cards
    return state.dark_cards if back == DARK else state.light_cards


def _possible(state: Position, back: i64) -> i64:
    """The pool's plants with a back that may still come."""
    plants = state.pool & _with_back(state, back)
    spared = plants & state.setting.spared
    return plants if _in_deck(state, back) > count(spared) else spared


def candidates(state: Position) -> i64:
    """The cards that the coming draw may show, as bits. Bit 0 is the Step 3 card."""
    top = state.deck
    if top is None:
        return 0
    cards = top.known
    if top.blind > 0:
        cards |= (_possible(state, DARK) | _possible(state, LIGHT)) & _with_back(state, top.back)
    return cards & _with_back(state, state.top_back)


def is_even(state: Position, cards: i64) -> bool:
    """Whether the `candidates` are sure to be equally likely."""
    if cards & state.pool == 0:
        return True
    dark = cards & state.setting.dark
    return cards & ~state.pool == 0 and cards & state.setting.spared == 0 and (dark == 0 or dark == cards)


def weights(state: Position, cards: list[int]) -> list[int]:
    """The odds of the `candidates`, as the least whole numbers.

    Each place of the top layer is as likely to be on top. A blind card is as likely to be any of the pool's cards in
    the deck, and those that are not spared are as likely to be any of the unspared plants of their back.
    """
    top = state.deck
    assert top is not None
    spared = state.pool & state.setting.spared
    unsure = [1, 1, 1]  # by back: the pool's plants that are not spared, and how many of them are in the deck
    present = [0, 0, 0]
    for back in [DARK, LIGHT]:
        unsure[back] = max(1, int(count(state.pool & ~spared & _with_back(state, back))))
        present[back] = _in_deck(state, back) - count(spared & _with_back(state, back))
    scale = unsure[DARK] * unsure[LIGHT]
    found: list[int] = []
    for card in cards:
        back = DARK if state.setting.dark >> card & 1 != 0 else LIGHT
        if top.known >> card & 1 != 0:
            found.append(scale * max(1, int(_in_deck(state, top.back))))
        elif spared >> card & 1 != 0:
            found.append(scale * int(top.blind))
        else:
            found.append(scale // unsure[back] * present[back] * int(top.blind))
    common = gcd(*found)
    return [weight // common for weight in found]


def back_weight(state: Position, back: i64) -> i64:
    """How likely the top card is to have this back."""
    top = state.deck
    if top is None or back == NO_BACK:
        return 0
    if state.top_back != NO_BACK or top.back != NO_BACK:
        return 1 if back == state.top_back or back == top.back else 0
    if top.known == 0:
        return _in_deck(state, back)
    known = count(top.known & _with_back(state, back))
    return known * max(1, _in_deck(state, NO_BACK)) + top.blind * _in_deck(state, back)


def outcomes(state: Position) -> list[tuple[Move, int]]:
    notation = state.setting.notation
    if state.asked == TOP:
        backs = [back for back in [DARK, LIGHT] if back_weight(state, back) > 0]
        return [(notation.tops[back], back_weight(state, back)) for back in backs]
    bits = candidates(state)
    cards = numbers_in(bits)
    if is_even(state, bits):
        return [(notation.draws[card], 1) for card in cards]
    odds = weights(state, cards)
    return [(notation.draws[card], odds[place]) for place, card in enumerate(cards)]


def take(state: Position, card: i64) -> None:
    """Take a drawn card off the deck."""
    top = state.deck
    assert top is not None
    bit: i64 = 1 << card
    blind = top.blind
    if top.known & bit == 0:
        blind -= 1
        state.pool &= ~bit
        if bit & state.setting.dark != 0:
            state.dark_cards -= 1
        else:
            state.light_cards -= 1
    known = top.known & ~bit
    rest = top.below if known == 0 and blind == 0 else Layer(known, blind, top.back, 0, NO_BACK, top.below)
    state.deck = rest
    state.top_back = NO_BACK if rest is None else rest.shown
    opening = state.phase == SETUP and state.draws_due > 1
    state.back_due = shows_backs(state) and not opening


def show_back(state: Position, back: i64) -> None:
    state.top_back = back
    state.back_due = False
