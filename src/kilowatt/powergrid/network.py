"""The cities in play and the cheapest paths between them (5.3). A city is its index in `names`."""

# mypyc: compile

from typing import Any, Final, final

from mypy_extensions import i64

_FAR: Final = 1_000_000


@final
class Network:
    def __init__(self, names: list[str], links: list[list[Any]]) -> None:
        size = len(names)
        self.names: Final = names
        self.size: Final[i64] = size
        self.index: Final = {name: city for city, name in enumerate(names)}
        self.neighbours: Final[list[list[int]]] = [[] for _ in names]
        self.distance: Final[list[list[int]]] = [[_FAR] * size for _ in names]
        self._next: Final[list[list[int]]] = [list(range(size)) for _ in names]  # the first step from one to another
        for city in range(size):
            self.distance[city][city] = 0
        for link in links:
            if link[0] in self.index and link[1] in self.index:
                self._join(self.index[link[0]], self.index[link[1]], link[2])
                self._join(self.index[link[1]], self.index[link[0]], link[2])
        self._shorten()
        self.nearest: Final = [_by_distance(row, city) for city, row in enumerate(self.distance)]

    def _join(self, one: int, other: int, cost: int) -> None:
        self.neighbours[one].append(other)
        self.distance[one][other] = cost

    def _shorten(self) -> None:
        """Floyd and Warshall's algorithm."""
        for via in range(self.size):
            onward = self.distance[via]
            for start in range(self.size):
                row = self.distance[start]
                steps = self._next[start]
                first_leg = row[via]
                for end in range(self.size):
                    if first_leg + onward[end] < row[end]:
                        row[end] = first_leg + onward[end]
                        steps[end] = steps[via]

    def route(self, starts: list[int], end: int) -> list[str]:
        """The cities along a cheapest path from any of `starts` to `end`, both ends included."""
        city = starts[0] if starts else end
        for start in starts:
            if self.distance[start][end] < self.distance[city][end]:
                city = start
        path = [self.names[city]]
        while city != end:
            city = self._next[city][end]
            if city in starts:
                path.clear()
            path.append(self.names[city])
        return path


def _by_distance(distance: list[int], city: int) -> bytes:
    """The other cities, the nearest first."""
    return bytes(sorted([other for other in range(len(distance)) if other != city], key=distance.__getitem__))
