"""Future Energy's wins by place in turn order, with one level in every seat. On a compiled install:

    python -m benchmarks.fair_start --games 2000 --jobs 2

Every game has a deal of its own. With 2,000, a share is known to about 2 points.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from statistics import fmean

import kilowatt


def shares(level, players, modules, fair_start, seed):
    game = kilowatt.new_game(
        "future-energy", players, order=list(range(players)), modules=modules, fair_start=fair_start, seed=seed
    )
    bots = [kilowatt.bot(level, seed=4 * seed + seat) for seat in range(players)]
    while game.to_move is not None:
        game.play(bots[game.to_move].choose(game))
    places = game.view()["result"]["places"]
    return [(place == 1) / places.count(1) for place in places]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--levels", nargs="+", default=["normal", "hard"])
    parser.add_argument("--players", nargs="+", type=int, default=[2, 3, 4])
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--without", action="store_true", help="play the rules as printed")
    parser.add_argument("--seed", type=int, default=100_000)
    parser.add_argument("--jobs", type=int, default=1)
    given = parser.parse_args()
    with ProcessPoolExecutor(given.jobs) as pool:
        for level, players, modules in product(given.levels, given.players, ([], [1, 2, 3])):
            play = partial(shares, level, players, modules, not given.without)
            games = pool.map(play, range(given.seed, given.seed + given.games), chunksize=20)
            wins = [100 * fmean(column) for column in zip(*games, strict=True)]
            gap = max(abs(share - 100 / players) for share in wins)
            listed = " ".join(f"{share:.1f}" for share in wins)
            print(f"{players} {level}, modules {modules}: {listed}; at most {gap:.1f} from even", flush=True)


if __name__ == "__main__":
    main()
