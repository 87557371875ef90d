"""The arena on two workers against one, and its memory from 1,000 to 10,000 games.

It runs the command as a user would, start-up and `--out` included, and times it by the clock. So it needs two idle
cores, and an installed wheel: an editable install is not compiled. The ratio is the median of several rounds.
"""

import argparse
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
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


def two_apart(seats: str, games: int) -> float:
    """The games a second of two unrelated one-worker arenas at once: the most that this machine's two cores give."""
    with ThreadPoolExecutor(2) as threads:
        return sum(run.games_a_second for run in threads.map(lambda _: arena(seats, games, 1), range(2)))


def spread(ratios: list[float]) -> str:
    return f"{median(ratios):.2f} times as fast as one worker ({min(ratios):.2f} to {max(ratios):.2f})"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seats", default="normal,easy,easy,easy")
    parser.add_argument("--games", type=int, default=10_000, help="of the longest run")
    parser.add_argument("--rounds", type=int, default=9)
    given = parser.parse_args()
    size = given.games // 5  # for each worker, so that start-up weighs the same in all runs
    rounds = [
        (arena(given.seats, size, 1), arena(given.seats, 2 * size, 2), two_apart(given.seats, size))
        for _ in range(given.rounds)
    ]
    short, long = arena(given.seats, given.games // 10, 2), arena(given.seats, given.games, 2)
    print(f"Two workers are {spread([two.games_a_second / one.games_a_second for one, two, _ in rounds])}.")
    print(f"Two unrelated arenas are {spread([apart / one.games_a_second for one, _, apart in rounds])}.")
    same = all(long.results.startswith(one.results) for one, _, _ in rounds)
    print(f"The games that both played are {'identical' if same else 'DIFFERENT'}.")
    growth = f"{long.arena_mb / short.arena_mb:.2f} times the memory in the arena"
    print(f"Ten times the games take {growth}, and {long.worker_mb / short.worker_mb:.2f} times in a worker.")
