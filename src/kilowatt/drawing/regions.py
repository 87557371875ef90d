"""Shares the land out: each spot goes to the region of the nearest seed (a Voronoi diagram with round corners)."""

from collections.abc import Sequence
from math import cos, dist, sin
from typing import NamedTuple

from kilowatt.drawing.geometry import Box, Point, between, written
from kilowatt.drawing.seeds import Seed

OUTSIDE = -1
ROUNDING = 40  # a corner is cut from at most this far along each side


class Side(NamedTuple):
    """One side of a seed's cell: where it starts, and the seed across it."""

    start: Point
    across: int


def outlines(seeds: Sequence[Seed]) -> dict[str, str]:
    """SVG path data for each region that has a seed."""
    # A nudge keeps four seeds from lying on one circle, where the corners of their cells would not pair up.
    points = [(x + cos(index) / 20, y + sin(index * 1.7) / 20) for index, ((x, y), _) in enumerate(seeds)]
    regions = [seed.region for seed in seeds] + [None]  # the last is that of OUTSIDE
    bounds = Box.holding(points).grown(2000)
    cells = {index: cell(index, points, bounds) for index, seed in enumerate(seeds) if seed.region is not None}
    paths: dict[str, str] = {}
    seen: set[tuple[int, int]] = set()
    for index, sides in cells.items():
        for position, side in enumerate(sides):
            region = regions[index]
            if region is not None and regions[side.across] != region and (index, position) not in seen:
                ring = follow(index, position, cells, regions, seen)
                paths[region] = paths.get(region, "") + rounded(ring, regions)
    return paths


def cell(index: int, points: Sequence[Point], bounds: Box) -> list[Side]:
    own = points[index]
    sides = [Side(corner, OUTSIDE) for corner in bounds.corners]
    for gap, other in sorted((dist(own, point), other) for other, point in enumerate(points) if other != index):
        if gap > 2 * max(dist(own, side.start) for side in sides):
            break
        sides = cut(sides, own, points[other], other)
    return sides


def cut(sides: list[Side], own: Point, rival: Point, number: int) -> list[Side]:
    """What is left of a cell once the part nearer to `rival` is gone."""
    (x, y), dx, dy = between(own, rival), rival[0] - own[0], rival[1] - own[1]
    beyond = [(side.start[0] - x) * dx + (side.start[1] - y) * dy for side in sides]
    kept = []
    for position in range(-len(sides), 0):
        side, here, there = sides[position], beyond[position], beyond[position + 1]
        if here <= 0:
            kept.append(side)
        if (here <= 0) != (there <= 0):
            crossing = between(side.start, sides[position + 1].start, here / (here - there))
            kept.append(Side(crossing, number if here <= 0 else side.across))
    return kept


def follow(
    index: int, position: int, cells: dict[int, list[Side]], regions: list[str | None], seen: set[tuple[int, int]]
) -> list[Side]:
    """Walk once round a region's edge, stepping into the next cell wherever a side lies within the region."""
    ring = []
    while (index, position) not in seen:
        seen.add((index, position))
        side = cells[index][position]
        if regions[side.across] == regions[index]:
            position = next((at for at, back in enumerate(cells[side.across]) if back.across == index), 0)
            index = side.across
        else:
            ring.append(side)
        position = (position + 1) % len(cells[index])
    return ring


def rounded(ring: list[Side], regions: list[str | None]) -> str:
    """Corners where three regions meet stay sharp, so that neighbours' outlines match."""
    parts = []
    for position in range(-len(ring), 0):
        before, side, after = ring[position + len(ring) - 1], ring[position], ring[position + 1]
        corner = side.start
        if regions[before.across] == regions[side.across]:
            parts.append(f"{written(towards(corner, before.start))}Q{written(corner, towards(corner, after.start))}")
        else:
            parts.append(written(corner))
    return f"M{'L'.join(parts)}z"


def towards(corner: Point, end: Point) -> Point:
    return between(corner, end, min(0.5, ROUNDING / (dist(corner, end) or 1)))
