"""Private. From a caller's options to a game that has begun."""

import os
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, Literal

from kilowatt.core import checks
from kilowatt.core.chance import Lot, key_of
from kilowatt.core.faults import at, fault
from kilowatt.core.files import held_object, read_json
from kilowatt.core.rules import RANDOM_BOARD, Rules
from kilowatt.core.spelling import Names, quote
from kilowatt.core.texts import FAULTS
from kilowatt.games.catalogue import rules_of
from kilowatt.games.game import Game, go_on, replay
from kilowatt.games.seats import set_seats

LARGEST_BOARD_FILE = 200_000

_KEYWORDS = (
    "players, board, regions, order, names, seed, chance, first_game, hidden_money, house_rules, modules, fair_start,"
    " start"
)
_AROUND_A_TABLE = {"game", "revision", "options", "names", "moves"}  # the keys of `start` that no engine reads
_CHANCE = Names(["auto", "manual"])


def new_game(
    game: str = "classic",
    players: int | None = None,
    *,
    board: str | os.PathLike[str] | Mapping[str, Any] | None = None,
    regions: Sequence[str] | None = None,
    order: Sequence[int] | None = None,
    names: Sequence[str] | None = None,
    seed: int | None = None,
    chance: Literal["auto", "manual"] = "auto",
    first_game: bool = False,
    hidden_money: bool = False,
    house_rules: Mapping[str, Any] | None = None,
    modules: Iterable[int] | None = None,
    fair_start: bool = False,
    start: Mapping[str, Any] | None = None,
    **unknown: object,
) -> Game:
    """Set up `classic`, `deluxe`, `recharged` or `future-energy`. A bad option raises ValueError.

    Args:
        players: the number of seats; 4 by default.
        board: a board's id, the path of a board file, or its JSON. "random" makes a map from the seed.
        regions: the regions in play; by default a random connected choice.
        order: the first turn order, as seats; by lot by default.
        names: the players' names by seat; their colours by default.
        seed: fixes every random choice, on every platform.
        chance: with "manual" the caller plays the draws, as at a real table.
        first_game, hidden_money: Power Grid's options.
        house_rules: changes to Power Grid's figures and plants, such as {"end_at": 12}.
        modules: Future Energy's modules, any of 1, 2 and 3.
        fair_start: in Future Energy, our own rule that gives the later seats a little more money.
        start: a position to start from, such as `game.position()`.
    """
    if unknown:
        raise ValueError(f"unknown option {quote(next(iter(unknown)))}; choose from {_KEYWORDS}")
    rules = rules_of(game)
    given: dict[str, object] = {
        "players": players,
        "board": _board_or_file(rules, board),
        "regions": regions,
        "order": order,
        "first_game": first_game,
        "hidden_money": hidden_money,
        "house_rules": house_rules,
        "modules": modules,
        "fair_start": fair_start,
        "start": start,
    }
    started = set_up(rules, stated(given), seed)
    if names is not None:
        set_seats(started, names, None)
    return go_on(started, is_automatic(chance))


def checked_game(game: object, taker: str) -> Game:
    """For a public function, which may be handed a view or a record by mistake."""
    if not isinstance(game, Game):
        raise ValueError(f"{taker} takes a game from kilowatt.new_game or load, not {quote(game)}")
    return game


def stated(options: Mapping[str, object]) -> dict[str, object]:
    """The options less those at `new_game`'s defaults, which may belong to another game."""
    return {key.lower(): value for key, value in options.items() if value is not None and not _is_default(key, value)}


def _is_default(key: str, value: object) -> bool:
    if value is False:
        return key.lower() in ("first_game", "hidden_money", "fair_start")
    return key.lower() in ("modules", "house_rules") and isinstance(value, list | tuple | set | dict) and not value


def set_up(rules: Rules, options: Mapping[str, object], seed: object, revision: int | None = None) -> Game:
    """A game before its first move, with manual chance. A new one follows the latest revision of the rules."""
    lot, start = Lot(key_of(seed, "game")), options.get("start")
    if isinstance(start, Mapping) and not _AROUND_A_TABLE.isdisjoint(start):
        return _from_position(rules, options, start, lot, revision)
    return Game(rules, rules.new_state(options, lot, revision or rules.revision), lot)


def _from_position(
    rules: Rules, options: Mapping[str, object], start: Mapping[str, object], lot: Lot, revision: int | None
) -> Game:
    """From what `Game.position` gave. Its own options hold wherever the caller gave none."""
    with at("start"):
        if (named := rules_of(start.get("game", rules.name))) is not rules:
            raise fault(FAULTS, "start_of_other_game", game=named.name, other=rules.name)
        own = stated({str(key): value for key, value in checks.mapping(start.get("options", {}), "options").items()})
        revision = revision or checks.whole(start.get("revision", rules.revision), "revision", 1, rules.revision)
        moves = checks.listed(start.get("moves", []), "the moves in start")
    if options.get("board") == RANDOM_BOARD and "board" in own:  # it has been made already
        options = {**options, "board": own["board"]}
    table = {key: value for key, value in start.items() if key not in _AROUND_A_TABLE}
    game = Game(rules, rules.new_state(stated({**own, **options, "start": table or None}), lot, revision), lot)
    with at("start"):
        set_seats(game, start.get("names"), None)
        replay(game, moves)
    return game


def redealt(game: Game, seed: int) -> Game:
    """A copy with the same past, secrets included, that makes its own draws from a new seed."""
    other = game.copy()
    other._lot, other._undone = Lot(key_of(seed, "game")), {}
    return go_on(other, automatic=True)


def is_automatic(chance: object) -> bool:
    return _CHANCE.require(chance, "chance") == "auto"


@cache
def _boards_of(rules: Rules) -> tuple[Names, bool]:
    """A game's built-in boards, and whether it takes others."""
    offer = rules.offer()
    return Names([*(entry["id"] for entry in offer["boards"]), RANDOM_BOARD]), offer["own_boards"]


def _board_or_file(rules: Rules, board: object) -> object:
    """Read a board that was given by its path. Only `new_game` does this: records and requests never name files."""
    if board is None or not isinstance(board, str | os.PathLike):
        return board
    built_in, own_boards = _boards_of(rules)
    text = str(board)
    plain = isinstance(board, str) and Path(text).name == text and not text.lower().endswith(".json")
    if not own_boards or (plain and (built_in.find(text) or not os.path.isfile(text))):  # noqa: PTH113 (never raises)
        return text
    return held_object(read_json(board, "the board file", LARGEST_BOARD_FILE), "the board file")
