"""Everything under a network: the land, the regions with room for their names, and a compass rose."""

from collections.abc import Iterator
from math import dist
from typing import NamedTuple

from kilowatt.core.protocol import Json
from kilowatt.drawing.geometry import Box, Point, outline, tidy
from kilowatt.drawing.network import Network
from kilowatt.drawing.plan import Plan
from kilowatt.drawing.regions import outlines
from kilowatt.drawing.seeds import Mask, Seed, of_places, overseas, wilderness
from kilowatt.drawing.warp import Warp
from kilowatt.drawing.world import Cutter, Land, land_around

BLEED = 720  # the land goes on this far beyond the frame, for screens of another shape
DETAIL = 0.45  # how far a coast may stray, in units
MOST_POINTS = 9000  # of all coasts and borders together
CLOSEST_VIEW = 5000  # units for a degree. Any closer and the outlines show nothing
REACH_ON_LAND, REACH_AT_SEA = 230, 58  # of a region, from its places
TINTS = 12
REGION_LABEL = (76, 16)
COMPASS_SIZE = 64


class Ground(NamedTuple):
    paths: Json
    seeds: list[Seed]
    home: Mask | None  # None on made-up islands


def scenery(plan: Plan, network: Network, frame: Box) -> Json:
    paths, seeds, home = real_ground(plan, network, frame) or made_up_ground(network)
    shapes = outlines(seeds + wilderness(seeds, REACH_ON_LAND))
    survey = Survey(network, frame, seeds, home)
    regions = [
        {"id": region, "tint": number % TINTS, "path": shapes[region], "label": survey.label_for(region)}
        for number, region in enumerate(plan.regions)
        if region in shapes
    ]
    return {**paths, "regions": regions, "compass": survey.compass()}


def real_ground(plan: Plan, network: Network, frame: Box) -> Ground | None:
    window = frame.grown(BLEED)
    land = real_land(network, frame.grown(60), window)
    if land is None:
        return None
    before = [network.spots[card.place.name] for card in network.cards]
    warp = Warp(before, [card.box.centre for card in network.cards], frame, window)
    home, abroad, lakes = ([warp.ring(ring) for ring in rings] for rings in land)
    idle = [warp.point(network.spots[place.name]) for place in plan.places if not place.in_play]
    rooms = [card.box.grown(24) for card in network.cards]
    seeds = of_places(network)
    seeds += [Seed(spot, None) for spot in idle if window.holds(spot) and not any(room.holds(spot) for room in rooms)]
    mask = Mask(home)
    seeds += overseas(seeds, frame.grown(90), mask, Mask(home + abroad))
    return Ground({"home": outline(home), "land": outline(abroad), "lakes": outline(lakes)}, seeds, mask)


def made_up_ground(network: Network) -> Ground:
    """A board whose places lie at sea, or all on one spot, gets islands of its own."""
    seeds = of_places(network)
    isle = [seed._replace(region="") for seed in seeds]
    return Ground({"home": outlines(isle + wilderness(isle, REACH_AT_SEA))[""], "land": "", "lakes": ""}, seeds, None)


def real_land(network: Network, page: Box, window: Box) -> Land | None:
    """With as much detail as the size of an atlas allows."""
    projection = network.projection
    if projection is None or max(projection.across, projection.down) > CLOSEST_VIEW:
        return None
    in_play = [network.spots[card.place.name] for card in network.cards]
    idle = [spot for spot in network.spots.values() if spot not in in_play]
    detail = DETAIL
    while True:
        land = land_around(in_play, idle, Cutter(projection, page, window, detail))
        points = sum(len(ring) for rings in land or () for ring in rings)
        if points <= MOST_POINTS:
            return land
        detail *= 1.2 * points / MOST_POINTS


class Survey:
    """Looks for room that no place and no link takes."""

    def __init__(self, network: Network, frame: Box, seeds: list[Seed], home: Mask | None) -> None:
        self.router, self.frame, self.seeds, self.home = network.router, frame, seeds, home
        self.places = [card.box.centre for card in network.cards]

    def label_for(self, region: str) -> Json | None:
        """The free spot nearest to the region's middle, on land if there is one."""
        own = Box.holding(seed.point for seed in self.seeds if seed.region == region)
        spots = self.grid(own.grown(40), self.frame.grown(-40), 10)
        ranked = sorted(spots, key=lambda spot: (not self.is_home(spot), dist(spot, own.centre)))
        boxes = (Box.around(spot, *REGION_LABEL) for spot in ranked)
        label = next((box for box in boxes if self.router.is_empty(box) and self.lies_in(box, region)), None)
        if label is None:
            return None
        self.router.occupy(label)
        return label.to_json()

    def compass(self) -> Json | None:
        """As far from every place as it can be, and off the board's own land."""
        inside = self.frame.grown(-COMPASS_SIZE)
        rooms = [(min(dist(spot, place) for place in self.places), spot) for spot in self.grid(inside, inside, 30)]
        for _, (x, y) in sorted(rooms, reverse=True)[:80]:
            box = Box.around((x, y), COMPASS_SIZE, COMPASS_SIZE)
            if not any(map(self.is_home, self.grid(box.grown(1), box.grown(1)))) and self.router.is_empty(box):
                return {"x": tidy(x), "y": tidy(y)}
        return None

    def grid(self, box: Box, limits: Box, step: int = 8) -> Iterator[Point]:
        step = max(step, int(max(box.width, box.height) / 50))
        xs, ys = range(int(box.left), int(box.right), step), range(int(box.top), int(box.bottom), step)
        return filter(limits.holds, ((x, y) for x in xs for y in ys))

    def lies_in(self, box: Box, region: str) -> bool:
        nearest = (min(self.seeds, key=lambda seed: dist(seed.point, corner)) for corner in box.corners)
        return all(seed.region == region for seed in nearest)

    def is_home(self, spot: Point) -> bool:
        if self.home:
            return self.home.holds(spot)
        return any(dist(spot, place) < REACH_AT_SEA + 20 for place in self.places)
