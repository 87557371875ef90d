"""The coasts and borders within a part of the globe, for the map editor to work on."""

from kilowatt.drawing.geometry import Box, outline
from kilowatt.drawing.projection import Projection
from kilowatt.drawing.world import Cutter, world

UNITS = 100  # in a degree
_PIXELS = 1100  # across the part, which decides the detail


def backdrop(west: float, south: float, east: float, north: float) -> dict[str, str]:
    """SVG paths of `land` and `lakes`, in which x is the longitude and y the latitude below 0, both in `UNITS`."""
    page = Box(UNITS * west, -UNITS * north, UNITS * east, -UNITS * south)
    size, earth = max(page.width, page.height), world()
    cutter = Cutter(Projection((0, 0), UNITS, -1j * UNITS), page, page.grown(size), size / _PIXELS)
    land = [ring for country in earth.countries for ring in cutter.rings(earth, country)]
    return {"land": outline(land), "lakes": outline(cutter.rings(earth, earth.lakes))}
