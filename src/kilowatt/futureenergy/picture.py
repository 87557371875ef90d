"""A side of Future Energy's board as an atlas for the page, and as an SVG picture."""

from collections.abc import Sequence
from math import dist

from kilowatt.core.protocol import Json
from kilowatt.drawing import svg as paint
from kilowatt.drawing.atlas import lay_out
from kilowatt.drawing.plan import Link, Marker, Place, Plan

SITE = Marker(width=60, height=28, name_above=False)
TILE_RADIUS = 13
PLANT_SIZE = 14

# Each kind of tile's paint, and its sign in white strokes.
TILES = {
    "investor": ("#a87614", "M4-4a5.5 5.5 0 100 8M-7-1.5h7M-7 1.5h7"),
    "engineer": ("#c2571f", "M-8 4H8M-6 4V2A6 6 0 016 2v2M0-6v6"),
    "nuclear": ("#6f4aa8", "M-6 7c3-5 3-9 2-13h8c-1 4-1 8 2 13z"),
    "coal": ("#4a4038", "M-7-2H7L5 4H-5zM-4-2l2-4 3 2 2-1 2 3M-3 7h.1M3 7h.1"),
    "gas": ("#1f78ad", "M0-8c1 5 6 6 5 11-1 5-9 5-10 0 0-2 1-4 2-5l1 2c1-2 2-5 2-8z"),
    "oil": ("#1d2428", "M-5-7H5V7H-5zM-5-2.5H5M-5 2.5H5"),
    "land": ("#3f8040", "M0 7V-1M0 2c-5 0-7-3-7-6 4 0 7 2 7 6zM0-1c0-4 3-6 7-6 0 3-2 6-7 6z"),
}
CREW = "M-7 3H7V-1L4-5H1v3h-8zM-5.5 4.5a1.5 1.5 0 103 0 1.5 1.5 0 10-3 0m8 0a1.5 1.5 0 103 0 1.5 1.5 0 10-3 0"


def plan(components: Json) -> Plan:
    board = components["board"]
    places = tuple(
        Place(site["name"], site["lat"], site["lon"], site["region"], in_play)
        for in_play, sites in ((True, board["sites"]), (False, board["closed"]))
        for site in sites
    )
    regions = tuple(region["id"] for region in board["regions"])
    return Plan(regions, places, tuple(Link(a, b) for a, b in board["links"]), SITE)


def atlas(components: Json) -> Json:
    return lay_out(plan(components))


def svg(components: Json, view: Json, colours: Sequence[str]) -> str:
    layout = atlas(components)
    places = {place["name"]: place for place in layout["places"]}
    roads = "".join(link["path"] for link in layout["links"])
    drawn = [paint.tag("path", d=roads, fill="none", stroke=paint.PIPE, stroke_width=1.8, stroke_dasharray="4 3")]
    for link in layout["links"]:
        owners = view.get("lines", {}).get(" ".join(sorted(link["ends"])), [])
        drawn.append(lines(link, [places[end] for end in link["ends"]], [colours[seat] for seat in owners]))
    drawn += [site(place, view, colours) for place in places.values()]
    seats = zip(colours, view.get("players", []), strict=False)
    players = [(colour, player.get("name") or colour.title()) for colour, player in seats]
    return paint.document(layout, components["board"]["name"], drawn, players)


def lines(link: Json, ends: list[Json], owners: list[str]) -> str:
    """Two lines on one link run side by side. Each bears its owner's shape."""
    start, end = ((place["x"], place["y"]) for place in ends)
    aside = (start[1] - end[1]) / dist(start, end), (end[0] - start[0]) / dist(start, end)
    x, y = paint.middle(link["label"])
    wires, pieces = [], []
    for number, colour in enumerate(owners):
        dx, dy = (part * (2 * number + 1 - len(owners)) for part in aside)
        move = f"translate({dx * 2.5:.1f} {dy * 2.5:.1f})"
        for ink, width in ((paint.PAPER, 6), (paint.paint_of(colour), 4)):
            wires.append(paint.tag("path", d=link["path"], transform=move, fill="none", stroke=ink, stroke_width=width))
        pieces.append(paint.piece(colour, (x + dx * 6, y + dy * 6), 11))
    return "".join(wires + pieces)


def site(place: Json, view: Json, colours: Sequence[str]) -> str:
    name, x, y = place["name"], place["x"], place["y"]
    plants = view.get("plants", {}).get(name, [])
    width = max(2 * TILE_RADIUS, len(plants) * PLANT_SIZE + 6)
    ground = {"x": x - width / 2, "y": y - TILE_RADIUS, "width": width, "height": 2 * TILE_RADIUS}
    parts = [paint.tag("rect", **ground, rx=TILE_RADIUS, fill=paint.PAPER, stroke=paint.ENAMEL)]
    if name in view.get("tiles", {}):
        parts.append(tile(view["tiles"][name], x, y))
    for number, seat in enumerate(plants):
        parts.append(paint.piece(colours[seat], (x + (number - (len(plants) - 1) / 2) * PLANT_SIZE, y), PLANT_SIZE))
    if view.get("crew") == name:
        truck = paint.tag("circle", r=10, fill=paint.AMBER, stroke=paint.INK) + paint.tag(
            "path", d=CREW, fill=paint.INK
        )
        parts.append(paint.tag("g", truck, transform=f"translate({x - width / 2 - 7} {y - 4})", data_crew=name))
    return paint.tag("g", "".join(parts) + paint.name_plate(place), data_place=name)


def tile(name: str, x: float, y: float) -> str:
    """The land tiles of module 3 also show their number."""
    kind = name.rstrip("1234567")
    colour, sign = TILES[kind]
    parts = [
        paint.tag("title", paint.plain(name)),
        paint.tag("circle", r=TILE_RADIUS - 1.5, fill=colour),
        paint.tag("path", d=sign, fill="none", stroke=paint.PAPER, stroke_width=1.6, stroke_linecap="round"),
    ]
    if kind != name:
        parts.append(paint.tag("circle", cx=14, cy=-6, r=7, fill=paint.PAPER, stroke=colour))
        parts.append(paint.text(name.removeprefix(kind), (14, -6), 11))
    return paint.tag("g", "".join(parts), transform=f"translate({x} {y})")
