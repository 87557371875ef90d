"""Fits Future Energy's judge. On a compiled install, with the `training` extra:

    python -m training.futureenergy --out src/kilowatt/bots/futureenergy/judge.json

The first stage learns from games of the rules of thumb, and each later one from games that the last one's judge played.
Every stage's games and weights are kept in a folder, from which an interrupted run goes on.
"""

import argparse
import json
import random
from pathlib import Path

import torch

from kilowatt.bots.futureenergy.features import FEATURES
from kilowatt.bots.network import Network
from kilowatt.core.files import write_atomically
from kilowatt.core.protocol import Json
from training import fitting
from training.futureenergy.play import games
from training.games import Games, gathered, load, save

WIDTHS = [64, 32]
FIRST_FIT = (8, 0.006)  # epochs, and the learning rate
LATER_FIT = (3, 0.0006)
LENGTH_WEIGHT = 0.0005  # no bot reads the game's length, so it gets little of the network


def train(folder: Path, stages: list[int], seed: int) -> str:
    """The weights as JSON, after stages of so many games."""
    folder.mkdir(parents=True, exist_ok=True)
    weights = fitting.untrained(FEATURES, WIDTHS, seed)
    for stage, number in enumerate(stages):
        path = folder / f"{stage}.json"
        if not path.exists():
            lots = _lots(path.with_suffix(".npz"), number, weights if stage else None, random.Random(f"{seed} {stage}"))
            epochs, rate = LATER_FIT if stage else FIRST_FIT
            fitted = fitting.fit(weights, lots, epochs, rate, seed, LENGTH_WEIGHT)
            write_atomically(path, fitting.as_text(fitted))
        weights = json.loads(path.read_bytes())
        print(f"stage {stage + 1} of {len(stages)} is done", flush=True)
    return fitting.as_text(weights)


def _lots(path: Path, number: int, weights: Json | None, luck: random.Random) -> list[Games]:
    if not path.exists():
        save(gathered(games(number, Network(weights, FEATURES) if weights else None, luck)), path)
    return load(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--folder", type=Path, default=Path("build/future-energy"))
    parser.add_argument("--games", type=int, nargs="+", default=[60_000, 10_000], help="for each stage")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    arguments.out.write_text(train(arguments.folder, arguments.games, arguments.seed), "utf-8")


if __name__ == "__main__":
    main()
