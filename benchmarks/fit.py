"""Fits the network that estimates Power Grid win chances to games of `hard`'s rules of thumb. On a compiled install:

    python -m benchmarks.fit --games 40000 --out network.json

Now and then a seat plays one round in a random style, so that the network also learns what the bot's habits hide.
"""

import argparse
import json
import random
from pathlib import Path

import numpy as np

from benchmarks.tune import FIXED, deals, shifted, soft_scores
from kilowatt.bots.contract import Future
from kilowatt.bots.powergrid.outlook import Outlook
from kilowatt.bots.powergrid.policy import play_styles
from kilowatt.bots.powergrid.prospects import features
from kilowatt.bots.powergrid.weights import STYLES
from kilowatt.core.protocol import OVER

SEATS = 6
WHIM = 0.15  # the chance that a seat plays a round in a random style
BATCH = 512
HINDSIGHT = 0.6  # a target is this part the next round's target and the rest the next round's estimate


def gather(games: int, luck: random.Random):
    """Features by position and seat, each seat's final score, and whether a position is the last of its game."""
    hard, starts = STYLES["hard"], deals(luck, 1000)
    size = len(hard.weights) - len(FIXED)
    whims = [shifted(hard, [luck.gauss(0, 3.5) for _ in range(size)]) for _ in range(500)]
    rows, scores, last = [], [], []
    for _ in range(games):
        state, future, seen = luck.choice(starts).copy(), Future(luck.getrandbits(30)), []
        outlook = Outlook(state, hard)
        while state.to_move != OVER:
            if state.round > 1:
                seen.append(features(outlook))
            styles = [luck.choice(whims) if luck.random() < WHIM else hard for _ in range(state.seats)]
            play_styles(state, styles, future, state.round)
        rows.append(np.pad(np.array(seen, np.int16), ((0, 0), (0, SEATS - state.seats), (0, 0))))
        scores += [soft_scores(state) + [0] * (SEATS - state.seats)] * len(seen)
        last += [False] * (len(seen) - 1) + [True]
    return np.concatenate(rows), np.array(scores, np.float32), np.array(last)


class Learner:
    """The network of `prospects.Network` on standardised features, trained by Adam."""

    def __init__(self, rows, units: int, luck: np.random.Generator) -> None:
        sample = rows[:, :2].reshape(-1, rows.shape[2])
        self.centre, self.scale = sample.mean(0).astype(np.float32), (sample.std(0) + 1e-3).astype(np.float32)
        shapes = [(rows.shape[2], units), (units,), (units,)]
        self.weights = [luck.normal(0, 0.2, shape).astype(np.float32) for shape in shapes]
        self.moments = [[np.zeros_like(each), np.zeros_like(each)] for each in self.weights]

    def forward(self, rows):
        first, bias, second = self.weights
        inputs = ((rows - self.centre) / self.scale).reshape(-1, rows.shape[2])
        hidden = np.maximum(inputs @ first + bias, 0)
        scores = np.where(rows[:, :, 0] > 0, (hidden @ second).reshape(-1, SEATS), -np.inf)  # an empty seat is all 0
        odds = np.exp(scores - scores.max(1, keepdims=True))
        return inputs, hidden, odds / odds.sum(1, keepdims=True)

    def chances(self, rows):
        return np.concatenate([self.forward(part)[2] for part in np.array_split(rows, 1 + len(rows) // 4096)])

    def learn(self, rows, targets, rate: float) -> None:
        inputs, hidden, chances = self.forward(rows)
        error = (chances - targets).reshape(-1) / len(rows)
        back = np.outer(error, self.weights[2]) * (hidden > 0)
        gradients = [inputs.T @ back, back.sum(0), error @ hidden]
        for weights, gradient, (mean, square) in zip(self.weights, gradients, self.moments, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 - square)
            weights -= rate * (mean / (np.sqrt(square) + 1e-8) + 0.01 * weights)

    def units(self) -> list[list[float]]:
        """With the standardisation folded in."""
        first, bias, second = self.weights
        raw = first / self.scale[:, None]
        table = np.vstack([second, bias - self.centre @ raw, raw]).T
        return [[float(f"{value:.5g}") for value in unit] for unit in table]


def steadied(scores, last, chances):
    """Targets with less luck in them than the final scores have."""
    targets = scores
    for _ in range(8):
        onward = np.roll(HINDSIGHT * targets + (1 - HINDSIGHT) * chances, -1, axis=0)
        targets = np.where(last[:, None], scores, onward)
    return targets


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--games", type=int, default=40_000)
    parser.add_argument("--units", type=int, default=24)
    parser.add_argument("--epochs", type=int, default=12)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    rows, scores, last = gather(arguments.games, random.Random(arguments.seed))
    luck, held_out = np.random.default_rng(arguments.seed), len(rows) // 20
    learner, targets = Learner(rows, arguments.units, luck), scores
    for epoch in range(arguments.epochs):
        for batch in np.array_split(luck.permutation(np.arange(held_out, len(rows))), len(rows) // BATCH):
            learner.learn(rows[batch], targets[batch], 0.01 * (1 - epoch / arguments.epochs) ** 2)
        chances = learner.chances(rows)
        targets = steadied(scores, last, chances)
        loss = -(scores * np.log(chances + 1e-9))[:held_out].sum(1).mean()
        print(f"epoch {epoch + 1}: held-out cross-entropy {loss:.4f}", flush=True)
    arguments.out.write_text("[\n" + ",\n".join(f"  {json.dumps(unit)}" for unit in learner.units()) + "\n]\n", "utf-8")


if __name__ == "__main__":
    main()
