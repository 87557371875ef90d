"""Private. Which games can be played on a board of one's own."""

from kilowatt.core.faults import Fault, faults_of
from kilowatt.core.protocol import Json
from kilowatt.games.catalogue import GAMES
from kilowatt.games.starting import new_game


def seat_counts(board: Json) -> tuple[dict[str, list[int]], list[tuple[Fault, list[str]]]]:
    """By game, the numbers of players that can play on it; and each reason why some cannot, with its games."""
    seats: dict[str, list[int]] = {name: [] for name, rules in GAMES.items() if rules.offer()["own_boards"]}
    refused: dict[str, tuple[Fault, list[str]]] = {}
    for name, counts in seats.items():
        for players in GAMES[name].offer()["players"]:
            try:
                new_game(name, players, board=board, seed=0)
                counts.append(players)
            except ValueError as error:
                for found in faults_of(error):
                    games = refused.setdefault(found.detail, (found, []))[1]
                    games += [] if name in games else [name]
    return seats, [*refused.values()]
