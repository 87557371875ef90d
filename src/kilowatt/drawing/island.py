"""A made-up coast around places that lie at sea. The same places always get the same one."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from math import cos, dist, pi, sin
from random import Random

from kilowatt.drawing.geometry import Point
from kilowatt.drawing.world import Ring

STEP = 12  # of the grid on which heights are taken
LEAST_REACH, USUAL_REACH, MOST_REACH = 40, 74, 170  # of the land, from the nearest spot
WAVELENGTHS = (620, 480, 330, 260, 190, 140, 100, 75, 55, 40)  # of bays and capes
ROUGHNESS = 0.3  # how far the middle of a stretch of coast may stray, as a part of its length

Node = tuple[int, int]
Edge = tuple[Node, Node]  # of the grid, from land to sea


def coasts(spots: Sequence[Point]) -> list[Ring]:
    """Rings around all the spots. A lake's runs the other way round."""
    luck = Random(round(sum(x + 3 * y for x, y in spots)))
    heights = _heights(spots, luck)
    following, rings = dict(_stretches({node for node, height in heights.items() if height > 0})), []
    while following:
        edge, ring = next(iter(following)), []
        while edge in following:
            ring.append(_shore(edge, heights))
            edge = following.pop(edge)
        rings.append(_roughened(ring, luck))
    return rings


def _heights(spots: Sequence[Point], luck: Random) -> dict[Node, float]:
    gaps: dict[Node, float] = {}
    around = range(-MOST_REACH // STEP, MOST_REACH // STEP + 2)
    for spot in spots:
        for dx, dy in product(around, around):
            node = int(spot[0] // STEP) + dx, int(spot[1] // STEP) + dy
            gaps[node] = min(gaps.get(node, MOST_REACH), dist(spot, (node[0] * STEP, node[1] * STEP)))
    waves = [
        (2 * pi * STEP * cos(way) / length, 2 * pi * STEP * sin(way) / length, 2 * pi * luck.random(), length**0.55)
        for length in WAVELENGTHS
        for way in [2 * pi * luck.random()]
    ]

    def reach(x: int, y: int) -> float:
        swell = sum(size * sin(east * x + south * y + phase) for east, south, phase, size in waves)
        return min(MOST_REACH - STEP, max(LEAST_REACH + swell / 12, USUAL_REACH + swell))

    return {node: reach(*node) - gap for node, gap in gaps.items() if gap < MOST_REACH}


def _stretches(land: set[Node]) -> Iterator[tuple[Edge, Edge]]:
    """In each square of the grid, from where the coast enters to where it leaves (marching squares)."""
    for x, y in sorted({(x - dx, y - dy) for x, y in land for dx in (0, 1) for dy in (0, 1)}):
        corners = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y)]
        crossed = [(a, b) for a, b in pairwise(corners) if (a in land) != (b in land)]
        for (a, b), (c, d) in pairwise([*crossed, *crossed[:1]]):
            if a in land:
                yield (a, b), (d, c)


def _shore(edge: Edge, heights: dict[Node, float]) -> Point:
    (x, y), (wet_x, wet_y) = edge
    share = heights[edge[0]] / (heights[edge[0]] - heights.get(edge[1], -STEP))
    return STEP * (x + share * (wet_x - x)), STEP * (y + share * (wet_y - y))


def _roughened(ring: Ring, luck: Random) -> Ring:
    rough = []
    for (ax, ay), (bx, by) in pairwise([*ring, ring[0]]):
        aside = ROUGHNESS * (2 * luck.random() - 1)
        rough += [(ax, ay), ((ax + bx) / 2 + aside * (by - ay), (ay + by) / 2 - aside * (bx - ax))]
    return rough
