"""Fits the ledger's rates to how games of classic Germany ended, and writes `rates.json`. On a compiled install:

    python -m training.strangers.fit --games 5000 --seats normal normal normal training.strangers:Industrialist

Each seat is noted after each auction phase. Its lead is fitted, by least squares, to how its entries differ from its
rivals'. Some offers are made at random, so that bad purchases have their price too. The rates in `rates.json` come
from 5,000 games of four `normal` and 2,200 of two `normal` with Monopolist and Industrialist. Tune both after a fit.
"""

import argparse
import json
import random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

import kilowatt
from training.strangers.clock import rounds_left
from training.strangers.ledger import CASH_ENTRIES, PLANT_ENTRIES, RATES, STAGES, blend, books
from training.strangers.stranger import Stranger
from training.strangers.table import Board, Table
from training.strangers.tune import SEATS, lead_of

WHIMS = 0.05
"""The share of offers that are made at random."""
HINDSIGHT = 0.6
"""How much the game's real course counts in a target, beside the last fit's opinion of the next round."""
RIDGE = 3e-4
SMOOTHING = 3e-3
"""Holds the rates of neighbouring stages together."""

Numbers = NDArray[np.float64]


class Notes(NamedTuple):
    """Of one game."""

    stages: list[float]
    rows: Numbers
    """By round and seat: the entries, then what else bears on the result but is not for sale."""
    leads: list[float]


def row_of(table: Table, seat: int) -> list[float]:
    _, of_plants, of_cash = books(table, seat, table.plants[seat])
    bills, place = table.bills(seat), table.view["order"].index(seat)
    room = [bills[min(count, len(bills) - 1)] / max(1, min(count, len(bills) - 1)) for count in (2, 4, 7)]
    return [*of_plants, *of_cash(table.money(seat)), table.cities[seat], *room, place, place == SEATS - 1]


def noted(seats: list[str], deal: int) -> Notes:
    game, luck = kilowatt.new_game("classic", players=SEATS, seed=deal), random.Random(deal)
    bots = [kilowatt.bot(seats[(deal + seat) % SEATS], deal + seat) for seat in range(SEATS)]
    board = Board(game.components())
    stages: list[float] = []
    rows: list[list[list[float]]] = []
    while (seat := game.to_move) is not None:
        legal = game.legal_moves()
        kind = legal[0].kind
        if kind == "offer" and len(stages) == len(rows):
            stages.append(rounds_left(Table(board, game.view(), seat)))
        if kind == "buy" and len(stages) > len(rows):
            table = Table(board, game.view(), seat)
            rows.append([[*row_of(table, other), isinstance(bots[other], Stranger)] for other in range(SEATS)])
        game.play(luck.choice(legal) if kind == "offer" and luck.random() < WHIMS else bots[seat].choose(game))
    view = game.view()
    return Notes(stages[: len(rows)], np.array(rows), [lead_of(view, seat) for seat in range(SEATS)])


def fitted(games: list[Notes]) -> Numbers:
    """By stage, a rate for each column of the rows. Rounds that proved the last are left out: those are counted."""
    rows = np.concatenate([game.rows[:-1] for game in games])
    rows -= rows.mean(axis=1, keepdims=True)
    spread = rows.std(axis=(0, 1)) + 1e-9
    rows /= spread
    blends = [blend(stage) for game in games for stage in game.stages[:-1]]
    parts = np.array([[shares.get(index, 0) for index in range(len(STAGES))] for shares in blends])
    flat, weights = rows.reshape(-1, rows.shape[2]), parts.repeat(SEATS, axis=0)
    gram = np.block([[(flat * (one * other)[:, None]).T @ flat for other in weights.T] for one in weights.T])
    steps = np.diff(np.eye(len(STAGES)), axis=0)
    gram += (
        len(flat)
        / len(STAGES)
        * np.kron(RIDGE * np.eye(len(STAGES)) + SMOOTHING * steps.T @ steps, np.eye(len(spread)))
    )
    leads = np.array([game.leads for game in games for _ in game.stages[:-1]])
    leads -= leads.mean(axis=1, keepdims=True)
    goes_on = np.array([index > 1 for game in games for index in range(len(game.stages) - 1, 0, -1)])
    targets = leads.copy()
    for _ in range(4):
        moments = (weights * targets.reshape(-1, 1)).T @ flat
        rates = np.linalg.solve(gram, moments.ravel()).reshape(moments.shape)
        opinions = np.einsum("nsf,nf->ns", rows, parts @ rates)
        for _ in range(10):
            ahead = np.roll(HINDSIGHT * targets + (1 - HINDSIGHT) * opinions, -1, axis=0)
            targets = np.where(goes_on[:, None], ahead, leads)
    return np.asarray(rates / spread)


def write(rates: Numbers) -> None:
    lines = [
        f"  {json.dumps(name)}: {[float(f'{rate:.3g}') for rate in column]}"
        for name, column in zip(PLANT_ENTRIES + CASH_ENTRIES, rates.T, strict=False)
    ]
    RATES.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=5000)
    parser.add_argument("--seats", nargs=SEATS, default=["normal"] * SEATS)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    luck = random.Random(arguments.seed)
    write(fitted([noted(arguments.seats, luck.getrandbits(48)) for _ in range(arguments.games)]))


if __name__ == "__main__":
    main()
