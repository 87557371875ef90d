"""Lays a plan out as an atlas: plain JSON that says where everything is drawn. See web/src/map/types.ts."""

import json
from functools import lru_cache
from math import ceil, dist, sqrt
from typing import NamedTuple

from kilowatt.core.protocol import Json
from kilowatt.drawing import lettering, regions
from kilowatt.drawing.geometry import Box, Point, between, outline, tidy
from kilowatt.drawing.plan import Link, Marker, Place, Plan
from kilowatt.drawing.projection import Projection, fit, unwrapped
from kilowatt.drawing.routing import Route, Router
from kilowatt.drawing.spreading import Crowd, Tie
from kilowatt.drawing.warp import Warp
from kilowatt.drawing.world import Cutter, Land, land_around

WIDTH, HEIGHT = 750, 640  # for a full board; with its margin it shows unscaled on a small laptop
MARGIN = 12
BLEED = 520  # the land goes on this far, for screens of another shape
PLATE_HEIGHT = 16
LABEL_HEIGHT = 17
TINTS = 8
DETAIL = 0.45  # how far a coast may stray, in units
MOST_POINTS = 9000  # of all coasts and borders together
REACH_ON_LAND, REACH_AT_SEA = 230, 70  # of a region, from its places


class Card(NamedTuple):
    """A place where it ended up."""

    place: Place
    box: Box
    marker: Marker

    @property
    def body(self) -> Box:
        width, height, name_above = self.marker
        y = self.box.bottom - height / 2 if name_above else self.box.top + height / 2
        return Box.around((self.box.centre[0], y), width, height)

    @property
    def plate(self) -> Box:
        if self.marker.name_above:
            return self.box._replace(bottom=self.box.top + PLATE_HEIGHT)
        return Box.around(
            (self.box.centre[0], self.box.bottom - PLATE_HEIGHT / 2), plate_width(self.place), PLATE_HEIGHT
        )

    @property
    def anchor(self) -> Point:
        return (self.box if self.marker.name_above else self.body).centre

    def to_json(self) -> Json:
        text = lettering.shortened(self.place.name)
        return {
            "name": self.place.name,
            "region": self.place.region,
            "x": tidy(self.anchor[0]),
            "y": tidy(self.anchor[1]),
            "box": self.box.to_json(),
            "plate": self.plate.to_json(),
            "body": self.body.to_json(),
            "text": text,
            "text_width": tidy(lettering.width_of(text)),
            "mark": self.place.mark,
        }


class Network(NamedTuple):
    """The places and links in play, on a page whose middle is 0, 0."""

    cards: list[Card]
    links: list[Link]
    routes: list[Route]
    projection: Projection
    spots: dict[str, Point]  # where each of the board's places would lie, had none been moved

    def bounds(self) -> Box:
        boxes = [card.box for card in self.cards] + [route.label for route in self.routes]
        points = [corner for box in boxes for corner in box.corners] + [route.curve.at(0.5) for route in self.routes]
        return Box(*map(round, Box.holding(points).grown(MARGIN)))


def lay_out(plan: Plan) -> Json:
    """A fresh copy each time, so callers may change it."""
    atlas: Json = json.loads(kept_atlas(plan))
    return atlas


@lru_cache(maxsize=64)
def kept_atlas(plan: Plan) -> str:
    network = arrange(plan)
    bounds = network.bounds()
    routes = zip(network.links, network.routes, strict=True)
    return json.dumps(
        {
            "frame": bounds.to_json(),
            **scenery(plan, network, bounds),
            "places": [card.to_json() for card in network.cards],
            "links": [
                {"ends": [link.a, link.b], "path": curve.path(), "cost": link.cost, "label": label.to_json()}
                for link, (curve, label) in routes
            ],
        }
    )


def plate_width(place: Place) -> int:
    return ceil(lettering.width_of(lettering.shortened(place.name))) + 10 + (12 if place.mark else 0)


def label_width(link: Link) -> int:
    return 18 if link.cost is None else max(LABEL_HEIGHT, 7 * len(str(link.cost)) + 5)


