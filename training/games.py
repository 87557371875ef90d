"""Played games as arrays of features, which is what a network is fitted to."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Rows = list[list[int]]
"""The features of one position: the table's, then each seat's."""


class Game(NamedTuple):
    positions: list[Rows]
    kinds: list[int]  # of player, by seat. 0 is the kind that the network is for
    result: list[float]  # each seat's share


class Games(NamedTuple):
    """Games of one seat count. Their positions follow each other in `tables` and `seats`."""

    tables: NDArray[np.int16]
    seats: NDArray[np.int16]
    lengths: NDArray[np.int64]
    kinds: NDArray[np.int64]
    results: NDArray[np.float32]

    def batches(self, size: int) -> Iterator["Games"]:
        ends = [0, *self.lengths.cumsum()]
        for first in range(0, len(self.lengths), size):
            last = min(first + size, len(self.lengths))
            positions, games = slice(ends[first], ends[last]), slice(first, last)
            yield Games(
                self.tables[positions],
                self.seats[positions],
                self.lengths[games],
                self.kinds[games],
                self.results[games],
            )


def gathered(games: Iterable[Game]) -> list[Games]:
    by_seats: dict[int, list[Games]] = {}
    for positions, kinds, result in games:
        if positions:
            one = Games(
                np.array([rows[0] for rows in positions], np.int16),
                np.array([rows[1:] for rows in positions], np.int16),
                np.array([len(positions)], np.int64),
                np.array([kinds], np.int64),
                np.array([result], np.float32),
            )
            by_seats.setdefault(len(kinds), []).append(one)
    return [joined(parts) for parts in by_seats.values()]


def joined(parts: list[Games]) -> Games:
    return Games(*map(np.concatenate, zip(*parts, strict=True)))


def save(lots: list[Games], path: Path) -> None:
    """The file is there only once it is whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_suffix(".part")
    with unfinished.open("wb") as file:
        np.savez(file, *[array for games in lots for array in games])
    unfinished.replace(path)


def load(path: Path) -> list[Games]:
    arrays, size = list(np.load(path).values()), len(Games._fields)
    return [Games(*arrays[first : first + size]) for first in range(0, len(arrays), size)]
