"""A Power Grid board as an atlas for the page, and as an SVG picture."""

from collections.abc import Sequence

from kilowatt.core.protocol import Json
from kilowatt.drawing import svg as paint
from kilowatt.drawing.atlas import lay_out
from kilowatt.drawing.plan import Link, Marker, Place, Plan
from kilowatt.powergrid.setting import SLOT_COSTS

SLOTS = Marker(width=60, height=20, name_above=True)
SLOT_PITCH = 19
TRUST = "grey"


def plan(components: Json) -> Plan:
    board, marked = components["board"], components.get("marked", {})
    region_of = {city: region for region, cities in board["regions"].items() for city in cities}
    in_play = components["regions"]
    places = tuple(
        Place(city, spot["lat"], spot["lon"], region_of[city], region_of[city] in in_play, marked.get(city))
        for city, spot in board["cities"].items()
    )
    return Plan(tuple(board["regions"]), places, tuple(Link(*link) for link in board["links"]), SLOTS)


def atlas(components: Json) -> Json:
    return lay_out(plan(components))


def svg(components: Json, view: Json, colours: Sequence[str]) -> str:
    layout = atlas(components)
    seats = zip(colours, view.get("players", []), strict=False)
    players = [(colour, player.get("name") or colour.title()) for colour, player in seats]
    if view.get("trust"):
        players.append((TRUST, "The Trust"))
    drawn = [pipes(layout["links"]), *map(cost, layout["links"])]
    for place in layout["places"]:
        holders = view.get("houses", {}).get(place["name"], [])
        drawn.append(city(place, [TRUST if holder == "trust" else colours[holder] for holder in holders]))
    return paint.document(layout, components["board"]["name"], drawn, players)


def pipes(links: list[Json]) -> str:
    path = "".join(link["path"] for link in links)
    layers = ((paint.PIPE, 4.5), (paint.SLOT, 1.6))
    return "".join(paint.tag("path", d=path, fill="none", stroke=ink, stroke_width=width) for ink, width in layers)


def cost(link: Json) -> str:
    label, figure = link["label"], str(link["cost"])
    badge = paint.tag("rect", **label, rx=label["height"] / 2, fill=paint.PAPER, stroke=paint.PIPE, stroke_width=1.2)
    return badge + paint.text(figure, paint.middle(label), **paint.fitted(6 * len(figure)))


def city(place: Json, houses: list[str]) -> str:
    body = place["body"]
    x, y = paint.middle(body)
    tray = {**body, "y": body["y"] - 4, "height": body["height"] + 4}
    parts = [paint.tag("rect", **tray, rx=6, fill=paint.PAPER, stroke=paint.ENAMEL), paint.name_plate(place)]
    for slot, price in enumerate(SLOT_COSTS):
        centre = x + (slot - 1) * SLOT_PITCH, y
        if slot < len(houses):
            parts.append(paint.piece(houses[slot], centre, 16))
        else:
            parts.append(paint.tag("circle", cx=centre[0], cy=y, r=8, fill=paint.SLOT))
            parts.append(paint.text(str(price), centre, 9.5, paint.PIPE, font_weight="normal", **paint.fitted(9)))
    return paint.tag("g", "".join(parts), data_place=place["name"])
