"""Setting one figure right, as at a real table or in the position editor. docs/analysis.md lists the forms.

A correction is a move of the record, such as `set money 2 45`. It is made between turns of any seat, costs no turn, and
has no consequence: a house that is set is not paid for, and a plant that leaves the market is not replaced.
"""

from collections.abc import Callable

from kilowatt.core.errors import refuse
from kilowatt.core.moves import Move
from kilowatt.core.protocol import CORRECTION
from kilowatt.core.spelling import Names, fold, number, quote
from kilowatt.powergrid import auction, building, deck, fuel, start, steps
from kilowatt.powergrid.notation import BUILD, BUY, OFFER, RUN, STEP3_CARD, subject_of
from kilowatt.powergrid.plants import FUELS, Plant, insert
from kilowatt.powergrid.player import Player
from kilowatt.powergrid.position import AUCTION, GONE, IN_DECK, NEUTRAL, POWER, Position
from kilowatt.powergrid.setting import LAST_ROUND
from kilowatt.powergrid.texts import REFUSALS

PLACES = ["market", "deck", "buried", "out"]  # of a plant that nobody owns
TRUST = "trust"


def is_time(state: Position) -> bool:
    return state.to_move >= 0 and state.asked in (OFFER, BUY, BUILD, RUN)


def checked(state: Position, text: str) -> Move:
    if not is_time(state):
        raise refuse(REFUSALS, "set_later")
    trial = state.copy()
    assert isinstance(trial, Position)
    return Move(CORRECTION, tuple(_make(trial, text.split()[1:])))


def apply(state: Position, move: Move) -> None:
    _make(state, str(move).split()[1:])


def _make(state: Position, words: list[str]) -> list[str]:
    """Gives the words in one spelling."""
    form = Names(_FORMS).find(words[0]) if words else None
    least, example, make = _FORMS[form or "money"]
    if form is None or len(words) <= least:
        raise refuse(REFUSALS, "malformed", text=quote(" ".join([CORRECTION, *words])), example=f"set {example}")
    spelt = make(state, words[1:])
    for kind, name in enumerate(state.setting.fuels):
        if fuel.supply(state, kind) < 0:
            raise refuse(REFUSALS, "set_supply", fuel=name, most=state.setting.tokens[kind])
    for player in state.players:
        if unfit := start.unfit_fuel(player):
            raise refuse(REFUSALS, "set_fuel_unfit", fuel=unfit)
    return [form, *map(str, spelt)]


def _tell(state: Position, code: str, **figures: object) -> None:
    if state.log is not None:
        state.tell(code, **figures)


def _figure(words: list[str], least: int, most: int) -> int:
    figure = number(" ".join(words))
    if figure is None or not least <= figure <= most:
        raise refuse(REFUSALS, "set_range", least=least, most=most)
    return figure


def _seat(state: Position, word: str) -> int:
    return _figure([word], 0, state.seats - 1)


def _owner(state: Position, word: str) -> tuple[Player, int | str]:
    if fold(word) == TRUST and state.neutral is not None:
        return state.neutral, TRUST
    return state.players[_seat(state, word)], _seat(state, word)


def _read(state: Position, kind: str, words: list[str]) -> Move:
    """A name is read as it is in the move that takes it."""
    return state.read(" ".join([kind, *words]))


def _money(state: Position, words: list[str]) -> list[object]:
    seat, money = _seat(state, words[0]), _figure(words[1:], 0, start.MOST_MONEY)
    state.players[seat].money = money
    _tell(state, "set_money", seat=seat, money=money)
    return [seat, money]


def _fuel(state: Position, words: list[str]) -> list[object]:
    seat, kind = _seat(state, words[0]), subject_of(_read(state, "dump", words[1:2])._code)
    tokens, name = _figure(words[2:], 0, state.setting.tokens[kind]), state.setting.fuels[kind]
    state.players[seat].add_fuel(kind, tokens - state.players[seat].held(kind))
    _tell(state, "set_fuel", seat=seat, fuel=name, tokens=tokens)
    return [seat, name, tokens]


def _stock(state: Position, words: list[str]) -> list[object]:
    purchase = _read(state, "buy", words[:-1])
    row = subject_of(purchase._code)
    state.fuel_market[row] = tokens = _figure(words[-1:], 0, fuel.slots(state, row))
    _tell(state, "set_stock", fuel=state.setting.fuels[row % FUELS], tokens=tokens)
    return [*purchase.args, tokens]


def _plant(state: Position, words: list[str]) -> list[object]:
    plant = state.setting.by_number[subject_of(_read(state, "offer", words[:1])._code)]
    if plant.number == 0:
        raise refuse(REFUSALS, "unknown_plant", text=quote(words[0]))
    _take_away(state, plant)
    place = Names(PLACES).find(" ".join(words[1:]))
    if place is None:
        owner, holder = _owner(state, " ".join(words[1:]))
        owner.add_plant(plant)
        if len(owner.plants) > state.setting.max_plants:
            raise refuse(REFUSALS, "set_plants", most=state.setting.max_plants)
        _tell(state, "set_plant", plant=plant.number, seat=holder)
        return [plant.number, holder]
    if place == "market":
        if len(state.market) > max(state.setting.setup.market_size, 8):  # one to spare, for an exchange
            raise refuse(REFUSALS, "set_market_full")
        insert(state.market, plant)
    elif place == "buried":
        state.buried |= plant.bit
    elif place == "deck":
        deck.give_back(state, plant.number)
    _tell(state, f"set_plant_{place}", plant=plant.number)
    return [plant.number, place]


