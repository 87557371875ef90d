"""All thinking, kept out of the event loop: bots' turns, hints and reviews."""

import asyncio
import logging
import os
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

from kilowatt.bots import LEVELS, Bot
from kilowatt.core.protocol import Json
from kilowatt.games.game import Game
from kilowatt.server.host_bots import HostBots
from kilowatt.server.live import threads, worker
from kilowatt.server.live.host_runner import HostRunner
from kilowatt.server.live.pool import Pool, Priority
from kilowatt.server.live.warming import is_warming_up
from kilowatt.server.refusals import Refused
from kilowatt.server.tables import tokens
from kilowatt.server.tables.table import STAND_IN, Table

_SEARCHER = "expert"
_REVIEWS_KEPT = 64
_TURN_PATIENCE = 120  # seconds
_REVIEW_PATIENCE = 1800

Keep = Callable[[Json], Awaitable[None]]

log = logging.getLogger("kilowatt")


class Turn(NamedTuple):
    moves: list[str]
    replaced: bool = False  # the stand-in chose them, for a bot of the host's


class BotRunner:
    """Each kind of thought has a pool, so that no quick one waits for a slow one. The slow ones yield the CPU."""

    def __init__(self, most_analyses: int, host_bots: HostBots | None = None) -> None:
        self._hosted = HostRunner(host_bots or HostBots())
        spare_cores = max(1, _cores() - 1)
        searchers = min(max(spare_cores, 2), 8)
        self._rules_of_thumb = Pool(min(spare_cores, 4), Priority.AT_ONCE)
        self._hinting = Pool(searchers, Priority.AT_ONCE, most_analyses)
        self._search = Pool(searchers, Priority.SOON)
        self._search_among_bots = Pool(searchers, Priority.WHEN_IDLE)
        self._long_games = Pool(1, Priority.SOON)
        self._long_hints = Pool(1, Priority.SOON, most_analyses)
        self._reviewing = Pool(1, Priority.WHEN_IDLE)
        self._most_analyses = most_analyses
        self._reviews: OrderedDict[tuple[str, int, bool], asyncio.Task[Json]] = OrderedDict()

    async def turn(self, table: Table, bot: str, memories: dict[int, Bot]) -> Turn:
        """The next moves of the bot to move."""
        seat = table.game.to_move
        assert seat is not None
        if bot in LEVELS:
            return Turn(await self._turn_of_level(table, bot, memories))
        if moves := await self._hosted.turn((table.id, seat), bot, await _sample(table), _seed(table, "bot")):
            return Turn(moves)
        return Turn(await self._turn_of_level(table, STAND_IN, memories), replaced=True)

    async def _turn_of_level(self, table: Table, level: str, memories: dict[int, Bot]) -> list[str]:
        """If it fails, `normal` makes the moves; and if that fails, the game goes on."""
        seat = table.game.to_move
        assert seat is not None
        sample, seed = await _sample(table), _seed(table, "bot")
        for name in dict.fromkeys([level, STAND_IN]):
            pool, bot = self._pool_for(table, name), memories.pop(seat, name)
            try:
                moves, bot = await pool.run(table.id, _TURN_PATIENCE, worker.take_turn, sample, bot, seed)
            except Exception as error:
                log.error(
                    "the %s bot in seat %d of table %s failed, and is replaced for this move: %r",
                    name,
                    seat,
                    table.id,
                    error,
                )
            else:
                if name == _SEARCHER:
                    memories[seat] = bot
                return moves
        return [str(table.game.legal_moves()[-1])]

    def _pool_for(self, table: Table, level: str) -> Pool:
        if _is_long(table):
            return self._long_games
        if level != _SEARCHER:
            return self._rules_of_thumb
        return self._search if table.state.people() else self._search_among_bots

    async def hint(self, table: Table, moves: Sequence[str] = ()) -> Json:
        """A hint for the seat to move, which goes on from its draft of `moves`."""
        pool = self._long_hints if _is_long(table) else self._hinting
        return await pool.run(table.id, _TURN_PATIENCE, worker.hint, await _sample(table), moves)

    def review(self, table: Table, keep: Keep | None = None) -> Json | None:
        """The review of a finished game if it is ready. Asking starts the work, whose result is given to `keep`."""
        key = (table.id, table.state.version, is_warming_up())  # the compiled engine looks harder
        if key not in self._reviews:
            if sum(not task.done() for task in self._reviews.values()) >= self._most_analyses:
                raise Refused("busy")
            work = self._reviewed(table.id, table.game.sample(None), None if is_warming_up() else keep)
            self._reviews[key] = asyncio.create_task(work)
            if len(self._reviews) > _REVIEWS_KEPT + self._most_analyses:
                self._reviews.popitem(last=False)[1].cancel()
        task = self._reviews[key]
        if task.done() and task.exception():
            del self._reviews[key]
        return task.result() if task.done() else None

    async def _reviewed(self, table_id: str, game: Game, keep: Keep | None) -> Json:
        found = await self._reviewing.run(table_id, _REVIEW_PATIENCE, worker.review, game)
        if keep:
            await keep(found)
        return found

    def jobs(self) -> dict[str, int]:
        """How many run or wait, by the kind of work."""
        return {
            "quick": self._rules_of_thumb.jobs,
            "expert": self._search.jobs,
            "expert_among_bots": self._search_among_bots.jobs,
            "long_game": self._long_games.jobs,
            "host_bot": self._hosted.jobs,
            "hint": self._hinting.jobs + self._long_hints.jobs,
            "review": self._reviewing.jobs,
        }

    def close(self) -> None:
        self._hosted.close()
        for task in self._reviews.values():
            task.cancel()
        turns = (self._rules_of_thumb, self._search, self._search_among_bots, self._long_games)
        for pool in (*turns, self._hinting, self._long_hints, self._reviewing):
            pool.close(wait=True)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _is_long(table: Table) -> bool:
    """A worker replays the game that it is sent, so at such a table no thought is quick."""
    return table.length > threads.LONG_GAME


async def _sample(table: Table) -> Game:
    """Where there are secrets, this replays the game."""
    return await threads.run(lambda: sample_for_the_mover(table), table.length)


def sample_for_the_mover(table: Table) -> Game:
    return table.game.sample(table.game.to_move, _seed(table, "sample"))


def _seed(table: Table, purpose: str) -> int:
    """The same for the same position of a table, so an undo re-rolls no bot's whim either."""
    return int(tokens.derived(table.state.seed, f"{purpose} {table.length}"), 36)
