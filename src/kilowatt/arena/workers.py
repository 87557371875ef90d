"""Handing games to this process, local processes or a Dask cluster, all behind `concurrent.futures`."""

import logging
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager, redirect_stdout
from multiprocessing.connection import Connection
from typing import Any, NamedTuple

from kilowatt.arena.match import Row, play_game
from kilowatt.arena.tournament import Tournament
from kilowatt.core.checks import whole
from kilowatt.core.spelling import quote
from kilowatt.records import dumps, to_record

Outcome = tuple[list[Row], str]  # a game's rows and, if wanted, its record

MOST_JOBS = 1024
_BATCH_SECONDS = 0.2  # long enough to hide the cost of a message, short enough for the progress bar
_LARGEST_BATCH = 16
_BATCHES_AHEAD = 4  # for each worker. This bounds the memory, since results are taken in order
_TRIES_ALONE = 5
_CONNECT_SECONDS = 10

# A Dask worker has threads. They would gain nothing, and would share the global generators and experts' seconds.
_ONE_AT_A_TIME = threading.Lock()


class Batch(NamedTuple):
    outcomes: list[Outcome]
    seconds: float


def play_batch(tournament: Tournament, numbers: range, records: bool) -> Batch:
    """What a worker does. What a bot prints goes to standard error, away from the results."""
    outcomes = []
    with _ONE_AT_A_TIME, redirect_stdout(sys.stderr):
        start = time.perf_counter()
        for number in numbers:
            rows, game = play_game(tournament, number)
            wanted = records or any(row["forfeit"] for row in rows)
            outcomes.append((rows, dumps(to_record(game)) if wanted else ""))
        return Batch(outcomes, time.perf_counter() - start)


class Crew:
    """This process as the only worker, where a debugger or a profiler can follow a bot."""

    losses: tuple[type[BaseException], ...] = ()  # what a batch raises when its worker has died

    def submit(self, tournament: Tournament, numbers: range, records: bool) -> Future[Batch]:
        future: Future[Batch] = Future()
        future.set_result(play_batch(tournament, numbers, records))
        return future

    def room(self) -> int:
        """How many batches to keep under way."""
        return 1

    def recover(self) -> None:
        """Get ready to work again after a loss."""

    def close(self) -> None:
        """Stop all work at once."""


class _Processes(Crew):
    losses = (BrokenExecutor,)

    def __init__(self, jobs: int) -> None:
        self._jobs = jobs
        self._start()

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._their_end, self._lifeline = context.Pipe(duplex=False)
        self._pool = ProcessPoolExecutor(self._jobs, context, _follow, (self._their_end,))

    def submit(self, tournament: Tournament, numbers: range, records: bool) -> Future[Batch]:
        with _interrupts_held():  # a worker started here inherits that, so Ctrl-C reaches only this process
            return self._pool.submit(play_batch, tournament, numbers, records)

    def room(self) -> int:
        return self._jobs * _BATCHES_AHEAD

    def recover(self) -> None:
        self.close()
        self._start()

    def close(self) -> None:
        self._lifeline.close()
        self._pool.shutdown()
        self._their_end.close()


def _follow(lifeline: Connection) -> None:
    """Make a worker end as soon as the arena lets go of the line, or is killed."""

    def wait() -> None:
        try:
            lifeline.poll(None)
        finally:
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait, daemon=True).start()


@contextmanager
def _interrupts_held() -> Iterator[None]:
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


class _Cluster(Crew):
    def __init__(self, address: str) -> None:
        try:
            import distributed
        except ImportError as error:
            raise ImportError("a cluster needs Dask: pip install 'kilowatt[cluster]'") from error
        logging.getLogger("distributed").setLevel(logging.CRITICAL)  # it logs tracebacks of what it also raises
        self.losses = (distributed.KilledWorker, CancelledError)
        self._address = address
        connect: Any = distributed.Client
        try:
            self._client = connect(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError, RuntimeError) as error:
            raise ConnectionError(f"no Dask scheduler answers at {quote(address)}: {error}") from error
        self._pool: Executor = self._client.get_executor(pure=False)
        self._workers, self._counted = 0, -float("inf")
        if not self._client.nthreads():
            print(f"Waiting for a worker to join: dask worker {self._client.scheduler.address}", file=sys.stderr)

    def submit(self, tournament: Tournament, numbers: range, records: bool) -> Future[Batch]:
        self.recover()
        return self._pool.submit(play_batch, tournament, numbers, records)

    def room(self) -> int:
        self.recover()
        if time.monotonic() - self._counted > 5:  # workers may come and go
            self._workers, self._counted = len(self._client.nthreads()), time.monotonic()
        return max(self._workers, 1) * _BATCHES_AHEAD

    def recover(self) -> None:
        if self._client.status != "running":
            raise ConnectionError(f"lost the Dask scheduler at {quote(self._address)}")

    def close(self) -> None:
        self._client.close()


def crew(jobs: int, cluster: str | None) -> Crew:
    if cluster is not None:
        return _Cluster(cluster)
    return Crew() if whole(jobs, "the number of jobs", 1, MOST_JOBS) == 1 else _Processes(jobs)


def play_all(workers: Crew, tournament: Tournament, first: int, records: bool) -> Iterator[Outcome]:
    """The outcomes of the games from `first` on, in their order. Games lost with a worker are played again."""
    under_way: deque[Future[Batch]] = deque()
    done = sent = first
    size = 1
    losses = 0  # since the last game that was finished
    while done < tournament.games:
        try:
            # After a loss the next game goes alone, to learn whether it is the game that kills its worker.
            while sent < tournament.games and len(under_way) < (1 if losses else workers.room()):
                numbers = range(sent, min(sent + size, tournament.games))
                under_way.append(workers.submit(tournament, numbers, records))
                sent = numbers.stop
            batch = under_way.popleft().result()
        except workers.losses as error:
            losses += 1
            if losses > _TRIES_ALONE:
                raise ChildProcessError(f"game {done} killed its worker {_TRIES_ALONE} times in a row") from error
            workers.recover()
            under_way.clear()
            sent, size = done, 1
            continue
        losses = 0
        done += len(batch.outcomes)
        size = max(1, min(_LARGEST_BATCH, int(_BATCH_SECONDS * len(batch.outcomes) / max(batch.seconds, 1e-6))))
        yield from batch.outcomes
