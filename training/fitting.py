"""Fits a `kilowatt.bots.network.Network` to games, with PyTorch. It uses a GPU where there is one.

The network has two outputs for each seat. A softmax of the first gives the seats' shares of the result, and the mean of
the second is the number of positions that the game has left, this one included.
"""

import json
import random
from collections.abc import Sequence

import torch
from torch import Tensor, nn

from kilowatt.bots.network import Features
from kilowatt.core.protocol import Json
from training.games import Games

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
OUTPUTS = 2
KINDS = 8  # of player, at most
BATCH = 96  # games
HINDSIGHT = 0.5  # a target is this part the next position's target, and the rest the estimate there
LENGTH_WEIGHT = 0.02  # of the squared error in a game's length, beside the cross-entropy of the shares
SAMPLE = 200  # batches, from which the inputs are whitened


class Whitened(nn.Module):
    """A matrix that learns on decorrelated inputs, from `start`."""

    def __init__(self, sample: Tensor, start: Tensor) -> None:
        super().__init__()
        self.centre, self.start = sample.mean(0), start
        scale = sample.std(0).clamp(min=0.3)
        values, vectors = torch.linalg.eigh(torch.cov(((sample - self.centre) / scale).T))
        self.whiten = (vectors / (values + 0.05).sqrt()) @ vectors.T / scale[:, None]
        self.change = nn.Parameter(torch.zeros_like(start) if start.any() else 0.07 * torch.randn_like(start))

    def matrix(self) -> Tensor:
        matrix: Tensor = self.start + self.whiten @ self.change
        return matrix

    def forward(self, rows: Tensor) -> Tensor:
        return (rows - self.centre) @ self.matrix()


class Model(nn.Module):
    """It is also told who plays each seat, so that it need not put a player's skill down to the position.

    The weights keep what it has learnt of that as `kinds`, which playing leaves out.
    """

    def __init__(self, sample: list[Games], weights: Json) -> None:
        super().__init__()
        first, *later = [{name: _tensor(rows) for name, rows in layer.items()} for layer in weights["layers"]]
        kinds = _tensor(weights.get("kinds", [[0.0] * len(first["bias"])] * KINDS))
        self.table = Whitened(torch.cat([_tensor(games.tables) for games in sample]), first["shared"])
        self.seat = Whitened(torch.cat([_tensor(games.seats).flatten(0, 1) for games in sample]), first["own"])
        self.bias = nn.Parameter(first["bias"] + self.table.centre @ first["shared"] + self.seat.centre @ first["own"])
        self.kinds = nn.Embedding.from_pretrained(kinds, freeze=False, padding_idx=0)  # type: ignore[no-untyped-call]
        self.later = [nn.ParameterDict(layer) for layer in later]
        self.registered = nn.ModuleList(self.later)

    def forward(self, games: Games) -> Tensor:
        kinds = torch.from_numpy(games.kinds.repeat(games.lengths, 0)).to(DEVICE)
        sums: Tensor = self.seat(_tensor(games.seats)) + (self.table(_tensor(games.tables)) + self.bias)[:, None]
        sums = sums + self.kinds(kinds)
        for layer in self.later:
            own = sums.relu()
            sums = own @ layer["own"] + (own.max(1).values @ layer["shared"] + layer["bias"])[:, None]
        return sums

    def layers(self) -> list[Json]:
        shared, own = self.table.matrix(), self.seat.matrix()
        first = {"bias": self.bias - self.table.centre @ shared - self.seat.centre @ own, "shared": shared, "own": own}
        return [{name: layer[name].tolist() for name in first} for layer in [first, *map(dict, self.later)]]


def _tensor(array: object) -> Tensor:
    return torch.as_tensor(array, device=DEVICE).float()


def untrained(features: Features, widths: Sequence[int], seed: int = 0) -> Json:
    """Weights to start from, with hidden layers of these widths."""
    torch.manual_seed(seed)
    shapes = {"bias": [widths[0]], "shared": [len(features.table), widths[0]], "own": [len(features.seat), widths[0]]}
    layers = [{name: torch.zeros(shape).tolist() for name, shape in shapes.items()}]
    for inputs, width in zip(widths, [*widths[1:], OUTPUTS], strict=True):
        shared, own = (0.5 * torch.randn(2, inputs, width) / inputs**0.5).tolist()
        layers.append({"bias": [0.0] * width, "shared": shared, "own": own})
    return {"features": features.as_json(), "layers": layers}


def errors(model: Model, games: Games, hindsight: float) -> tuple[Tensor, Tensor]:
    """Of the shares and of the length, against targets with less luck in them than results have, as in TD(lambda).

    A hindsight of 1 gives the results themselves.
    """
    outputs, lengths = model(games), torch.from_numpy(games.lengths).to(DEVICE)
    scores, left = outputs[..., 0], outputs[..., 1].mean(1, keepdim=True)
    with torch.no_grad():
        estimates = torch.cat([scores.softmax(1), left], 1)
        last = torch.cat([_tensor(games.results).repeat_interleave(lengths, 0), torch.ones_like(left)], 1)
        goes_on = torch.ones_like(left, dtype=torch.bool).index_fill(0, lengths.cumsum(0) - 1, False)
        targets = last
        for _ in range(int(lengths.max())):
            following = torch.lerp(estimates, targets, hindsight).roll(-1, 0)
            following[:, -1] += 1
            targets = torch.where(goes_on, following, last)
    return nn.functional.cross_entropy(scores, targets[:, :-1]), nn.functional.mse_loss(left, targets[:, -1:])


def fit(
    start: Json, lots: list[Games], epochs: int, rate: float, seed: int = 0, length_weight: float = LENGTH_WEIGHT
) -> Json:
    """The weights after so many passes over the games, at a learning rate that rises to `rate` and falls again."""
    torch.manual_seed(seed)
    torch.set_flush_denormal(True)
    luck, batches = random.Random(seed), [batch for games in lots for batch in games.batches(BATCH)]
    model = Model(luck.sample(batches, min(SAMPLE, len(batches))), start)
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.01, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, 50 + epochs * len(batches), pct_start=0.05)
    for _ in range(epochs):
        for games in luck.sample(batches, len(batches)):
            optimiser.zero_grad()
            shares, length = errors(model, games, HINDSIGHT)
            loss = (shares + length_weight * length) * len(games.lengths) / BATCH
            loss.backward()  # type: ignore[no-untyped-call]
            optimiser.step()
            schedule.step()
    return {"features": start["features"], "kinds": model.kinds.weight.tolist(), "layers": model.layers()}


def as_text(weights: Json) -> str:
    """JSON with four digits of each number, and a line for each row."""

    def row(values: list[float]) -> str:
        return json.dumps([float(f"{value:.4g}") for value in values], separators=(",", ":"))

    def layer(each: Json) -> str:
        matrices = [f'"{name}": [\n' + ",\n".join(map(row, each[name])) + "\n]" for name in ("shared", "own")]
        return f'{{"bias": {row(each["bias"])},\n' + ",\n".join(matrices) + "}"

    layers = ",\n".join(map(layer, weights["layers"]))
    kinds = ",\n".join(map(row, weights["kinds"]))
    return f'{{"features": {json.dumps(weights["features"])},\n"kinds": [\n{kinds}\n],\n"layers": [\n{layers}\n]}}\n'
