"""Improves a stranger's weights against three `normal` in classic Germany. On a compiled install:

    python -m training.strangers.tune Monopolist --generations 10 --seed 1

It is an evolution strategy: a random change of all weights and its opposite play the same deal, and the weights move
towards the changes that did better. It starts from `weights.json`, and writes to it after each generation. Its deals
are not the arena's, so any arena run is a fair test.
"""

import argparse
import json
import math
import random
from statistics import fmean

import kilowatt
from kilowatt.views import PowerGridView
from training.strangers import STRANGERS
from training.strangers.stranger import WEIGHTS, Stranger

SEATS = 4
SPREAD = 0.4
"""Of a change, in the logarithm of each weight."""


def lead_of(view: PowerGridView, seat: int) -> float:
    """The cities powered beyond the rivals', the best counting most, and more for a win: less noisy than wins."""
    result = view["result"]
    assert result is not None
    third, second, best = sorted([powered for other, powered in enumerate(result["powered"]) if other != seat])
    ahead = result["powered"][seat] - (0.6 * best + 0.3 * second + 0.1 * third)
    return max(-2.5, min(2.5, ahead)) + (0.7 if result["places"][seat] == 1 else 0)


def lead(stranger: type[Stranger], weights: dict[str, float], deal: int) -> float:
    game, seat = kilowatt.new_game("classic", players=SEATS, seed=deal), deal % SEATS
    bots = [kilowatt.bot("normal", deal + other) for other in range(SEATS)]
    bots[seat] = stranger(deal, **weights)
    while game.to_move is not None:
        game.play(bots[game.to_move].choose(game))
    return lead_of(game.view(), seat)


def generation(
    stranger: type[Stranger], weights: dict[str, float], pairs: int, rate: float, luck: random.Random
) -> tuple[dict[str, float], float]:
    """The next weights, and the mean lead of those that were tried."""
    slopes = dict.fromkeys(weights, 0.0)
    leads = []
    for _ in range(pairs):
        deal, change = luck.getrandbits(48), {key: luck.choice((-SPREAD, SPREAD)) for key in weights}
        up, down = (
            lead(stranger, {key: value * math.exp(sign * change[key]) for key, value in weights.items()}, deal)
            for sign in (1, -1)
        )
        leads += [up, down]
        for key in weights:
            slopes[key] += change[key] * (up - down) / 2 / pairs
    return {key: float(f"{value * math.exp(rate * slopes[key]):.3g}") for key, value in weights.items()}, fmean(leads)


def main() -> None:
    strangers = {stranger.name: stranger for stranger in STRANGERS}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("stranger", choices=list(strangers))
    parser.add_argument("--generations", type=int, default=10)
    parser.add_argument("--pairs", type=int, default=100, help="of games in a generation")
    parser.add_argument("--rate", type=float, default=3, help="how far the first generation moves the weights")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    name, luck = arguments.stranger, random.Random(arguments.seed)
    weights = json.loads(WEIGHTS.read_text("utf-8"))[name]
    for number in range(1, arguments.generations + 1):
        rate = arguments.rate * 0.3 ** ((number - 1) / arguments.generations)
        weights, mean = generation(strangers[name], weights, arguments.pairs, rate, luck)
        stored = json.loads(WEIGHTS.read_text("utf-8"))  # another stranger may have been tuned meanwhile
        WEIGHTS.write_text(json.dumps(stored | {name: weights}, indent=2) + "\n", "utf-8")
        print(f"{name}, generation {number}: a lead of {mean:+.2f}", flush=True)


if __name__ == "__main__":
    main()
