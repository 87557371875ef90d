"""Links and regions for cities that have only places. Points are whole numbers, so every machine proposes the same."""

from collections.abc import Sequence
from itertools import combinations
from math import cos, inf, isqrt, radians
from statistics import fmean, median_low

from kilowatt.core.protocol import Json

Point = tuple[int, int]
Link = tuple[int, int]  # of two points, by their places in the list

TOO_FLAT = -0.268  # the cotangent of 105°. A side that faces such an angle is no link
USUAL_COST = 9  # of the middle link
DEAREST = 40
ATTEMPTS = 12
CITIES_A_REGION = 7
_STEPS = 10_000  # in a degree


def distance(one: Point, other: Point) -> int:
    return isqrt(_squared(one, other))


def _squared(one: Point, other: Point) -> int:
    return (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2


def neighbours(points: Sequence[Point]) -> list[Link]:
    """The sides of the Delaunay triangles, less the flat ones. They join all points, and no two cross."""
    return [(a, b) for a, b in combinations(range(len(points)), 2) if _is_side(points[a], points[b], points)]


def _is_side(one: Point, other: Point, points: Sequence[Point]) -> bool:
    widest = [inf, inf]  # the cotangent of the widest angle that the side faces, on either hand
    for x, y in points:
        ax, ay, bx, by = one[0] - x, one[1] - y, other[0] - x, other[1] - y
        along, across = ax * bx + ay * by, ax * by - ay * bx
        if across:
            widest[across > 0] = min(widest[across > 0], along / abs(across))
        if (along < 0 and not across) or min(widest) <= TOO_FLAT or sum(widest) <= 0:
            return False
    return True


def clusters(points: Sequence[Point], links: Sequence[Link], count: int) -> tuple[list[list[int]], bool]:
    """Compact groups of equal size, and whether each is connected within itself. If none such is found, the best."""
    attempts = []
    for first in range(0, len(points), max(1, len(points) // ATTEMPTS)):
        groups = _settled(points, _peeled(points, first, count))
        attempts.append((sum(not _is_connected(group, links) for group in groups), _spread(points, groups), groups))
    broken, _, groups = min(attempts)
    return sorted(groups, key=lambda group: _middle(points, group)[::-1]), not broken


def _middle(points: Sequence[Point], group: list[int]) -> Point:
    return sum(points[n][0] for n in group) // len(group), sum(points[n][1] for n in group) // len(group)


def _spread(points: Sequence[Point], groups: list[list[int]]) -> int:
    return sum(_squared(points[n], middle) for group in groups for middle in [_middle(points, group)] for n in group)


def _peeled(points: Sequence[Point], first: int, count: int) -> list[list[int]]:
    """One group after another, each around the point that is farthest from the last."""
    rest, groups = list(range(len(points))), []
    for left in range(count, 0, -1):
        centre = points[first]
        rest.sort(key=lambda n, centre=centre: (_squared(points[n], centre), n))  # type: ignore[misc]
        size = len(rest) // left
        groups.append(sorted(rest[:size]))
        rest, first = rest[size:], rest[-1]
    return groups


def _settled(points: Sequence[Point], groups: list[list[int]]) -> list[list[int]]:
    """Exchanges points between groups for as long as that brings them nearer to the groups' middles."""
    for _ in points:
        before = [sorted(group) for group in groups]
        for one, other in combinations(groups, 2):
            here, there = _middle(points, one), _middle(points, other)
            both = sorted((_squared(points[n], here) - _squared(points[n], there), n) for n in one + other)
            one[:], other[:] = sorted(n for _, n in both[: len(one)]), sorted(n for _, n in both[len(one) :])
        if groups == before:
            break
    return groups


def _is_connected(group: list[int], links: Sequence[Link]) -> bool:
    within = [link for link in links if link[0] in group and link[1] in group]
    reached, before = {group[0]}, 0
    while len(reached) > before:
        before = len(reached)
        reached.update(end for link in within if not reached.isdisjoint(link) for end in link)
    return len(reached) == len(group)


def proposal(cities: Json, regions: int | None = None) -> Json:
    """`links` and `regions` for a board file's `cities`. A region is called after its most central city."""
    names, points = list(cities), _flattened([*cities.values()])
    links = neighbours(points)
    usual = max(1, median_low([distance(points[a], points[b]) for a, b in links] or [1]))
    costs = [min(DEAREST, round(USUAL_COST * distance(points[a], points[b]) / usual)) for a, b in links]
    count = regions or min(6, max(3, round(len(names) / CITIES_A_REGION)))
    groups, _ = clusters(points, links, min(count, len(names)))
    centres = [min((_squared(points[n], _middle(points, group)), n) for n in group)[1] for group in groups]
    return {
        "links": [[names[a], names[b], cost] for (a, b), cost in zip(links, costs, strict=True)],
        "regions": {names[centre]: [names[n] for n in group] for centre, group in zip(centres, groups, strict=True)},
    }


def _flattened(places: list[Json]) -> list[Point]:
    narrowing, west = cos(radians(fmean(place["lat"] for place in places))), places[0]["lon"] - 180
    return [(round((each["lon"] - west) % 360 * narrowing * _STEPS), round(-each["lat"] * _STEPS)) for each in places]