def arrange(plan: Plan) -> Network:
    places = [place for place in plan.places if place.in_play]
    numbers = {place.name: number for number, place in enumerate(places)}
    links = [link for link in plan.links if link.a in numbers and link.b in numbers and link.a != link.b]
    ties = [Tie(numbers[link.a], numbers[link.b], label_width(link), LABEL_HEIGHT) for link in links]
    sizes = [(max(plate_width(place), plan.marker.width), plan.marker.height + PLATE_HEIGHT) for place in places]
    page = page_for(sizes, ties)
    degrees = unwrapped([(place.lon, place.lat) for place in plan.places])
    in_play = [spot for spot, place in zip(degrees, plan.places, strict=True) if place.in_play]
    projection = fit(in_play, page.width - 80, page.height - 50)
    centres = Crowd([projection.flat(spot) for spot in in_play], sizes, ties, page).spread()
    cards = [
        Card(place, Box.around((round(x), round(y)), *size), plan.marker)
        for place, (x, y), size in zip(places, centres, sizes, strict=True)
    ]
    routes = Router([card.box for card in cards], [card.anchor for card in cards], ties, page).routes()
    spots = {place.name: projection.flat(spot) for place, spot in zip(plan.places, degrees, strict=True)}
    return Network(cards, links, routes, projection, spots)


def page_for(sizes: list[Point], ties: list[Tie]) -> Box:
    """Fewer places get a smaller page, and so show larger. Only more than any built-in board has get a larger one."""
    filled = sum(width * height for width, height in sizes) + sum(2 * tie.width * tie.height for tie in ties)
    share = filled / (WIDTH * HEIGHT)
    scale = max(0.8, min(1, sqrt(share / 0.23)), sqrt(share / 0.37))
    return Box.around((0, 0), WIDTH * scale, HEIGHT * scale)


def scenery(plan: Plan, network: Network, bounds: Box) -> Json:
    """The land and the regions. A board whose places are at sea gets islands of its own."""
    window = bounds.grown(BLEED)
    land = real_land(network, bounds.grown(60), window)
    seeds = seeds_in_play(network)
    paths = {"land": "", "home": "", "lakes": ""}
    if land:
        before = [network.spots[card.place.name] for card in network.cards]
        warp = Warp(before, [card.box.centre for card in network.cards], bounds, window)
        layers = {"land": land.abroad, "home": land.home, "lakes": land.lakes}
        paths = {name: outline(map(warp.ring, rings)) for name, rings in layers.items()}
        idle = [warp.point(network.spots[place.name]) for place in plan.places if not place.in_play]
        seeds += [
            regions.Seed(spot, None)
            for spot in idle
            if not any(card.box.grown(24).holds(spot) for card in network.cards)
        ]
    else:
        isle = [seed._replace(region="") for seed in seeds]
        paths["home"] = regions.outlines(isle + regions.wilderness(isle, REACH_AT_SEA))[""]
    shapes = regions.outlines(seeds + regions.wilderness(seeds, REACH_ON_LAND))
    tinted = [(tint % TINTS, region) for tint, region in enumerate(plan.regions) if region in shapes]
    return {**paths, "regions": [{"id": region, "tint": tint, "path": shapes[region]} for tint, region in tinted]}


def real_land(network: Network, page: Box, window: Box) -> Land | None:
    """With as much detail as the size of an atlas allows."""
    if network.projection.down > 5000:  # a few streets' worth, of which the outlines show nothing
        return None
    detail = DETAIL
    while True:
        land = land_around(list(network.spots.values()), Cutter(network.projection, page, window, detail))
        points = sum(len(ring) for rings in land or () for ring in rings)
        if points <= MOST_POINTS:
            return land
        detail *= 1.2 * points / MOST_POINTS


def seeds_in_play(network: Network) -> list[regions.Seed]:
    """Each place is a seed, and so is the middle of a link within a region, which keeps the region in one piece."""
    cards = {card.place.name: card for card in network.cards}
    seeds = [regions.Seed(card.box.centre, card.place.region) for card in network.cards]
    for link in network.links:
        a, b = cards[link.a], cards[link.b]
        middle = between(a.box.centre, b.box.centre)
        if a.place.region == b.place.region and all(dist(middle, seed.point) > 42 for seed in seeds):
            seeds.append(regions.Seed(middle, a.place.region))
    return seeds
