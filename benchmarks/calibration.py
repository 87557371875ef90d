"""Checks the review's win chances against what happened in arena games. On a compiled install:

    python -m benchmarks.calibration --games 500

It works out a few points of each game's graph as the review does, and sorts every seat's chance into tenths.
"""

import argparse
import random
from statistics import fmean

from kilowatt.analysis.decisions import decisions_of, spread
from kilowatt.analysis.review import PLAYOUTS, POINTS
from kilowatt.analysis.skill import Skills
from kilowatt.arena import Tournament
from kilowatt.arena.match import play_game, rows_of
from kilowatt.games.records import from_record, to_record
from kilowatt.seating.names import split_seats


def forecasts(game, wins: list[float], points: int, luck: random.Random):
    """Pairs of a seat's chance and its share of the win."""
    decisions = decisions_of(game)
    skills = Skills(game, decisions, luck.getrandbits(32))
    for point in luck.sample(spread(decisions, POINTS - 1), points):
        yield from zip(skills.chances(point.state, point.before, PLAYOUTS, luck.getrandbits(32)), wins, strict=True)


def print_tenths(title: str, pairs: list[tuple[float, float]]) -> None:
    print(f"{title}\n    tenth  chances  forecast  happened")
    gaps = []
    for tenth in range(10):
        if within := [pair for pair in pairs if min(9, int(10 * pair[0])) == tenth]:
            forecast, happened = (100 * fmean(column) for column in zip(*within, strict=True))
            gaps.append(abs(forecast - happened))
            print(f"{10 * tenth:2} to {10 * tenth + 10:3} {len(within):8} {forecast:9.1f} {happened:9.1f}")
    print(f"The largest gap is {max(gaps):.1f} points.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game", nargs="?", default="classic")
    parser.add_argument("--seats", default="hard,hard,hard,hard")
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--points", type=int, default=4, help="of each game's graph")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    tournament = Tournament(arguments.game, split_seats(arguments.seats), arguments.games, arguments.seed).checked()
    named, unnamed = [], []
    luck, winners = random.Random(arguments.seed), []
    for deal in range(tournament.games):
        number = deal * len(tournament.seats)
        game, forfeit = play_game(tournament, number)
        rows = rows_of(tournament, number, game, forfeit)
        winners.append(min(rows, key=lambda row: row["place"]))
        wins = [row["win"] for row in rows]
        named += forecasts(game, wins, arguments.points, luck)
        unnamed += forecasts(from_record(to_record(game) | {"seats": [{}] * len(wins)}), wins, arguments.points, luck)
    rounds, score = (fmean(row[key] for row in winners) for key in ("rounds", "score"))
    print(f"{len(winners)} games took {rounds:.2f} rounds, and the winner scored {score:.2f}, on average.")
    print_tenths("The record names the bots", named)
    print_tenths("It does not", unnamed)


if __name__ == "__main__":
    main()
