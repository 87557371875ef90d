"""The loop: play, fit, teach, gate, exploit, and again.

Each generation has a folder, and each step leaves a file there when it is done. So a run that was killed goes on.
"""

import json
import shutil
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from multiprocessing import get_context
from pathlib import Path

from kilowatt import arena
from kilowatt.bots.powergrid.evaluator import FEATURES
from kilowatt.bots.powergrid.style import Style
from kilowatt.bots.powergrid.weights import EVALUATOR_FILE, STYLES, STYLES_FILE
from kilowatt.core.files import write_atomically
from training import games
from training.games import Games
from training.powergrid import styles, tuning
from training.powergrid.play import Field, Kind, full_games, quick_games
from training.powergrid.versions import style_in

WIDTHS = (96, 48, 24)  # of a new network's hidden layers
LOTS = 10  # into which a generation's games of each kind are split
REMEMBERED = 4  # generations whose games are fitted
LAST_EPOCHS = 4  # over the full games alone, which are few and matter most
SEATS = 4  # at the gate


@dataclass(frozen=True)
class Effort:
    """What each generation spends."""

    quick_games: int = 100_000
    full_games: int = 4000
    epochs: int = 2
    teaching_steps: int = 20
    teaching_rounds: int = 600  # for each candidate in a step
    gate_games: int = 400
    exploiting_steps: int = 4
    exploiting_games: int = 4  # for each candidate in a step


@contextmanager
def workers_for(jobs: int, cluster: str | None) -> Iterator[Executor]:
    if cluster is None:
        with ProcessPoolExecutor(jobs, get_context("spawn")) as pool:
            yield pool
    else:
        from distributed import Client

        with Client(cluster, set_as_default=False) as client:  # type: ignore[no-untyped-call]
            yield client.get_executor(pure=False)


class League:
    def __init__(self, folder: Path, effort: Effort, jobs: int = 1, cluster: str | None = None) -> None:
        self.folder = folder.resolve()
        self.effort = effort
        self.jobs = jobs
        self.cluster = cluster

    def run(self, generations: int, afresh: bool = False) -> Path:
        """Returns the best version. Generation 0 is the shipped one, or `afresh` its rules with a new network."""
        with workers_for(self.jobs, self.cluster) as workers:
            first = self._folder_of(0)
            _once(first / STYLES_FILE.name, lambda: STYLES_FILE.read_text("utf-8"))
            weights = partial(self._first_fit, workers) if afresh else partial(EVALUATOR_FILE.read_text, "utf-8")
            _once(first / EVALUATOR_FILE.name, weights)
            field = Field(first)
            for number in range(1, generations + 1):
                field = self._generation(number, field, workers)
        return field.best

    def _generation(self, number: int, field: Field, workers: Executor) -> Field:
        folder, effort = self._folder_of(number), self.effort
        self._play(number, quick_games, effort.quick_games, field, workers)
        self._play(number, full_games, effort.full_games, field, workers)
        _once(folder / EVALUATOR_FILE.name, partial(self._fit, number))
        (pupil := folder / "pupil").mkdir(exist_ok=True)
        shutil.copy(folder / EVALUATOR_FILE.name, pupil)
        shutil.copy(field.best / STYLES_FILE.name, pupil)
        taught = partial(tuning.by_search, pupil, effort.teaching_rounds)
        _once(folder / STYLES_FILE.name, lambda: _tuned(field.best, taught, effort.teaching_steps, number, workers))
        shutil.rmtree(pupil)

        won = json.loads(_once(folder / "gate.json", partial(self._gate, number, field.best)))["win_rate"]
        passes = won > 1 / SEATS
        print(f"Generation {number} wins {won:.1%} against three of the best, and {'passes' if passes else 'fails'}.")
        best, past = (folder, (*field.past, field.best)) if passes else (field.best, field.past)

        start, exploiter = (best, *field.exploiters)[-1], folder / "exploiter"
        exploits = partial(tuning.against, best, effort.exploiting_games)
        _once(exploiter / STYLES_FILE.name, lambda: _tuned(start, exploits, effort.exploiting_steps, number, workers))
        return Field(best, past, (*field.exploiters, exploiter))

    def _folder_of(self, number: int) -> Path:
        return self.folder / f"generation-{number}"

    def _play(
        self, number: int, play: Callable[[Field, int, str], list[Games]], count: int, field: Field, workers: Executor
    ) -> None:
        paths = [self._folder_of(number) / f"{play.__name__}-{lot}.npz" for lot in range(LOTS)]
        missing = [path for path in paths if not path.exists()]
        seeds = [f"{number} {path.name}" for path in missing]
        for path, lot in zip(missing, workers.map(partial(play, field, -(-count // LOTS)), seeds), strict=True):
            games.save(lot, path)

    def _lots(self, number: int, pattern: str) -> list[Games]:
        """Generation 0 has games only in a league that began afresh."""
        folders = [self._folder_of(each) for each in range(max(0, number - REMEMBERED + 1), number + 1)]
        return [lot for folder in folders for path in sorted(folder.glob(pattern)) for lot in games.load(path)]

    def _first_fit(self, workers: Executor) -> str:
        """Nobody looks ahead yet, so it is for players who go by the rules of thumb."""
        from training import fitting

        self._play(0, quick_games, 3 * self.effort.quick_games, Field(self._folder_of(0)), workers)
        lots = [lot._replace(kinds=lot.kinds - Kind.TUNED) for lot in self._lots(0, "quick_*.npz")]
        return fitting.as_text(fitting.fit(fitting.untrained(FEATURES, WIDTHS), lots, 2 * self.effort.epochs, 0.004))

    def _fit(self, number: int) -> str:
        from training import fitting  # here, so that the workers need no PyTorch

        quick, full = self._lots(number, "quick_*.npz"), self._lots(number, "full_*.npz")
        start = json.loads((self._folder_of(number - 1) / EVALUATOR_FILE.name).read_bytes())
        broad = fitting.fit(start, quick + full, self.effort.epochs, 0.002, number)
        return fitting.as_text(fitting.fit(broad, full, LAST_EPOCHS, 0.0005, number))

    def _gate(self, number: int, best: Path) -> str:
        new, old = (
            f"training.powergrid.versions:Version(folder={str(each)!r})" for each in (self._folder_of(number), best)
        )
        tournament = arena.Tournament("classic", [new, *[old] * (SEATS - 1)], self.effort.gate_games, number)
        report = arena.run(tournament, self.jobs, cluster=self.cluster)
        return json.dumps(report.summary()["bots"][report.tournament.seats[0]])


def _once(path: Path, make: Callable[[], str]) -> str:
    if not path.exists():
        print(f"Making {path}", flush=True)
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, make())
    return path.read_text("utf-8")


def _tuned(start: Path, fitness: tuning.Fitness, steps: int, seed: int, workers: Executor) -> str:
    style: Style = tuning.tune(style_in(start), fitness, steps, seed, workers) if steps else style_in(start)
    return styles.as_text(STYLES | {"hard": style})
