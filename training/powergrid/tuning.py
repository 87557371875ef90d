"""Tunes the weights of the rules of thumb with CMA-ES: to learn from search, or to exploit a version."""

import random
from collections.abc import Callable
from concurrent.futures import Executor
from functools import lru_cache, partial
from pathlib import Path
from statistics import fmean

import cma

import kilowatt
from kilowatt.bots.contract import Future
from kilowatt.bots.powergrid.foresight import Foresight
from kilowatt.bots.powergrid.style import Style
from kilowatt.bots.powergrid.wording import position_of
from kilowatt.powergrid.position import Position
from training.powergrid.deals import deal, position_in, results
from training.powergrid.play import Field, Rules
from training.powergrid.styles import free_weights, shifted
from training.powergrid.versions import ByRule, Version, strategy_in

Fitness = Callable[[int, dict[str, int]], float]
"""Of weights, on the trials of one step. All candidates of a step meet the same trials."""

POPULATION = 32


def tune(start: Style, fitness: Fitness, steps: int, seed: int, workers: Executor) -> Style:
    """The average of the last quarter of the search's means."""
    options = {"popsize": POPULATION, "seed": seed + 1, "CMA_diagonal": True, "verbose": -9}
    search = cma.CMAEvolutionStrategy([0.0] * len(free_weights(start)), 0.8, options)
    means = []
    for step in range(steps):
        candidates = search.ask()
        weights = [shifted(start, candidate).weights for candidate in candidates]
        search.tell(candidates, [-score for score in workers.map(partial(fitness, 1000 * seed + step), weights)])
        means.append(search.mean.copy())
    return shifted(start, map(fmean, zip(*means[-max(1, steps // 4) :], strict=True)))


def by_search(teacher: Path, count: int, step: int, weights: dict[str, int]) -> float:
    """How well a version's look-ahead thinks that the weights play one round, from so many positions.

    A round's choices then come to be those that search would make. It is far less noisy than whole games are.
    """
    strategy = strategy_in(teacher)
    foresight = Foresight(strategy, strategy.evaluator(), Style(weights), strategy.rivals)
    trials = enumerate(_positions(teacher, count, step), step * count)
    return fmean(foresight.of_round(state, number % state.seats, Future(number)) for number, state in trials)


@lru_cache(maxsize=1)
def _positions(teacher: Path, count: int, step: int) -> list[Position]:
    luck = random.Random(step)
    rules, found = Rules(Field(teacher), luck), list[Position]()
    while len(found) < count:
        state = position_of(position_in(deal(luck)).copy())
        found += [position_of(state.copy()) for _ in rules.rounds(state, [rules.usual] * state.seats)]
    return found[:count]


def against(victim: Path, count: int, step: int, weights: dict[str, int]) -> float:
    """The mean result of so many games in classic Germany against three of a version."""
    scores = []
    for number in range(step * count, (step + 1) * count):
        game, seat = kilowatt.new_game("classic", players=4, seed=number), number % 4
        bots: list[kilowatt.Bot] = [Version(4 * number + each, str(victim)) for each in range(4)]
        bots[seat] = ByRule(number, Style(weights))
        while game.to_move is not None:
            game.play(bots[game.to_move].choose(game))
        scores.append(results(position_in(game))[seat])
    return fmean(scores)
