"""Draws each link, straight if it can be and bowed round other places if not, and finds a free spot for its cost."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count, pairwise
from math import cos, dist, sin
from typing import NamedTuple

from kilowatt.drawing.geometry import Box, Point, between, written
from kilowatt.drawing.spreading import GOLDEN_ANGLE, Tie

BOWS = (0, 7, -7, 14, -14, 22, -22, 32, -32, 44, -44, 58, -58)  # how far a link's middle may lie aside
STATIONS = 24  # a cost may stand on any of this many spots along its link
PIECES = 8  # a bowed link is tested as this many straight pieces
CELL = 48
TANGLE = 45_000  # links of more length than this in all are past helping, and stay straight to save time

# What a choice costs, against 1 for each unit of a bow.
UNDER_A_PLACE = 200
UNDER_A_COST = 90
CLOSE_SHAVE = 12
OFF_CENTRE = 40


class Curve(NamedTuple):
    start: Point
    control: Point
    end: Point

    @classmethod
    def through(cls, start: Point, middle: Point, end: Point) -> "Curve":
        return cls(start, between(between(start, end), middle, 2), end)

    @classmethod
    def bowed(cls, start: Point, end: Point, bow: float) -> "Curve":
        (x, y), share = between(start, end), bow / dist(start, end)
        return cls.through(start, (x - (end[1] - start[1]) * share, y + (end[0] - start[0]) * share), end)

    @property
    def is_straight(self) -> bool:
        return dist(self.control, between(self.start, self.end)) < 0.1

    def at(self, share: float) -> Point:
        return between(between(self.start, self.control, share), between(self.control, self.end, share), share)

    def pieces(self) -> list[tuple[Point, Point]]:
        number = max(1 if self.is_straight else PIECES, int(dist(self.start, self.end) / CELL))
        return list(pairwise(self.at(piece / number) for piece in range(number + 1)))

    def path(self) -> str:
        if self.is_straight:
            return f"M{written(self.start)}L{written(self.end)}"
        return f"M{written(self.start)}Q{written(self.control, self.end)}"


class Route(NamedTuple):
    curve: Curve
    label: Box


class Index:
    """Finds the numbered things near a box without looking at them all."""

    def __init__(self) -> None:
        self.cells: defaultdict[tuple[int, int], set[int]] = defaultdict(set)

    def add(self, number: int, box: Box) -> None:
        for cell in cells_of(box):
            self.cells[cell].add(number)

    def near(self, box: Box) -> set[int]:
        return set().union(*[self.cells[cell] for cell in cells_of(box)])


def cells_of(box: Box) -> list[tuple[int, int]]:
    rows = range(int(box.top // CELL), int(box.bottom // CELL) + 1)
    return [(column, row) for column in range(int(box.left // CELL), int(box.right // CELL) + 1) for row in rows]


class Router:
    def __init__(self, boxes: Sequence[Box], anchors: Sequence[Point], ties: Sequence[Tie], page: Box) -> None:
        self.anchors, self.ties, self.page = anchors, ties, page
        self.places = len(boxes)
        length = sum(dist(anchors[tie.a], anchors[tie.b]) for tie in ties)
        self.bows = BOWS if length < TANGLE else BOWS[:1]
        self.boxes: list[Box] = []  # the places, then the costs so far
        self.box_index = Index()
        self.label_numbers: dict[int, int] = {}  # where each link's cost is among the boxes
        self.pieces: list[tuple[int, Curve, Point, Point]] = []  # of every curve tried; `curves` says which count
        self.piece_index = Index()
        self.curves: dict[int, Curve] = {}
        for box in boxes:
            self.occupy(box)

    def routes(self) -> list[Route]:
        """Every link takes its best course first, so that the costs can then keep off all of them."""
        courses = [self.courses(tie) for tie in self.ties]
        for number, options in enumerate(courses):
            self.lay(number, options[0][1])
        found = {}
        for number in sorted(range(len(self.ties)), key=self.length):
            route = found[number] = self.best_route(number, courses[number])
            self.lay(number, route.curve)
            self.label_numbers[number] = len(self.boxes)
            self.occupy(route.label)
        return [found[number] for number in range(len(self.ties))]

    def flaws(self) -> int:
        """How often a link runs under a place or under another link's cost."""
        return sum(self.flaws_of(number) for number in self.curves)

    def flaws_of(self, number: int) -> int:
        tie = self.ties[number]
        own = {tie.a, tie.b, self.label_numbers[number]}
        pieces = self.curves[number].pieces()
        near = set().union(*(self.box_index.near(Box.holding(piece)) for piece in pieces)) - own
        return sum(any(self.boxes[other].is_cut_by(*piece) for piece in pieces) for other in near)

    def length(self, number: int) -> float:
        return dist(self.curves[number].start, self.curves[number].end)

    def occupy(self, box: Box) -> None:
        self.box_index.add(len(self.boxes), box.grown(4))
        self.boxes.append(box)

    def lay(self, number: int, curve: Curve) -> None:
        if self.curves.get(number) is not curve:
            self.curves[number] = curve
            for a, b in curve.pieces():
                self.piece_index.add(len(self.pieces), Box.holding((a, b)))
                self.pieces.append((number, curve, a, b))

    def courses(self, tie: Tie) -> list[tuple[float, Curve]]:
        """The curves to choose from, each with the least that it will cost, best first."""
        curves = [Curve.bowed(self.anchors[tie.a], self.anchors[tie.b], bow) for bow in self.bows]
        costs = [float(abs(bow)) for bow in self.bows]
        best = float("inf")
        for position, curve in enumerate(curves):
            if costs[position] < best:
                costs[position] += self.trespass(tie, curve)
                best = min(best, costs[position])
        return sorted(zip(costs, curves, strict=True), key=lambda course: course[0])

    def trespass(self, tie: Tie, curve: Curve) -> float:
        """What it costs that the curve runs under or close by other places and costs, or off the page."""
        costs: dict[int, float] = {}
        for a, b in curve.pieces():
            for other in self.box_index.near(Box.holding((a, b))) - {tie.a, tie.b}:
                if self.boxes[other].grown(1).is_cut_by(a, b):
                    costs[other] = UNDER_A_PLACE if other < self.places else UNDER_A_COST
                elif other < self.places and self.boxes[other].grown(4).is_cut_by(a, b):
                    costs.setdefault(other, CLOSE_SHAVE)
        return sum(costs.values()) + (0 if self.page.holds(curve.at(0.5)) else UNDER_A_PLACE)

    def best_route(self, number: int, courses: list[tuple[float, Curve]]) -> Route:
        tie = self.ties[number]
        best, found = float("inf"), None
        for least, curve in courses:
            if least >= best:
                break
            course_cost = dist(curve.at(0.5), between(curve.start, curve.end)) + self.trespass(tie, curve)
            for off_centre, label in self.labels(tie, curve):
                cost = course_cost + off_centre * OFF_CENTRE
                if cost >= best:
                    break
                if self.is_free(label):
                    cost += self.clutter(number, label)
                    if cost < best:
                        best, found = cost, Route(curve, label)
        return found or self.detour(number)

    def labels(self, tie: Tie, curve: Curve) -> Iterator[tuple[float, Box]]:
        """Spots for the cost, outwards from the middle of the stretch that shows between the two places."""
        points = [curve.at(step / STATIONS) for step in range(STATIONS + 1)]
        first = next((step for step, point in enumerate(points) if not self.boxes[tie.a].holds(point)), 0)
        last = next((step for step in range(STATIONS, 0, -1) if not self.boxes[tie.b].holds(points[step])), 0)
        for step in sorted(range(-STATIONS // 2 + 1, STATIONS // 2), key=abs):
            share = (first + last + step * 2 * (last - first + 1) / STATIONS) / (2 * STATIONS)
            yield abs(step) / STATIONS, Box.around(curve.at(share), tie.width, tie.height)

    def is_free(self, label: Box) -> bool:
        room = label.grown(1)
        return not any(room.meets(self.boxes[other]) for other in self.box_index.near(label))

    def is_empty(self, box: Box) -> bool:
        """Whether no place, cost or link is there."""
        return self.is_free(box) and not self.clutter(-1, box)

    def clutter(self, number: int, label: Box) -> float:
        """What it costs that another link runs under the label, which leaves in doubt whose cost it is."""
        room = label.grown(3)
        pieces = [self.pieces[piece] for piece in self.piece_index.near(room)]
        close = [(a, b) for other, curve, a, b in pieces if other != number and self.curves[other] is curve]
        if any(label.is_cut_by(a, b) for a, b in close):
            return UNDER_A_COST
        return CLOSE_SHAVE if any(room.is_cut_by(a, b) for a, b in close) else 0

    def detour(self, number: int) -> Route:
        """The last resort: the cost goes to the nearest free spot, and the link bends to pass through it."""
        tie, (start, _, end) = self.ties[number], self.curves[number]
        x, y = between(start, end)
        spiral = (
            (x + cos(step * GOLDEN_ANGLE) * step**0.8, y + sin(step * GOLDEN_ANGLE) * step**0.8) for step in count()
        )
        label = next(filter(self.is_free, (Box.around(spot, tie.width, tie.height) for spot in spiral)))
        return Route(Curve.through(start, label.centre, end), label)
