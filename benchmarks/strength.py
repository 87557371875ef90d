"""Reruns the ladders of docs/bots.md in the arena. On a compiled install:

    python -m benchmarks.strength rules strangers
    python -m benchmarks.strength old --old old/bin/python --jobs 4

Each line is the first bot's share of the wins against the second in all other seats, which rotate through each deal.
"""

import argparse
import re
import shlex
from pathlib import Path
from typing import NamedTuple

from kilowatt.arena import Tournament, run
from training.strangers import KEPT_OUT, STRANGERS


class Match(NamedTuple):
    one: str
    others: str
    games: int
    game: str = "classic"
    players: int = 4
    first_game: bool = False


def expert(seconds: float) -> str:
    return f"expert(seconds={seconds})"


def stranger(kind: type) -> str:
    return f"training.strangers:{kind.__name__}"


TUNED = "training.powergrid.versions:Tuned"
OLD = "program({python} -I examples/other_release.py "
LATER_GAMES = ("deluxe", "recharged", "future-energy")
LADDERS = {
    "rules": [
        Match("easy", "random", 200),
        Match("normal", "easy", 1000),
        Match("normal", "normal", 200),
        Match(TUNED, "normal", 1000),
        Match("hard", "normal", 400),
        Match("hard", TUNED, 400),
        Match("hard", "hard", 400),
        Match("normal", "easy", 1000, "future-energy"),
    ],
    "everywhere": [
        *[Match("hard", "normal", 200, game) for game in LATER_GAMES],
        *[Match("hard", "normal", 120, players=players) for players in (2, 3, 5, 6)],
        Match("hard", "normal", 120, "recharged", players=2),
        Match("hard", "normal", 400, first_game=True),
    ],
    "strangers": [
        *[Match(stranger(kind), "normal", 400) for kind in STRANGERS],
        *[Match("hard", stranger(kind), 400) for kind in STRANGERS],
    ],
    "expert": [Match(expert(0.2), stranger(KEPT_OUT), 200)],
    "time": [Match(expert(seconds), "hard", 200) for seconds in (0.005, 0.05, 0.2, 1, 5)],
    "old": [Match("hard", f"{OLD}hard)", 400, game) for game in ("classic", "future-energy")],
    "old-expert": [Match(expert(0.2), f"{OLD}expert --seconds 0.2)", 200)],
}


def play(match: Match, arguments: argparse.Namespace) -> str:
    others = match.others.format(python=shlex.quote(arguments.old or ""))
    options = {"first_game": True} if match.first_game else {}
    seats = (match.one, *[others] * (match.players - 1))
    name = f"{match.game}{' first game' * match.first_game}: {match.one} against {match.players - 1} {others}"
    folder = arguments.out and arguments.out / re.sub(r"\W+", "-", name)
    tournament = Tournament(match.game, seats, arguments.games or match.games, arguments.seed, options)
    summary = run(tournament, arguments.jobs, folder).summary()
    bot = summary["bots"][match.one]
    low, high = bot["interval"]
    return (
        f"{name}, {summary['games']} games: {bot['win_rate']:.1%} ({low:.1%} to {high:.1%}); "
        f"{summary['mean_rounds']:.2f} rounds; the winner scores {summary['winner_means']['score']:.2f}; "
        f"{summary['forfeits']} forfeits"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("ladders", nargs="+", choices=list(LADDERS))
    parser.add_argument("--old", metavar="PYTHON", help="one that has another release of Kilowatt, compiled")
    parser.add_argument("--games", type=int, help="for every match, in place of its own number")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--out", type=Path, help="a folder for the games, from which an interrupted run goes on")
    arguments = parser.parse_args()
    if not arguments.old and any(ladder.startswith("old") for ladder in arguments.ladders):
        parser.error("the ladders against another release need --old")
    for ladder in arguments.ladders:
        for match in LADDERS[ladder]:
            print(play(match, arguments), flush=True)


if __name__ == "__main__":
    main()
