"""What a player learns about a board by looking at it: where the regions begin, and which links are busy."""

# mypyc: compile

from typing import Final, final

from mypy_extensions import i64

from kilowatt.futureenergy.board import Board, Exit


@final
class Approach:
    """The sets of sites in a region, within one link of it, and within two."""

    def __init__(self, board: Board, sites: i64) -> None:
        self.inside: Final = sites
        self.next_door: Final = _widened(board, sites)
        self.two_away: Final = _widened(board, self.next_door)


@final
class Geography:
    def __init__(self, board: Board) -> None:
        self.approaches: Final = [Approach(board, region.sites) for region in board.regions]
        crossings = _crossings(board)
        self.traffic: Final = [each * len(crossings) / sum(crossings) for each in crossings]  # by link, 1 on average


def _widened(board: Board, sites: i64) -> i64:
    wider = sites
    for link in board.links:
        if link.ends & sites:
            wider |= link.ends
    return wider


def _crossings(board: Board) -> list[int]:
    """For each link, how many pairs of sites have it on their shortest route."""
    crossings = [0] * len(board.links)
    for origin in board.sites:
        routes: dict[int, list[Exit]] = {origin.index: []}
        queue = [origin]
        for site in queue:  # it grows meanwhile
            for way in site.exits:
                if way.to not in routes:
                    routes[way.to] = [*routes[site.index], way]
                    queue.append(board.sites[way.to])
        for route in routes.values():
            for way in route:
                crossings[way.link] += 1
    return crossings


_KNOWN: Final[dict[Board, Geography]] = {}


def geography_of(board: Board) -> Geography:
    if board not in _KNOWN:
        _KNOWN[board] = Geography(board)
    return _KNOWN[board]
