"""The arena on two workers against one, and its memory from 1,000 to 10,000 games.

It runs the command as a user would, start-up and `--out` included, and times it by the clock. So it needs two idle
cores, and an installed wheel: an editable install is not compiled. The ratio is the median of several pairs of runs.
"""

import argparse
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from statistics import median
from typing import NamedTuple

import psutil


class Run(NamedTuple):
    games_a_second: float
    arena_mb: float  # the peak resident memory of the command's own process
    worker_mb: float  # and of its largest worker
    results: bytes


def arena(seats: str, games: int, jobs: int) -> Run:
    with tempfile.TemporaryDirectory() as out:
        flags = ["--seats", seats, "--games", str(games), "--jobs", str(jobs), "--seed", "1", "--out", out]
        began = time.perf_counter()
        command = psutil.Popen([sys.executable, "-m", "kilowatt", "arena", *flags], stdout=subprocess.DEVNULL)
        own = worker = 0
        while command.poll() is None:
            with suppress(psutil.NoSuchProcess):
                own = max(own, command.memory_info().rss)
                worker = max([worker, *(child.memory_info().rss for child in command.children())])
            with suppress(psutil.TimeoutExpired):
                command.wait(0.5)
        seconds = time.perf_counter() - began
        if command.returncode:
            sys.exit("the arena failed")
        run = Run(games / seconds, own / 1e6, worker / 1e6, Path(out, "results.csv").read_bytes())
    memory = f"arena {run.arena_mb:.1f} MB" + (f", largest worker {run.worker_mb:.1f} MB" if worker else "")
    print(f"{games:6,} games, --jobs {jobs}: {seconds:5.1f} s, {games / seconds:5.0f} games a second, {memory}")
    return run


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seats", default="normal,easy,easy,easy")
    parser.add_argument("--games", type=int, default=10_000, help="of the longest run")
    parser.add_argument("--pairs", type=int, default=9)
    given = parser.parse_args()
    # The runs of a pair are about as long by the clock, so start-up weighs the same in both.
    size = given.games // 5
    pairs = [(arena(given.seats, size, 1), arena(given.seats, 2 * size, 2)) for _ in range(given.pairs)]
    short, long = arena(given.seats, given.games // 10, 2), arena(given.seats, given.games, 2)
    ratios = [two.games_a_second / one.games_a_second for one, two in pairs]
    print(f"Two workers are {median(ratios):.2f} times as fast as one ({min(ratios):.2f} to {max(ratios):.2f}).")
    same = all(long.results.startswith(run.results) for pair in pairs for run in pair)
    print(f"The games that both played are {'identical' if same else 'DIFFERENT'}.")
    growth = f"{long.arena_mb / short.arena_mb:.2f} times the memory in the arena"
    print(f"Ten times the games take {growth}, and {long.worker_mb / short.worker_mb:.2f} times in a worker.")
