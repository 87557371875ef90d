"""Measures the review, for docs/analysis.md. On a compiled install:

python -m benchmarks.reviews blunders
python -m benchmarks.reviews expert
python -m benchmarks.reviews time --old old/bin/python
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
from functools import cache
from itertools import count, islice
from pathlib import Path

import kilowatt
from benchmarks.blunders import KINDS, after
from kilowatt.analysis.decisions import decisions_of
from kilowatt.bots.chances import win_chances
from kilowatt.bots.families import strategy_for
from kilowatt.games.records import to_record

LEAST_CHANCE = 0.2  # a seat that has lost already cannot blunder


def played_on(game, level, **budget):
    bots = [kilowatt.bot(level, seed=seat, **budget) for seat in range(4)]
    while game.to_move is not None:
        game.play(bots[game.to_move].choose(game))
    return game


@cache
def hard_game(seed):
    return played_on(kilowatt.new_game("classic", players=4, seed=seed), "hard")


def planted(kind, first_seed):
    """Whole games with one blunder each, with its seat and the number of moves before it."""
    for seed in count(first_seed):
        whole = hard_game(seed)
        decisions = [each for each in decisions_of(whole) if each.state.view(None)["asked"] == kind.asked]
        for decision in random.Random(seed).sample(decisions, len(decisions)):
            game = kilowatt.new_game("classic", players=4, seed=seed)
            for move in [move for move in whole.moves[: decision.before] if move.kind != "draw"]:
                game.play(move)
            seat, moves = game.to_move, kind.plant(game)
            if moves and win_chances(strategy_for(game), decision.state, 8, seed)[seat] >= LEAST_CHANCE:
                yield played_on(after(game, moves), "hard"), seat, decision.before
                break


def blunders(given):
    totals = [0, 0]
    for name, kind in KINDS.items():
        found = named = 0
        for game, seat, before in islice(planted(kind, given.seed), given.each):
            mistakes = kilowatt.review(game, seat=seat)["mistakes"]
            reasons = [r["code"] for each in mistakes if each["move_number"] == before + 1 for r in each["reasons"]]
            found, named = found + bool(reasons), named + any(code in kind.codes for code in reasons)
        totals = [totals[0] + found, totals[1] + named]
        print(f"{name}: found {found} and named {named} of {given.each}", flush=True)
    print(f"In all: found {totals[0]} and named {totals[1]} of {given.each * len(KINDS)}")


def expert(given):
    for name in ("classic", "future-energy"):
        games = [kilowatt.new_game(name, players=4, seed=given.seed + number) for number in range(given.games)]
        blamed = sum(len(kilowatt.review(played_on(game, "expert", seconds=0.1))["mistakes"]) for game in games)
        print(f"{name}: {blamed} of {sum(len(decisions_of(game)) for game in games)} decisions are blamed", flush=True)


def cpu_of(*command):
    before = sum(os.times()[2:4])
    subprocess.run(command, check=True, capture_output=True)
    return sum(os.times()[2:4]) - before


def time(given):
    """Whole commands by turns, on the same records."""
    with tempfile.TemporaryDirectory() as folder:
        for name in ("classic", "future-energy"):
            old = new = 0.0
            for number in range(given.games):
                path = str(Path(folder, "game.json"))
                record = to_record(played_on(kilowatt.new_game(name, players=4, seed=given.seed + number), "normal"))
                record.pop("revision", None)  # the first release knows no such key
                Path(path).write_text(json.dumps(record), "utf-8")
                old += cpu_of(given.old, "-I", "-m", "kilowatt", "review", path, "--json")
                new += cpu_of(sys.executable, "-m", "kilowatt", "review", path, "--json")
            print(f"{name}: {new / given.games:.1f} s a review, {new / old:.2f} of the other release's", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    measures = {measure.__name__: measure for measure in (blunders, expert, time)}
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--each", type=int, default=20, help="blunders of each kind")
    parser.add_argument("--games", type=int, default=4)
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("--old", metavar="PYTHON", help="one that has another release of Kilowatt, compiled")
    given = parser.parse_args()
    measures[given.measure](given)


if __name__ == "__main__":
    main()
