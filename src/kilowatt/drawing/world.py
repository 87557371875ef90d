"""The land around a board, cut from the packed outlines of the world."""

import gzip
import json
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import accumulate, repeat
from math import dist
from pathlib import Path
from typing import NamedTuple

from kilowatt.drawing.geometry import Box, Point, encloses, hull, simplify
from kilowatt.drawing.projection import Projection

WORLD_FILE = Path(__file__).parent / "data" / "world.json.gz"
STEPS_PER_DEGREE = 250
SHORE = 14  # a place this near a coast is on it, in units
BORDER = 0.06  # a place this near a border may be on either side, in degrees
SMALLEST_ISLAND = 5

Ring = list[Point]


class World(NamedTuple):
    """Rings are lists of arcs, which neighbours share; ~n is arc n backwards."""

    countries: list[list[list[int]]]
    lakes: list[list[int]]
    arcs: list[list[int]]  # steps east and north in turn, the first from 0, 0
    bounds: list[Box]  # of each arc, in degrees


class Land(NamedTuple):
    home: list[Ring]
    abroad: list[Ring]
    lakes: list[Ring]


@cache
def world() -> World:
    data = json.loads(gzip.decompress(WORLD_FILE.read_bytes()))
    return World(data["countries"], data["lakes"], data["arcs"], [Box.holding(decoded(arc)) for arc in data["arcs"]])


def decoded(arc: list[int]) -> list[Point]:
    steps = zip(accumulate(arc[::2]), accumulate(arc[1::2]), strict=True)
    return [(lon / STEPS_PER_DEGREE, lat / STEPS_PER_DEGREE) for lon, lat in steps]


class Cutter:
    """Projects rings into a window. Each arc is thinned once, so that neighbours' borders still match."""

    def __init__(self, projection: Projection, page: Box, window: Box, detail: float) -> None:
        self.projection, self.page, self.window, self.detail = projection, page, window, detail
        self.degrees = Box.holding(map(projection.degrees, window.corners))
        self.done: dict[tuple[int, int], list[Point]] = {}

    def rings(self, rings: list[list[int]]) -> list[Ring]:
        found = []
        for ring in rings:
            boxes = [world().bounds[max(number, ~number)] for number in ring]
            lefts, tops, rights, bottoms = zip(*boxes, strict=True)
            for turn in (-360, 0, 360):
                if Box(min(lefts) + turn, min(tops), max(rights) + turn, max(bottoms)).meets(self.degrees):
                    found.append([point for number in ring for point in self.arc(number, turn)])
        return [ring for ring in found if self.shows(ring)]

    def shows(self, ring: Ring) -> bool:
        box = Box.holding(ring)
        smallest = SMALLEST_ISLAND * self.detail * (2 if box.meets(self.page) else 6)
        return box.width > 0 and box.height > 0 and box.width + box.height > smallest

    def arc(self, number: int, turn: int) -> list[Point]:
        if number < 0:
            return self.arc(~number, turn)[::-1]
        if (number, turn) not in self.done:
            self.done[number, turn] = self.thinned(decoded(world().arcs[number]), turn)
        return self.done[number, turn]

    def thinned(self, arc: list[Point], turn: int) -> list[Point]:
        """Points beyond the window are moved onto its edge, and detail fades beyond the page."""
        (lon0, lat0), across, down = self.projection
        left, top, right, bottom = self.window
        page_left, page_top, page_right, page_bottom = self.page
        near, far = self.detail * 4, self.detail * 12
        kept: list[Point] = []
        x = y = last_x = last_y = float("inf")
        for lon, lat in arc:
            x, y = (lon + turn - lon0) * across, (lat0 - lat) * down
            x = left if x < left else right if x > right else x
            y = top if y < top else bottom if y > bottom else y
            on_page = page_left < x < page_right and page_top < y < page_bottom
            if abs(x - last_x) + abs(y - last_y) > (near if on_page else far):
                kept.append((x, y))
                last_x, last_y = x, y
        return simplify([*kept, (x, y)], self.detail)


def land_around(spots: Sequence[Point], idle: Sequence[Point], cutter: Cutter) -> Land | None:
    """Home are the countries that hold the spots, and those between them that hold no idle one.

    None if most of the spots are at sea.
    """
    countries = [rings for rings in map(cutter.rings, world().countries) if rings]
    rings = [(index, ring, Box.holding(ring).grown(SHORE)) for index, own in enumerate(countries) for ring in own]
    border = cutter.projection.down * BORDER
    claims = [claims_to(spot, rings, border) for spot in spots]
    if sum(map(bool, claims)) < len(spots) * 0.6:
        return None
    counts = Counter(index for claim in claims for index in claim)
    home = {max(claim, key=lambda index: counts[index]) for claim in claims if claim}
    fence, left_out = hull(spots), {index for spot in idle for index in claims_to(spot, rings, 0)}
    home |= {index for index, own in enumerate(countries) if share_within(own, fence) > 0.5} - left_out
    return Land(
        home=[ring for index, ring, _ in rings if index in home],
        abroad=[ring for index, ring, _ in rings if index not in home],
        lakes=cutter.rings(world().lakes),
    )


def claims_to(spot: Point, rings: list[tuple[int, Ring, Box]], border: float) -> list[int]:
    """The countries that a spot may lie in, given that it and the outlines are both rough."""
    near = [(index, ring) for index, ring, box in rings if box.holds(spot)]
    gaps = [(0 if encloses(ring, spot) else min(map(dist, ring, repeat(spot))), index) for index, ring in near]
    least, _ = min(gaps, default=(0, 0))
    return [index for gap, index in sorted(gaps) if gap <= min(least + border, SHORE)]


def share_within(rings: list[Ring], fence: Ring) -> float:
    mainland = max(rings, key=len)
    sample = mainland[:: len(mainland) // 20 + 1]
    return sum(encloses(fence, point) for point in sample) / len(sample)
