"""Trains Power Grid's `hard` in a league. On a compiled install with the `training` extra:

    python -m training.powergrid build/league --generations 4 --jobs 2

Run it again to go on after a kill, or with more generations. See docs/training.md.
"""

import argparse
import shutil
from dataclasses import fields
from pathlib import Path

from kilowatt.bots.powergrid.weights import EVALUATOR_FILE, STYLES_FILE
from training.powergrid.league import Effort, League

SOURCE = Path(__file__).parents[2] / "src/kilowatt/bots/powergrid"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--generations", type=int, default=4)
    parser.add_argument("--afresh", action="store_true", help="begin with a new network, as after a change of features")
    parser.add_argument("--ship", action="store_true", help="copy the best version into the checkout's source")
    parser.add_argument("--jobs", type=int, default=1, help="local processes")
    parser.add_argument("--cluster", help="a Dask scheduler's address")
    for field in fields(Effort):
        parser.add_argument(f"--{field.name.replace('_', '-')}", type=int, default=field.default, metavar="N")
    given = parser.parse_args()
    effort = Effort(**{field.name: getattr(given, field.name) for field in fields(Effort)})
    best = League(given.folder, effort, given.jobs, given.cluster).run(given.generations, given.afresh)
    print(f"The best version is {best}.")
    for name in (STYLES_FILE.name, EVALUATOR_FILE.name) if given.ship else ():
        shutil.copy(best / name, SOURCE)


if __name__ == "__main__":
    main()
