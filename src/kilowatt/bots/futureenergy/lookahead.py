"""The hard bot's look ahead: the judge sees its best options at the end of the turn, and close ones a round later."""

# mypyc: compile

from typing import Final, final

from mypy_extensions import i64

from kilowatt.bots.contract import Future
from kilowatt.bots.futureenergy.judge import lead
from kilowatt.bots.futureenergy.options import Option, options_for
from kilowatt.bots.futureenergy.plans import ranked
from kilowatt.bots.futureenergy.policy import carry_out, finish_turn, imagine
from kilowatt.bots.futureenergy.style import Style
from kilowatt.bots.network import Network
from kilowatt.core.protocol import OVER
from kilowatt.futureenergy import tasks
from kilowatt.futureenergy.state import FutureEnergy

CANDIDATES: Final = 8
MOST_OF_AN_ACTION: Final = {"line": 4, "lines": 2, "contract": 4, "order": 2, "pass": 1}
FINALISTS: Final = 3
CLOSE: Final = 2.0  # points. An option that is further behind is no finalist
FUTURES: Final = 3
FORESIGHT: Final = 0.4  # the weight of the later look. More would count on rivals to follow the rules of thumb


@final
class Prospect:
    """An option, and how the turn ends if the rules of thumb play the rest of it."""

    def __init__(self, state: FutureEnergy, option: Option, style: Style, judge: Network) -> None:
        future = Future(0)
        after = imagine(state, state.to_move, future)
        carry_out(after, option)
        if after.active.seat == state.active.seat:
            finish_turn(after, style, future)
        self.option: Final = option
        self.after: Final = after
        self.lead: Final = lead(after, state.to_move, judge)


def candidates(state: FutureEnergy, style: Style) -> list[Option]:
    """The options that the rules of thumb like best. No kind of action may crowd the others out."""
    options = ranked(options_for(state, style))
    if state.task != tasks.ACTION:
        return options[:CANDIDATES]
    room = MOST_OF_AN_ACTION.copy()
    found: list[Option] = []
    for option in options:
        room[option.move.kind] -= 1
        if room[option.move.kind] >= 0:
            found.append(option)
    return found[:CANDIDATES]


def _prospects(state: FutureEnergy, options: list[Option], style: Style, judge: Network) -> list[Prospect]:
    """The best first."""
    return sorted([Prospect(state, option, style, judge) for option in options], key=lambda each: -each.lead)


def quick_choice(state: FutureEnergy, options: list[Option], style: Style, judge: Network) -> Option:
    """Without the later look."""
    return options[0] if len(options) == 1 else _prospects(state, options, style, judge)[0].option


def hard_choice(state: FutureEnergy, style: Style, loose: Style, judge: Network) -> Option:
    """The turns after this one are played in the `loose` style."""
    options = candidates(state, style)
    if len(options) == 1:
        return options[0]
    best = _prospects(state, options, style, judge)
    finalists = [each for each in best[:FINALISTS] if each.lead > best[0].lead - CLOSE]
    if len(finalists) == 1:
        return best[0].option
    merits = [each.lead + FORESIGHT * _surprise(each, state.to_move, loose, judge) for each in finalists]
    return finalists[merits.index(max(merits))].option


def _surprise(prospect: Prospect, seat: i64, style: Style, judge: Network) -> float:
    """By how much the lead grows on average, once everybody has had another turn."""
    if prospect.after.to_move == OVER:
        return 0.0
    leads = 0.0
    for seed in range(1, FUTURES + 1):
        future = Future(seed)
        later = imagine(prospect.after, seat, future)
        for _ in range(later.seats):
            finish_turn(later, style, future)
        leads += lead(later, seat, judge)
    return leads / FUTURES - prospect.lead
