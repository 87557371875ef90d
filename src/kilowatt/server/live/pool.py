"""A pool of worker processes that replaces itself when a worker dies or hangs."""

import asyncio
import multiprocessing
import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

from kilowatt.server.live import worker

T = TypeVar("T")


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """A worker spawned meanwhile stays so. Else a Ctrl-C during its imports would print a traceback."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


class Pool:
    """Workers start when they are first needed."""

    def __init__(self, size: int, niceness: int) -> None:
        self._size = size
        self._niceness = niceness
        self._places = asyncio.Semaphore(size)  # jobs queue here, so that `patience` times only their own work
        self._executor: ProcessPoolExecutor | None = None

    async def run(self, patience: float, job: Callable[..., T], *arguments: object) -> T:
        """The job's result. After `patience` seconds its worker is ended, and this raises TimeoutError."""
        async with self._places:
            try:
                return await self._attempt(patience, job, arguments)
            except BrokenExecutor:  # perhaps through another job's fault, or while idle
                return await self._attempt(patience, job, arguments)

    async def _attempt(self, patience: float, job: Callable[..., T], arguments: tuple[object, ...]) -> T:
        if self._executor is None:
            spawn = multiprocessing.get_context("spawn")
            self._executor = ProcessPoolExecutor(self._size, spawn, worker.begin, (self._niceness,))
        executor = self._executor
        try:
            with _deaf_to_ctrl_c():
                result = executor.submit(job, *arguments)
            async with asyncio.timeout(patience):
                return await asyncio.wrap_future(result)
        except (BrokenExecutor, TimeoutError):
            if self._executor is executor:
                self.close()
            raise

    def close(self, wait: bool = False) -> None:
        """End the workers, even in mid-thought."""
        executor, self._executor = self._executor, None
        if executor is not None:
            for process in [*executor._processes.values()]:  # `kill_workers` from Python 3.14
                process.kill()
            executor.shutdown(wait=wait)