def _take_away(state: Position, plant: Plant) -> None:
    state.market = [other for other in state.market if other is not plant]
    state.buried &= ~plant.bit
    if deck.unseen(state) & plant.bit:
        deck.remove(state, plant.number)
    for owner in [*state.players, *filter(None, [state.neutral])]:
        owner.idle &= ~plant.bit
        if owner.owns(plant):
            owner.remove_plant(plant)
    if discount := state.setting.rule("discount"):
        discount.plant_left(state, plant, CORRECTION)


def _house(state: Position, words: list[str]) -> list[object]:
    (owner, holder), (city, name) = _owner(state, words[0]), _city(state, words[1:])
    if owner.has(city):
        raise refuse(REFUSALS, "already_there", city=name)
    if building.houses_left(owner) == 0:
        raise refuse(REFUSALS, "no_houses_left", most=state.setting.most_cities)
    if isinstance(holder, str) and building.has_last_slot(state, city):
        building.take_slot(state, owner, NEUTRAL, city)
    elif isinstance(holder, int) and building.slot_price(state, city) != building.CLOSED:
        building.put_house(state, holder, city)
    else:
        raise refuse(REFUSALS, "city_full", city=name, step=state.step)
    _tell(state, "set_house", seat=holder, city=name)
    return [holder, name]


def _no_house(state: Position, words: list[str]) -> list[object]:
    (owner, holder), (city, name) = _owner(state, words[0]), _city(state, words[1:])
    if not owner.has(city):
        raise refuse(REFUSALS, "set_no_house", city=name)
    building.remove_house(state, owner, NEUTRAL if isinstance(holder, str) else holder, city)
    _tell(state, "set_no_house", seat=holder, city=name)
    return [holder, name]


def _city(state: Position, words: list[str]) -> tuple[int, str]:
    move = _read(state, "build", words)
    return subject_of(move._code), move.args[0]


def _order(state: Position, words: list[str]) -> list[object]:
    order = [_seat(state, word) for word in words]
    if sorted(order) != list(range(state.seats)):
        example = " ".join(["set order", *map(str, range(state.seats))])
        raise refuse(REFUSALS, "malformed", text=quote(" ".join(words)), example=example)
    first = 0 if state.phase == POWER else state.seats - 1
    if state.phase != AUCTION and (state.turn != first or (state.ran if state.phase == POWER else state.acted)):
        raise refuse(REFUSALS, "set_order_later")
    state.order = order
    waiting = [seat for seat in order if state.in_phase >> seat & 1]
    state.to_move = waiting[0] if state.phase == AUCTION else order[first]
    _tell(state, "set_order", seats=order.copy())
    return [*order]


def _round(state: Position, words: list[str]) -> list[object]:
    state.round = _figure(words, 1, LAST_ROUND)
    _tell(state, "set_round", number=state.round)
    return [state.round]


def _step(state: Position, words: list[str]) -> list[object]:
    step = _figure(words, 1, 3)
    if not state.setting.has_steps:
        raise refuse(REFUSALS, "set_step")
    for city, name in enumerate(state.setting.network.names):
        if sum(player.has(city) for player in state.players) > state.setting.setup.slots[name]["open"][step - 1]:
            raise refuse(REFUSALS, "set_overfull", city=name, step=step)
    if step == 3 and state.step3_card == IN_DECK:
        deck.reshuffle(state)
    if step < 3 and state.step3_card != IN_DECK:
        deck.put_under(state, STEP3_CARD)
    state.step3_card = GONE if step == 3 else IN_DECK
    state.step_due, state.step2_changed = step, step > 1
    steps.enter(state, step)
    _tell(state, "set_step", number=step)
    return [step]


def _phase(state: Position, words: list[str]) -> list[object]:
    """It begins afresh."""
    phase = Names(start.BEGINNINGS).find(" ".join(words))
    if phase is None:
        raise refuse(REFUSALS, "malformed", text=quote(" ".join(words)), example="set phase build")
    if state.phase == AUCTION:
        _close_auctions(state)
    state.ran = state.powering = 0
    _tell(state, "set_phase", begun=phase)
    start.begin_phase(state, phase)
    return [phase]


def _close_auctions(state: Position) -> None:
    state.in_phase = 0
    if discount := state.setting.rule("discount"):
        discount.remember(state, 0)
    auction.close(state)


# By form: how many words must follow it, an example, and what makes it
_FORMS: dict[str, tuple[int, str, Callable[[Position, list[str]], list[object]]]] = {
    "money": (2, "money 0 45", _money),
    "fuel": (3, "fuel 0 coal 3", _fuel),
    "stock": (2, "stock coal 12", _stock),
    "plant": (2, "plant 26 market", _plant),
    "house": (2, "house 0 Essen", _house),
    "no_house": (2, "no_house 0 Essen", _no_house),
    "order": (2, "order 2 0 1", _order),
    "round": (1, "round 5", _round),
    "step": (1, "step 2", _step),
    "phase": (1, "phase build", _phase),
}
