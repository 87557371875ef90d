"""Everything under a network: the land, the regions with room for their names, and a compass rose."""

from __future__ import annotations

from cmath import rect
from collections.abc import Iterator
from math import cos, dist, pi, sin
from typing import TYPE_CHECKING, NamedTuple

from kilowatt.drawing.geometry import Box, Point, outline, tidy
from kilowatt.drawing.island import coasts
from kilowatt.drawing.network import Network
from kilowatt.drawing.plan import Plan
from kilowatt.drawing.regions import outlines
from kilowatt.drawing.seeds import Mask, Seed, along_borders, of_places, overseas, wilderness
from kilowatt.drawing.warp import Warp
from kilowatt.drawing.world import SHORE, Cutter, Land, Ring, land_around, land_of, province_of

if TYPE_CHECKING:
    from kilowatt.drawing import shapes

CLOSEST_VIEW = 5000  # units for a degree. Any closer and the outlines show nothing
REACH_ON_LAND = 230  # of a region, from its places
PATCH, ROUNDED = 10, 14
TINTS = 12
REGION_LABEL = (76, 16)
COMPASS_SIZE = 64


class Extent(NamedTuple):
    """How much of the land is drawn."""

    bleed: float  # how far it goes on beyond the frame, for screens of another shape
    detail: float  # how far a coast may stray, in units
    most_points: int  # of all coasts and borders together


FULL = Extent(bleed=720, detail=0.45, most_points=9000)


class Ground(NamedTuple):
    paths: tuple[str, str, str]  # home, the land abroad, and the lakes
    seeds: list[Seed]
    home: Mask


def scenery(plan: Plan, network: Network, frame: Box) -> shapes.Scenery:
    paths, seeds, home = real_ground(plan, network, frame, FULL) or made_up_ground(network)
    borders = outlines(seeds + wilderness(seeds, REACH_ON_LAND))
    turn = network.projection.turn if network.projection else 0
    space = FreeSpace(network, frame, seeds, home)
    regions: list[shapes.Region] = [
        {"id": region, "tint": number % TINTS, "path": borders[region], "label": space.label_for(region)}
        for number, region in enumerate(plan.regions)
        if region in borders
    ]
    return {"home": paths[0], "land": paths[1], "lakes": paths[2], "regions": regions, "compass": space.compass(turn)}


def real_ground(plan: Plan, network: Network, frame: Box, extent: Extent) -> Ground | None:
    window, cards = frame.grown(extent.bleed), network.cards
    land = real_land(plan, network, frame.grown(60), window, extent)
    if land is None:
        return None
    before = [network.spots[card.place.name] for card in cards]
    shores = Mask([ring for country in land.home for ring in country.rings], land.abroad)
    warp = Warp([inland(spot, shores) for spot in before], [card.box.centre for card in cards], frame, window)
    abroad, lakes = ([*map(warp.ring, rings)] for rings in (land.abroad, land.lakes))
    countries = [
        ([*map(warp.ring, rings)], [card for card, spot in zip(cards, before, strict=True) if spot in spots])
        for rings, spots in land.home
    ]
    home = [ring for rings, _ in countries for ring in rings]
    mask, dry = Mask(home), Mask(home, abroad)

    idle = [warp.point(network.spots[place.name]) for place in plan.places if not place.in_play]
    idle = [spot for spot in idle if window.holds(spot) and mask.holds(spot) == dry.holds(spot)]  # none abroad
    seeds = of_places(network) + along_borders(countries, [card.box.grown(4) for card in cards])
    seeds += [Seed(spot, None) for spot in idle if not any(card.box.grown(24).holds(spot) for card in cards)]
    if len(plan.regions) > 1:
        seeds += overseas(seeds, frame.grown(90), home, mask, dry)

    outposts = plan.outposts()
    home += [patch(card.box) for card in cards if is_abroad(card.box, card.place.name in outposts, mask, dry)]
    return Ground((outline(home), outline(abroad), outline(lakes)), seeds, mask)


