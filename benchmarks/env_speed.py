"""PettingZoo steps a second, side by side with those of Catanatron's Gym environment.

Both make random legal choices, build an observation and the legal actions at every step, and are timed in CPU time,
in turns. The rival pins an old Gymnasium, so it gets an environment of its own:

    python -m venv /tmp/rival && /tmp/rival/bin/pip install catanatron==3.2.1 catanatron-gym==4.0.0
    python benchmarks/env_speed.py --rival /tmp/rival/bin/python

Run it on an installed wheel. An editable install is not compiled.
"""

import argparse
import random
import statistics
import subprocess
import sys
from time import process_time

GAMES = ["classic", "deluxe", "recharged", "future-energy"]


def kilowatt_steps(game: str, seconds: float) -> float:
    from kilowatt.envs.pettingzoo import env

    table, luck = env(game, players=4), random.Random(0)
    table.reset(seed=0)
    steps, began = 0, process_time()
    while process_time() - began < seconds:
        for _ in table.agent_iter():
            seen, _, over, _, _ = table.last()
            if over:
                break
            table.step(luck.choice(seen["action_mask"].nonzero()[0]))
            steps += 1
        table.reset()
    return steps / (process_time() - began)


def catanatron_steps(seconds: float) -> float:
    """In its default set-up: two players, where a step also plays the random opponent's turn if that comes next."""
    import gymnasium

    table = gymnasium.make("catanatron_gym:catanatron-v1").unwrapped
    random.seed(0)
    _, info = table.reset(seed=0)
    steps, began = 0, process_time()
    while process_time() - began < seconds:
        over = truncated = False
        while not (over or truncated):
            _, _, over, truncated, info = table.step(random.choice(info["valid_actions"]))
            steps += 1
        _, info = table.reset()
    return steps / (process_time() - began)


def compare(rival: str, seconds: float, rounds: int) -> None:
    from kilowatt.bots.speed import COMPILED

    rates: dict[str, list[float]] = {name: [] for name in ["catanatron", *GAMES]}
    for _ in range(rounds):
        run = subprocess.run(
            [rival, __file__, "--seconds", str(seconds), "--as-rival"], stdout=subprocess.PIPE, check=False
        )
        if run.returncode:
            sys.exit(f"{rival} cannot run Catanatron's environment; see --help")
        rates["catanatron"].append(float(run.stdout))
        for game in GAMES:
            rates[game].append(kilowatt_steps(game, seconds))
    print(f"Medians of {rounds} rounds; the engine is {'compiled' if COMPILED else 'NOT compiled'}.")
    for name, measured in rates.items():
        ratios = [ours / theirs for ours, theirs in zip(measured, rates["catanatron"], strict=True)]
        print(f"{name:14} {statistics.median(measured):8,.0f} steps a second  {statistics.median(ratios):5.1f} times")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rival", default=sys.executable, help="a Python that has catanatron-gym")
    parser.add_argument("--seconds", type=float, default=1.0, help="for each measurement")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--as-rival", action="store_true", help=argparse.SUPPRESS)
    given = parser.parse_args()
    if given.as_rival:
        print(catanatron_steps(given.seconds))
    else:
        compare(given.rival, given.seconds, given.rounds)
