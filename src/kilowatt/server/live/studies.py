"""Workers for what a visitor asks away from any table: on the analysis board, at a real table or in the map editor."""

from collections.abc import Callable
from typing import TypeVar

from kilowatt.core.errors import IllegalMove
from kilowatt.core.faults import described
from kilowatt.server.live.pool import Pool, Priority
from kilowatt.server.refusals import Refused

T = TypeVar("T")

_PATIENCE = 120  # seconds


class Studies:
    """Both pools yield the CPU to games and hints. The `party` is the visitor's address."""

    def __init__(self, most: int) -> None:
        self._quick = Pool(2, Priority.SOON, 2 * most)
        self._slow = Pool(2, Priority.WHEN_IDLE, most)

    async def quickly(self, party: str, job: Callable[..., T], *arguments: object) -> T:
        """For work of about a second at most."""
        return await _run(self._quick, party, job, arguments)

    async def slowly(self, party: str, job: Callable[..., T], *arguments: object) -> T:
        return await _run(self._slow, party, job, arguments)

    def close(self) -> None:
        for pool in (self._quick, self._slow):
            pool.close(wait=True)


async def _run(pool: Pool, party: str, job: Callable[..., T], arguments: tuple[object, ...]) -> T:
    try:
        return await pool.run(party, _PATIENCE, job, *arguments)
    except IllegalMove:
        raise
    except ValueError as error:
        raise Refused("bad_request", **described(error)) from None
