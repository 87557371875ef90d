"""From degrees to the plane: a plain grid, true to shape in the middle until it is stretched to fill the page."""

from collections.abc import Sequence
from itertools import pairwise
from math import cos, radians
from typing import NamedTuple

from kilowatt.drawing.geometry import Box, Point

MOST_STRETCH = 1.4  # a country that is stretched further is hard to recognise
SMALLEST_SPAN = 1e-4  # in degrees; places that lie closer are on one spot


class Projection(NamedTuple):
    middle: Point  # longitude and latitude
    across: float  # units for a degree of longitude
    down: float

    def flat(self, degrees: Point) -> Point:
        """The middle of the board goes to 0, 0."""
        return (degrees[0] - self.middle[0]) * self.across, (self.middle[1] - degrees[1]) * self.down

    def degrees(self, point: Point) -> Point:
        return self.middle[0] + point[0] / self.across, self.middle[1] - point[1] / self.down


def unwrapped(spots: Sequence[Point]) -> list[Point]:
    """Cut the globe in the widest gap between the spots, so that a board across the date line stays in one piece."""
    longitudes = sorted((lon + 180) % 360 - 180 for lon, _ in spots)
    _, west = max((b - a, b) for a, b in pairwise([longitudes[-1] - 360, *longitudes]))
    wrapped = [((lon + 180) % 360 - 180, lat) for lon, lat in spots]
    return [(lon + 360 if lon < west else lon, lat) for lon, lat in wrapped]


def fit(spots: Sequence[Point], width: float, height: float) -> Projection:
    bounds = Box.holding(spots)
    squeeze = max(cos(radians(bounds.centre[1])), 0.3)
    across = width / max(bounds.width * squeeze, SMALLEST_SPAN)
    down = height / max(bounds.height, SMALLEST_SPAN)
    return Projection(bounds.centre, min(across, down * MOST_STRETCH) * squeeze, min(down, across * MOST_STRETCH))
