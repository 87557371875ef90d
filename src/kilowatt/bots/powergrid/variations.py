"""Plans that no rule of thumb proposes: small changes to one that has proved good."""

# mypyc: compile

from typing import Final

from kilowatt.bots.contract import Plan
from kilowatt.bots.powergrid.expansion import Expansion
from kilowatt.bots.powergrid.outlook import Outlook
from kilowatt.bots.powergrid.wording import plan_of, position_of
from kilowatt.powergrid.fuel import can_buy, ends_turn_by_buying, rows
from kilowatt.powergrid.notation import BUILD, BUY, PASS, code_of, kind_of, subject_of
from kilowatt.powergrid.position import Position
from kilowatt.powergrid.turns import is_legal, play

OTHER_CITIES: Final = 4


def variations(outlook: Outlook, plan: Plan, known: list[Plan]) -> list[Plan]:
    """Those that are not known. They have the plan's slot."""
    state = outlook.state
    codes = [int(move._code) for move in plan.moves[:-1]]
    turns: list[list[int]] = []
    if state.asked == BUY and not ends_turn_by_buying(state):
        turns = _baskets(state, codes)
    elif state.asked == BUILD and codes and all(kind_of(code) == BUILD for code in codes):
        turns = _cities(outlook, codes)
    seen = [sorted([move._code for move in other.moves[:-1]]) for other in known]
    found: list[Plan] = []
    for turn in turns:
        if sorted(turn) not in seen and _is_legal(state, turn):
            seen.append(sorted(turn))
            found.append(plan_of(state, plan.slot, [*turn, PASS]))
    return found


def _baskets(state: Position, codes: list[int]) -> list[list[int]]:
    """One more token of a fuel, and as many more as can be had."""
    turns: list[list[int]] = []
    for row in range(int(rows(state))):
        draft = position_of(state.draft())
        for code in codes:
            play(draft, code)
        turn = codes.copy()
        while can_buy(draft, row):
            turn.append(code_of(BUY, row))
            play(draft, turn[-1])
        if len(turn) > len(codes):
            turns += [sorted(turn[: len(codes) + 1]), sorted(turn)]
    return turns


def _cities(outlook: Outlook, codes: list[int]) -> list[list[int]]:
    """Another city in place of the last. Where the round may be the last, only the price counts."""
    if outlook.ending > 0:
        return []
    rest = Expansion(outlook.state, outlook.state.mover(), outlook.style)
    for code in codes[:-1]:
        rest.add(subject_of(code))
    prices = sorted([(int(rest.price(city)), city) for city in rest.left() if rest.is_open(city)])
    return [[*codes[:-1], int(code_of(BUILD, city))] for _, city in prices[:OTHER_CITIES]]


def _is_legal(state: Position, codes: list[int]) -> bool:
    draft = position_of(state.draft())
    for code in codes:
        if not is_legal(draft, code):
            return False
        play(draft, code)
    return True
