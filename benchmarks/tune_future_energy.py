"""Tune the Future Energy `hard` bot by self-play: python benchmarks/tune_future_energy.py --generations 200

It needs the `bench` extra, and a compiled install to finish in minutes. CMA-ES proposes a population of weights, the
members play one another at every seat count and mix of modules, and each is judged by its lead over its tables. The
result is printed as JSON, to replace "hard" in src/kilowatt/bots/futureenergy/weights.json.
"""

import argparse
import json
import math
import random
import sys
from statistics import fmean

import cma

from kilowatt.bots.contract import Future
from kilowatt.bots.futureenergy.lookahead import margin
from kilowatt.bots.futureenergy.playouts import advance
from kilowatt.bots.futureenergy.weights import Weights, read_weights
from kilowatt.core.protocol import OVER
from kilowatt.futureenergy.state import new_state

SEAT_COUNTS = [4, 4, 4, 3, 2]
# These divide or stretch, so they must stay above nothing. They are searched on a logarithmic scale.
POSITIVE = {"line_pace", "engineer_pace", "contract_pace", "patience", "join_rate", "enough", "closeness", "money"}
POSITIVE |= {"finishing_doubt", "contract_doubt"}
# These are multiplied by large counts, so they move in smaller steps.
FINE = {"plant_glut", "plenty", "line_pressure", "ending", "surplus"}


def values_at(point, start):
    values = dict(start)
    for name, step in zip([name for name in start if name != "whim"], point, strict=True):
        if name in POSITIVE:
            values[name] *= math.exp(0.5 * step)
        else:
            values[name] += step * (0.12 if name in FINE else max(0.4, 0.3 * abs(start[name])))
    return values


def play(seats, rng):
    """Each seat's lead: mostly over the table's mean, which is steadier, and partly over its best rival."""
    state = new_state(list(range(len(seats))), [module for module in (1, 2, 3) if rng.random() < 0.4])
    future = Future(rng.getrandbits(40))
    while state.to_move != OVER:
        advance(state, seats[max(state.to_move, 0)], future)
    scores = [player.score for player in state.players]
    margins = [margin(state, seat) for seat in range(len(seats))]
    return [score - fmean(scores) + (lead - fmean(margins)) / 2 for score, lead in zip(scores, margins, strict=True)]


def judge(population, games, rng):
    """Each member's mean lead over `games` games."""
    leads = [0.0] * len(population)
    members = list(range(len(population)))
    for _ in range(games):
        rng.shuffle(members)
        seats = rng.choice(SEAT_COUNTS)
        for first in range(0, len(members), seats):
            table = members[first : first + seats]
            for member, lead in zip(table, play([population[member] for member in table], rng), strict=True):
                leads[member] += lead / games
    return leads


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--start", choices=["normal", "hard"], default="hard", help="the weights to begin from")
    parser.add_argument("--generations", type=int, default=200)
    parser.add_argument("--games", type=int, default=20, help="games for each member of a generation")
    parser.add_argument("--sigma", type=float, default=0.7)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    start, rng = read_weights()[options.start], random.Random(options.seed)
    settings = {"popsize": 96, "CMA_diagonal": True, "seed": options.seed, "verbose": -9}
    search = cma.CMAEvolutionStrategy([0.0] * (len(start) - 1), options.sigma, settings)
    means = []
    for generation in range(1, options.generations + 1):
        points = search.ask()
        leads = judge([Weights(values_at(point, start)) for point in points], options.games, rng)
        search.tell(points, [-lead for lead in leads])
        means.append(search.mean.copy())
        print(f"\rgeneration {generation}, sigma {search.sigma:.2f}", end="", file=sys.stderr)
    settled = means[-max(1, len(means) // 4) :]  # the mean wanders with the noise, so its last positions are averaged
    best = values_at(sum(settled) / len(settled), start)
    print(json.dumps({name: round(float(value), 3) for name, value in best.items()}, indent=2))


if __name__ == "__main__":
    main()
