"""The key `pile` of a `start` position: all that is known of the deck's order. Without it the deck is shuffled."""

from kilowatt.core import checks
from kilowatt.core.faults import BadInput, fault
from kilowatt.core.protocol import Json
from kilowatt.core.spelling import Names
from kilowatt.core.texts import FAULTS
from kilowatt.powergrid import deck, layers
from kilowatt.powergrid.layers import Layer
from kilowatt.powergrid.notation import BACKS, DARK, LIGHT, NO_BACK, STEP3_CARD
from kilowatt.powergrid.plants import HIGHEST_PLANT, bits_of, count, numbers_in
from kilowatt.powergrid.position import AUCTION, GONE, IN_DECK, IN_MARKET, Position

_STEP3_PLACES = {"deck": IN_DECK, "market": IN_MARKET, "gone": GONE}
_KEYS = ["layers", "dark", "light", "reshuffled", "step3_card", "step_due", "step2_changed"]


def written(state: Position) -> Json:
    pile = {
        "layers": [_written_layer(layer) for layer in layers.layers_of(state.deck)],
        "dark": state.dark_cards,
        "light": state.light_cards,
        "reshuffled": state.reshuffled,
        "step3_card": next(name for name, place in _STEP3_PLACES.items() if place == state.step3_card),
        "step_due": max(state.step, state.step_due),
        "step2_changed": state.step2_changed,
    }
    return pile | ({} if state.top_back == NO_BACK else {"top": BACKS[state.top_back]})


def _written_layer(layer: Layer) -> Json:
    whole = {
        "plants": [card for card in numbers_in(layer.known) if card != STEP3_CARD],
        "step3_card": bool(layer.known >> STEP3_CARD & 1),
        "blind": layer.blind,
        "back": BACKS[layer.back],
        "face_up": layer.plant != 0,
        "shown": BACKS[layer.shown],
    }
    return {key: value for key, value in whole.items() if value}


def arrange(state: Position, value: object) -> None:
    """Order the plants that are in the position's deck."""
    given = checks.fields(value, "pile", _KEYS, ["top"])
    listed = checks.listed(given["layers"], "the layers of pile")
    if len(listed) > HIGHEST_PLANT + 1:
        raise _misfit()
    pile, unseen = [_layer(each) for each in listed], deck.unseen(state)
    known = [card for layer in pile for card in numbers_in(layer.known)]
    state.deck, state.pool = layers.pile(pile), unseen & ~bits_of(known)
    state.dark_cards = checks.whole(given["dark"], "dark in pile", 0, count(state.pool & state.setting.dark))
    state.light_cards = checks.whole(given["light"], "light in pile", 0, count(state.pool & ~state.setting.dark))
    state.top_back = _back(given.get("top"))
    state.reshuffled = checks.switch(given["reshuffled"], "reshuffled")
    state.step3_card = _STEP3_PLACES[Names(_STEP3_PLACES).require(given["step3_card"], "step3_card:")]
    state.step_due = checks.whole(given["step_due"], "step_due", state.step, 3 if state.setting.has_steps else 1)
    state.step2_changed = checks.switch(given["step2_changed"], "step2_changed")
    if (
        len(set(known)) < len(known)
        or bits_of(known) & ~(unseen | 1 << STEP3_CARD) != 0
        or sum(layer.blind for layer in pile) != state.dark_cards + state.light_cards
        or (STEP3_CARD in known) != (state.step3_card == IN_DECK)
        or (state.step3_card == IN_MARKET and state.phase != AUCTION)
        or not _backs_can_come(state, layers.layers_of(state.deck))
    ):
        raise _misfit()


def _layer(value: object) -> Layer:
    given = checks.fields(value, "a layer", optional=["plants", "step3_card", "blind", "back", "face_up", "shown"])
    plants = [checks.whole(n, "a plant", 1, HIGHEST_PLANT) for n in checks.listed(given.get("plants", []), "plants")]
    step3_card = [STEP3_CARD] * checks.switch(given.get("step3_card", False), "step3_card")
    blind = checks.whole(given.get("blind", 0), "blind", 0, HIGHEST_PLANT)
    face_up = plants[0] if checks.switch(given.get("face_up", False), "face_up") and plants else 0
    return Layer(
        bits_of(plants + step3_card), blind, _back(given.get("back")), face_up, _back(given.get("shown")), None
    )


def _back(value: object) -> int:
    return NO_BACK if value is None else BACKS.index(Names(BACKS[1:]).require(value, "back"))


def _backs_can_come(state: Position, pile: list[Layer]) -> bool:
    """No draw may find the deck without a card of the back that is due."""
    dark, spared = state.setting.dark, state.pool & state.setting.spared
    cards = {DARK: dark, LIGHT: ~dark}
    in_deck = {DARK: state.dark_cards, LIGHT: state.light_cards}
    if any(count(spared & cards[back]) > in_deck[back] for back in in_deck):
        return False
    drawn_blind = False
    for place, layer in enumerate(pile):
        shown = layer.shown if place else state.top_back
        if layer.back != NO_BACK and (drawn_blind or layer.known != 0 or layer.blind > in_deck[layer.back]):
            return False
        may_be_blind = not drawn_blind and layer.blind > 0 and layer.back in (NO_BACK, shown)
        if shown != NO_BACK and layer.known & cards[shown] == 0 and not (may_be_blind and in_deck[shown] > 0):
            return False
        drawn_blind = drawn_blind or layer.blind > 0
    return True


def _misfit() -> BadInput:
    return fault(FAULTS, "start_misfit", key="pile")
