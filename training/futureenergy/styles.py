"""Tunes `hard`'s rules of thumb by self-play: python -m training.futureenergy.styles --generations 200

It needs the `training` extra, and a compiled install to finish in minutes. CMA-ES proposes a population of weights, the
members play one another and some sparring partners at every seat count and mix of modules, and each is judged by its
lead over its tables. The result is printed as JSON, to replace "hard" in bots/futureenergy/styles.json.
"""

import argparse
import json
import random
import sys
from statistics import fmean

import cma

from kilowatt.bots.contract import Future
from kilowatt.bots.futureenergy.policy import advance
from kilowatt.bots.futureenergy.style import Style, read_styles
from kilowatt.core.protocol import OVER
from training.futureenergy.tables import PARTNERS, SEAT_COUNTS, deal, values_at


def play(seats: list[Style], seed: int) -> list[float]:
    """Each seat's lead: mostly over the table's mean, which is steadier, and partly over its best rival."""
    state, future = deal(random.Random(seed), len(seats)), Future(seed)
    while state.to_move != OVER:
        advance(state, seats[max(state.to_move, 0)], future)
    scores = [float(player.score) for player in state.players]
    margins = [score - max(scores[:seat] + scores[seat + 1 :]) for seat, score in enumerate(scores)]
    return [score - fmean(scores) + (lead - fmean(margins)) / 2 for score, lead in zip(scores, margins, strict=True)]


def leads_of(population: list[Style], games: int, rng: random.Random) -> list[float]:
    """Each member's mean lead over `games` deals, half of them with sparring partners in half of the seats."""
    leads = [0.0] * len(population)
    members = list(range(len(population)))
    for _ in range(games):
        rng.shuffle(members)
        seats, seed = rng.choice(SEAT_COUNTS), rng.getrandbits(40)
        guests = [rng.choice(PARTNERS)] * rng.choice([0, seats // 2])
        for first in range(0, len(members), seats - len(guests)):
            table = members[first : first + seats - len(guests)]
            for member, lead in zip(table, play([population[each] for each in table] + guests, seed), strict=False):
                leads[member] += lead / games
    return leads


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--start", choices=["normal", "hard"], default="hard", help="the weights to begin from")
    parser.add_argument("--generations", type=int, default=200)
    parser.add_argument("--games", type=int, default=20, help="games for each member of a generation")
    parser.add_argument("--sigma", type=float, default=0.7)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    start, rng = read_styles()[options.start], random.Random(options.seed)
    settings = {"popsize": 96, "CMA_diagonal": True, "seed": options.seed, "verbose": -9}
    search = cma.CMAEvolutionStrategy([0.0] * (len(start) - 1), options.sigma, settings)
    means = []
    for generation in range(1, options.generations + 1):
        points = search.ask()
        leads = leads_of([Style(values_at(point, start)) for point in points], options.games, rng)
        search.tell(points, [-lead for lead in leads])
        means.append(search.mean.copy())
        print(f"\rgeneration {generation}, sigma {search.sigma:.2f}", end="", file=sys.stderr)
    settled = means[-max(1, len(means) // 4) :]  # the mean wanders with the noise, so its last positions are averaged
    best = values_at(map(fmean, zip(*settled, strict=True)), start)
    print(json.dumps({name: round(float(value), 3) for name, value in best.items()}, indent=2))


if __name__ == "__main__":
    main()
