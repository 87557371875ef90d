"""Power Grid and Future Energy: exact, fast engines with bots and a table in the browser.

The names in `__all__`, the types in `kilowatt.views` and the adapters in `kilowatt.envs` are public.
Every other module is private.
"""

from typing import Any as _Any

from kilowatt.bots.tools import Bot, Plan, plans, playout
from kilowatt.core.errors import IllegalMove, RecordError
from kilowatt.core.moves import Move
from kilowatt.core.protocol import CHANCE
from kilowatt.games.game import Game
from kilowatt.games.game import write_with as _write_with
from kilowatt.games.records import load
from kilowatt.games.starting import new_game

__all__ = [
    "CHANCE",
    "Bot",
    "Game",
    "IllegalMove",
    "Move",
    "Plan",
    "RecordError",
    "analyse",
    "bot",
    "load",
    "new_game",
    "plans",
    "playout",
    "review",
]


def bot(name: str, seed: int | None = None, *, playouts: int | None = None, seconds: float | None = None) -> Bot:
    """A `random`, `easy`, `normal`, `medium`, `hard` or `expert` bot.

    `playouts` or `seconds` is `expert`'s budget a decision.
    `name` may be any seat, such as `expert(seconds=0.1)`, `thrifty:Thrifty(greed=2)` or `program(node bot.js)`.
    The last two run code, so never pass a stranger's text.
    """
    from kilowatt.seating.entrants import named_bot

    return named_bot(name, seed, playouts, seconds)


def analyse(
    game: Game, *, seconds: float | None = None, playouts: int | None = None, seed: int | None = None
) -> list[dict[str, _Any]]:
    """The plans of the seat to move, the best first, judged from what that seat may know. It thinks for half a second.

    Each has its `moves`, a `limit` for the bids that follow, a `text`, the `chance` of winning with its `margin`, and
    `reasons`: what sets the first plan apart from it.
    """
    from kilowatt.analysis.hints import analyse

    return analyse(game, seconds=seconds, playouts=playouts, seed=seed)


def review(
    game: Game, *, seat: int | None = None, playouts: int | None = None, seed: int | None = None
) -> dict[str, _Any]:
    """Everybody's `chances` through a game, its `swings`, the `mistakes` and `best` decisions, and the `spending`.

    With a `seat`, only its decisions are judged, and `last_round` says whether it could still have won.
    """
    from kilowatt.analysis.review import review

    return review(game, seat=seat, playouts=playouts, seed=seed)


def _table_as_text(game: Game) -> str:
    from kilowatt.display import plain_table  # slow to import

    return plain_table(game, None)


_write_with(_table_as_text)
