"""The arithmetic of a network of any shape. Where the engine is compiled, dense.c takes this module's place.

It is all in whole numbers, so that both give the very same results, on every machine.
"""

import struct
from array import array
from functools import lru_cache
from operator import mul

SHIFT = 12  # a layer's sums are rounded down by so many bits
_LANE = 64  # bits
_HALF = 1 << _LANE - 1


def outputs(layers: list[tuple[int, bytes]], table: list[int], seats: list[list[int]]) -> list[list[int]]:
    """For each seat. The first layer shares the table's row, and a later one the highest of each of its inputs.

    A layer is its number of outputs, and rows of as many doubles: the biases, then one for each shared and own input.
    """
    shared = table
    for depth, (width, weights) in enumerate(layers):
        bias, *rows = _rows(width, weights)
        if not seats or any(len(shared) + len(own) != len(rows) for own in seats):
            raise ValueError("the inputs do not fit the network")
        common = sum(map(mul, rows, shared), bias)
        seats = [_unpacked(sum(map(mul, rows[len(shared) :], own), common), width) for own in seats]
        if depth < len(layers) - 1:
            seats = [[max(0, value) for value in own] for own in seats]
            shared = [max(column) for column in zip(*seats, strict=True)]
    return seats


@lru_cache(maxsize=32)
def _rows(width: int, weights: bytes) -> list[int]:
    """Each row as one long number with a lane for each output, which Python multiplies far faster than a list.

    The biases start every lane at half its range, so that none borrows from the next.
    """
    values = [int(value) for value in array("d", weights)]
    values[:width] = [value + _HALF for value in values[:width]]
    rows = [values[start : start + width] for start in range(0, len(values), width)]
    return [sum(value << _LANE * lane for lane, value in enumerate(row)) for row in rows]


def _unpacked(lanes: int, width: int) -> list[int]:
    sums = struct.unpack(f"<{width}Q", lanes.to_bytes(8 * width, "little"))
    return [(total - _HALF) >> SHIFT for total in sums]
