"""The games from which the judge learns, at every seat count and mix of modules."""

import random
from collections.abc import Callable, Iterator
from functools import partial

from kilowatt.bots.contract import Future
from kilowatt.bots.futureenergy.features import rows
from kilowatt.bots.futureenergy.judge import final_standings
from kilowatt.bots.futureenergy.lookahead import candidates, quick_choice
from kilowatt.bots.futureenergy.policy import advance, carry_out
from kilowatt.bots.futureenergy.style import Style, read_styles
from kilowatt.bots.network import Network, softmax
from kilowatt.core.protocol import CHANCE, OVER
from kilowatt.futureenergy import tasks
from kilowatt.futureenergy.state import FutureEnergy
from training.futureenergy.tables import PARTNERS, deal, values_at
from training.games import Game

Decider = Callable[[FutureEnergy, Future], object]
"""It makes one decision for the seat to move."""

VARIANTS = 500  # of the tuned style
VARIETY = 0.5  # in the steps of `values_at`
GUESTS = 0.15  # the part of the seats that sparring partners take
# So that the judge also sees what follows a poor option, a part of all decisions is made with a great deal of whim.
WILD_WHIM = 10.0
WILD_BY_RULES = 0.12
WILD_BY_JUDGE = 0.06


def games(number: int, judge: Network | None, luck: random.Random) -> Iterator[Game]:
    """Most seats choose by the judge or, without one, by variants of the tuned rules of thumb."""
    hard = read_styles()["hard"]
    variants = [Style(values_at([luck.gauss(0, VARIETY) for _ in list(hard)[1:]], hard)) for _ in range(VARIANTS)]
    usual = [partial(_by_judge, judge, style) if judge else partial(_by_rules, style) for style in variants]
    guests = [partial(_by_rules, style) for style in PARTNERS]
    wild, wildness = Style(hard | {"whim": WILD_WHIM}), WILD_BY_JUDGE if judge else WILD_BY_RULES

    def decide(seats: list[Decider], state: FutureEnergy, future: Future) -> None:
        if state.to_move == CHANCE or luck.random() < wildness:
            advance(state, wild, future)
        else:
            seats[state.to_move](state, future)

    for _ in range(number):
        state = deal(luck)
        kinds = [luck.randint(1, len(guests)) if luck.random() < GUESTS else 0 for _ in state.players]
        seats: list[Decider] = [guests[kind - 1] if kind else luck.choice(usual) for kind in kinds]
        yield _played(state, kinds, partial(decide, seats), Future(luck.getrandbits(40)))


def _played(state: FutureEnergy, kinds: list[int], decide: Decider, future: Future) -> Game:
    positions, active = [], None
    while state.to_move != OVER:
        if state.task == tasks.ACTION and state.active is not active:
            active = state.active
            positions.append(rows(state))
        decide(state, future)
    return Game(positions, kinds, softmax(final_standings(state)))


def _by_rules(style: Style, state: FutureEnergy, future: Future) -> None:
    advance(state, style, future)


def _by_judge(judge: Network, style: Style, state: FutureEnergy, future: Future) -> None:
    carry_out(state, quick_choice(state, candidates(state, style), style, judge))
