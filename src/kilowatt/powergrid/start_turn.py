"""The keys `turn` and `memory` of a `start` position: how far its phase has come, and what special rules remember."""

from kilowatt.core import checks
from kilowatt.core.faults import fault
from kilowatt.core.protocol import Json
from kilowatt.core.spelling import Names
from kilowatt.core.texts import FAULTS
from kilowatt.powergrid import auction, market, turns
from kilowatt.powergrid.hooks import SpecialRule
from kilowatt.powergrid.notation import BID, BUILD, BUY, DUMP, OFFER, RUN, SCRAP
from kilowatt.powergrid.plants import HIGHEST_PLANT, bits_of, numbers_in
from kilowatt.powergrid.position import AUCTION, BUILDING, FUEL, POWER, Position
from kilowatt.powergrid.setting import NONE

_ASKED = {AUCTION: [OFFER, BID, SCRAP, DUMP], FUEL: [BUY], BUILDING: [BUILD], POWER: [RUN]}
_OPTIONAL = ["in_phase", "any_sale", "plant", "bidders", "leader", "bid", "acted", "passed", "ran"]


def written(state: Position) -> Json:
    turn: Json = {"seat": state.to_move, "asked": state.setting.notation.kinds[state.asked]}
    if state.phase == AUCTION:
        turn |= {"in_phase": numbers_in(state.in_phase), "any_sale": state.any_sale}
        if state.asked != OFFER:
            turn["plant"] = state.offered
        if state.asked == BID:
            turn["bidders"] = numbers_in(state.bidders)
            turn |= {} if state.leader == NONE else {"leader": state.leader, "bid": state.bid}
    elif state.phase == POWER:
        turn["ran"] = numbers_in(state.ran)
    else:
        turn["acted"] = numbers_in(state.acted)
        turn |= {"passed": numbers_in(state.passed)} if state.phase == FUEL else {}
    return turn


def arrange(state: Position, value: object) -> None:
    given, last = checks.fields(value, "turn", ["seat", "asked"], _OPTIONAL), state.seats - 1

    def bits(key: str, most: int) -> int:
        return bits_of(
            [checks.whole(each, f"{key} in turn", 0, most) for each in checks.listed(given.get(key, []), key)]
        )

    kinds = state.setting.notation.kinds
    of_rules = [rule.kind for rule in state.setting.hooks.play if rule.optional and state.phase == POWER]
    asked = Names(kinds[kind] for kind in _ASKED[state.phase] + of_rules).require(given["asked"], "asked in turn:")
    state.ask(checks.whole(given["seat"], "seat in turn", 0, last), kinds.index(asked))
    state.turn = state.order.index(state.to_move)
    if state.phase == AUCTION:
        state.in_phase, state.any_sale = bits("in_phase", last), checks.switch(given.get("any_sale", False), "any_sale")
    if state.asked in (BID, SCRAP, DUMP):
        state.offered = checks.whole(given.get("plant"), "plant in turn", 1, HIGHEST_PLANT)
    if state.asked == BID:
        state.bidders = bits("bidders", last)
        if "leader" in given:
            state.leader = checks.whole(given["leader"], "leader in turn", 0, last)
            least, most = auction.minimum(state, state.offered), state.players[state.leader].money
            state.bid = checks.whole(given.get("bid"), "bid in turn", least, most)
    state.acted, state.passed = bits("acted", last), bits("passed", last)
    if state.phase == POWER:
        state.ran = bits("ran", HIGHEST_PLANT)
    if state.asked == RUN:
        state.powering = sum(plant.powers for plant in state.mover().plants if state.ran & plant.bit)
    if not _can_be_asked(state) or not turns.legal_moves(state):
        raise fault(FAULTS, "start_misfit", key="turn")


def _can_be_asked(state: Position) -> bool:
    seat, player, plant = state.to_move, state.mover(), state.setting.by_number[state.offered]
    if state.asked == OFFER:
        return seat in numbers_in(state.in_phase)
    if state.asked == BID:
        bidders = numbers_in(state.bidders)
        has_rivals = seat in bidders and len(bidders) > 1 and state.bidders & ~state.in_phase == 0
        is_led = state.leader == NONE or (state.leader in bidders and state.leader != seat)
        return has_rivals and is_led and market.is_on_sale(state, plant)
    if state.asked == SCRAP:
        return player.owns(plant) and len(player.plants) > state.setting.max_plants
    if state.asked == DUMP:
        return auction.must_dump(player)
    return state.asked != BUY or seat not in numbers_in(state.passed)


def _remembering(state: Position) -> dict[str, SpecialRule]:
    """By code, with a number after that of a rule that is in play more than once."""
    found: dict[str, SpecialRule] = {}
    for rule in state.setting.rules:
        if rule.most_remembered:
            before = sum(other.code == rule.code for other in found.values())
            found[f"{rule.code} {before + 1}" if before else rule.code] = rule
    return found


def remembered(state: Position) -> Json:
    """As text, since some numbers are too large for JavaScript."""
    return {key: str(rule.recall(state)) for key, rule in _remembering(state).items()}


def remember(state: Position, value: object) -> None:
    rules = _remembering(state)
    for key, given in checks.fields(value, "memory", optional=rules).items():
        number = int(given) if isinstance(given, str) and given.isdecimal() and len(given) < 20 else given
        rules[key].remember(state, checks.whole(number, f"{key} in memory", 0, rules[key].most_remembered))