def inland(spot: Point, land: Mask) -> Point:
    """A port's card stands a little behind its coast, and not half in the water."""
    around = (complex(*spot) + rect(SHORE, step * pi / 8) for step in range(16))
    dry = [point for point in around if land.holds((point.real, point.imag))]
    middle = sum(dry) / len(dry) if dry else complex(*spot)
    return middle.real, middle.imag


def is_abroad(box: Box, outpost: bool, home: Mask, land: Mask) -> bool:
    """An outpost may touch the home country, but any other place that does so belongs to it."""
    spots = [box.centre, *box.corners]
    if any(map(home.holds, [box.centre] if outpost else spots)):
        return False
    return any(land.holds(spot) and not home.holds(spot) for spot in spots)


def patch(box: Box) -> Ring:
    """A rounded plot for a place abroad, on which its region's tint shows."""
    corners = box.grown(PATCH - ROUNDED).corners
    return [
        (x + ROUNDED * cos(angle), y + ROUNDED * sin(angle))
        for number, (x, y) in enumerate(corners)
        for angle in (pi * (1 + (number + step / 6) / 2) for step in range(7))
    ]


def made_up_ground(network: Network) -> Ground:
    """A board whose places lie at sea, or all on one spot, gets islands of its own."""
    seeds = of_places(network)
    land = coasts([seed.point for seed in seeds] + [route.curve.at(0.5) for route in network.routes])
    return Ground((outline(land), "", ""), seeds, Mask(land))


def real_land(plan: Plan, network: Network, page: Box, window: Box, extent: Extent) -> Land | None:
    """With as much detail as the size of an atlas allows."""
    projection = network.projection
    province = province_of([(place.lon, place.lat) for place in plan.places])
    if projection is None or (province is None and max(abs(projection.east), abs(projection.north)) > CLOSEST_VIEW):
        return None
    in_play = [network.spots[card.place.name] for card in network.cards]
    idle = [spot for spot in network.spots.values() if spot not in in_play]
    outposts = [network.spots[name] for name in plan.outposts()]
    detail = extent.detail
    while True:
        cutter = Cutter(projection, page, window, detail)
        land = land_of(province, cutter) if province else land_around(in_play, idle, outposts, cutter)
        points = land.points() if land else 0
        if points <= extent.most_points:
            return land
        detail *= 1.2 * points / extent.most_points


class FreeSpace:
    """Looks for room that no place and no link takes."""

    def __init__(self, network: Network, frame: Box, seeds: list[Seed], home: Mask) -> None:
        self.router, self.frame, self.seeds, self.home = network.router, frame, seeds, home
        self.places = [card.box.centre for card in network.cards]

    def label_for(self, region: str) -> shapes.Box | None:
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

    def compass(self, turn: float) -> shapes.Compass | None:
        """As far from every place as it can be, and off the board's own land."""
        inside = self.frame.grown(-COMPASS_SIZE)
        rooms = [(min(dist(spot, place) for place in self.places), spot) for spot in self.grid(inside, inside, 30)]
        for _, (x, y) in sorted(rooms, reverse=True)[:80]:
            box = Box.around((x, y), COMPASS_SIZE, COMPASS_SIZE)
            if not any(map(self.is_home, self.grid(box.grown(1), box.grown(1)))) and self.router.is_empty(box):
                return {"x": tidy(x), "y": tidy(y), "turn": tidy(turn)}
        return None

    def grid(self, box: Box, limits: Box, step: int = 8) -> Iterator[Point]:
        step = max(step, int(max(box.width, box.height) / 50))
        xs, ys = range(int(box.left), int(box.right), step), range(int(box.top), int(box.bottom), step)
        return filter(limits.holds, ((x, y) for x in xs for y in ys))

    def lies_in(self, box: Box, region: str) -> bool:
        nearest = (min(self.seeds, key=lambda seed: dist(seed.point, corner)) for corner in box.corners)
        return all(seed.region == region for seed in nearest)

    def is_home(self, spot: Point) -> bool:
        return self.home.holds(spot)
