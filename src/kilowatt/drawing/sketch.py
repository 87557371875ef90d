"""Places a board by its links alone, for when its coordinates say too little."""

from collections.abc import Sequence
from itertools import combinations
from math import cos, dist, sin
from random import Random
from statistics import median

from kilowatt.drawing.geometry import Box, Point

HEAPED = 4  # places whose nearest neighbours lie closer than this, in units, are one heap
PASSES = 20


def is_a_heap(spots: Sequence[Point]) -> bool:
    gaps = [sorted(dist(spot, other) for other in spots)[1] for spot in spots]
    return median(gaps) < HEAPED


def sketched(count: int, links: Sequence[tuple[int, int]], width: float, height: float) -> list[Point]:
    """Spots that lie about as far apart as they are links apart, stretched over a page whose middle is 0, 0."""
    hops = hops_between(count, links)
    spots = [complex(cos(index), sin(index)) * (1 + index / count) for index in range(count)]
    pairs, dice = list(combinations(range(count), 2)), Random(0)
    for done in range(PASSES):
        dice.shuffle(pairs)
        eagerness = 100 * 0.001 ** (done / PASSES)
        for a, b in pairs:
            way, wanted = spots[b] - spots[a], hops[a][b]
            pull = way * (1 - wanted / (abs(way) or 1)) * min(1, eagerness / wanted**2) / 2
            spots[a] += pull
            spots[b] -= pull
    box = Box.holding((spot.real, spot.imag) for spot in spots)
    across, down = width / max(box.width, 1), height / max(box.height, 1)
    return [((spot.real - box.centre[0]) * across, (spot.imag - box.centre[1]) * down) for spot in spots]


def hops_between(count: int, links: Sequence[tuple[int, int]]) -> list[list[int]]:
    """How many links apart each two places are. Those with no way between them count as far apart."""
    linked = [{a + b - place for a, b in links if place in (a, b)} for place in range(count)]
    table = []
    for start in range(count):
        hops: dict[int, int] = {}
        ring, number = {start}, 0
        while ring:
            hops |= dict.fromkeys(ring, number)
            ring, number = {other for place in ring for other in linked[place]} - hops.keys(), number + 1
        table.append([hops.get(place, number + 1) for place in range(count)])
    return table
