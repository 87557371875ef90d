"""Bends the land to follow the places, so that a port that was moved to make room is still on its coast."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist, log
from operator import mul

from kilowatt.drawing.geometry import Box, Point, between

CELL = 32  # the bend is worked out on a grid this fine, in units
UNIT = 100  # lengths are divided by this, to keep the equations well conditioned
STIFFNESS = 0.02  # at 0 the land would follow every place exactly, and fold where two trade sides


class Warp:
    """A thin-plate spline that fades to nothing between `page` and the edge of `window`."""

    def __init__(self, before: Sequence[Point], after: Sequence[Point], page: Box, window: Box) -> None:
        self.pins = list(before)
        self.page, self.window = page, window
        self.grid: dict[tuple[int, int], complex] = {}
        count = len(before)
        rows = [self.terms(pin) for pin in before]
        rows += [[row[count + extra] for row in rows] + [0.0] * 3 for extra in range(3)]
        for index, row in enumerate(rows):
            row[index] += STIFFNESS if index < count else -0.01  # the second copes with pins in one line
        shifts = [complex(*b) - complex(*a) for a, b in zip(before, after, strict=True)]
        self.weights = solve(rows, [*shifts, 0j, 0j, 0j])

    def terms(self, point: Point) -> list[float]:
        gaps = [dist(point, pin) / UNIT for pin in self.pins]
        return [gap * gap * log(gap) if gap else 0.0 for gap in gaps] + [1.0, point[0] / UNIT, point[1] / UNIT]

    def shift(self, column: int, row: int) -> complex:
        if (column, row) not in self.grid:
            x, y = column * CELL, row * CELL
            page = self.page
            beyond = max(page.left - x, x - page.right, page.top - y, y - page.bottom, 0) / (
                self.window.right - page.right
            )
            fade = 1 - beyond * beyond * (3 - 2 * beyond) if beyond < 1 else 0
            self.grid[column, row] = fade and fade * sum(map(mul, self.weights, self.terms((x, y))))
        return self.grid[column, row]

    def point(self, point: Point) -> Point:
        x, y = point
        column, row = int(x // CELL), int(y // CELL)
        across, down = x / CELL - column, y / CELL - row
        upper = self.shift(column, row) * (1 - across) + self.shift(column + 1, row) * across
        lower = self.shift(column, row + 1) * (1 - across) + self.shift(column + 1, row + 1) * across
        shift = upper * (1 - down) + lower * down
        return x + shift.real, y + shift.imag

    def ring(self, ring: Sequence[Point]) -> list[Point]:
        """Long straight borders are cut up, so that they bend too."""
        points = [ring[0]]
        for a, b in pairwise(ring):
            pieces = int(dist(a, b) / CELL) + 1
            points += [between(a, b, piece / pieces) for piece in range(1, pieces)]
            points.append(b)
        return [self.point(point) for point in points]


def solve(matrix: list[list[float]], wanted: list[complex]) -> list[complex]:
    """Gaussian elimination. It uses up both arguments."""
    size = len(matrix)
    for column in range(size):
        _, best = max((abs(matrix[row][column]), row) for row in range(column, size))
        matrix[column], matrix[best] = matrix[best], matrix[column]
        wanted[column], wanted[best] = wanted[best], wanted[column]
        pivot = matrix[column]
        for row in range(column + 1, size):
            factor = matrix[row][column] / pivot[column]
            matrix[row] = [value - factor * other for value, other in zip(matrix[row], pivot, strict=True)]
            wanted[row] -= factor * wanted[column]
    found = [0j] * size
    for row in reversed(range(size)):
        found[row] = (wanted[row] - sum(map(mul, matrix[row], found))) / matrix[row][row]
    return found
