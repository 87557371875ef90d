"""Private but for `load`. Records: JSON that a person can read and edit. docs/records.md has the format."""

import json
import os
from typing import Literal

from kilowatt.catalogue import rules_of
from kilowatt.core import checks
from kilowatt.core.errors import RecordError
from kilowatt.core.files import read_json, write_atomically
from kilowatt.core.protocol import Json
from kilowatt.core.spelling import fold, quote
from kilowatt.game import (
    Game,
    bots_of,
    checked_name,
    go_on,
    names_of,
    replay,
    rules_for,
    set_seats,
    state_of,
    visible_moves,
)
from kilowatt.starting import is_automatic, set_up

FORMAT = 1
LARGEST_RECORD = 2_000_000


def load(path: str | os.PathLike[str], seed: int | None = None, chance: Literal["auto", "manual"] = "auto") -> Game:
    """Open a record and check every move. Later draws are fresh unless `seed` is given. Raises `RecordError`."""
    try:
        data = read_json(path, "the record", LARGEST_RECORD)
    except ValueError as error:
        raise RecordError(str(error)) from None
    return from_record(data, seed, chance)


def save(game: Game, path: str | os.PathLike[str]) -> None:
    write_atomically(path, dumps(to_record(game)))


def to_record(game: Game) -> Json:
    return _record(game, [str(move) for move in game.moves])


def record_for(game: Game, seat: int | None) -> Json:
    """The record as far as a seat, or a spectator, may know it."""
    return _record(game, visible_moves(game, seat))


def _record(game: Game, moves: list[str]) -> Json:
    holders = zip(names_of(game), bots_of(game), strict=True)
    return {
        "format": FORMAT,
        "game": rules_for(game).name,
        "options": state_of(game).options(),
        "seats": [{"name": name, "bot": bot} if bot else {"name": name} for name, bot in holders],
        "moves": moves,
    }


def dumps(record: Json) -> str:
    """A record as text, with a line for each option, seat and move."""

    def flat(value: object) -> str:
        return json.dumps(value, ensure_ascii=False)

    def block(value: object) -> str:
        if isinstance(value, dict) and value:
            return "{\n" + ",\n".join(f"    {flat(key)}: {flat(item)}" for key, item in value.items()) + "\n  }"
        if isinstance(value, list) and value:
            return "[\n" + ",\n".join(f"    {flat(item)}" for item in value) + "\n  ]"
        return flat(value)

    return "{\n" + ",\n".join(f"  {flat(key)}: {block(value)}" for key, value in record.items()) + "\n}\n"


def from_record(data: object, seed: int | None = None, chance: str = "auto") -> Game:
    """The game in a record's JSON. With the seed that it was played with, it goes on with the same draws."""
    automatic = is_automatic(chance)
    try:
        _check_format(data)
        record = checks.fields(data, "the record", ["format", "game", "moves"], ["options", "seats"])
        options = checks.mapping(record.get("options", {}), "the record's options")
        game = set_up(rules_of(record["game"]), {str(key): value for key, value in options.items()}, seed)
        if "seats" in record:
            _take_seats(game, checks.listed(record["seats"], "the record's seats"))
        replay(game, checks.listed(record["moves"], "the record's moves"))
    except ValueError as error:
        raise RecordError(str(error)) from None
    return go_on(game, automatic)


def _check_format(data: object) -> None:
    """This comes first, since a later format may have keys that this release does not know."""
    stated = [value for key, value in checks.mapping(data, "a record").items() if fold(str(key)) == "format"]
    if not stated:
        raise ValueError('this is not a Kilowatt record: it has no "format"')
    if isinstance(stated[0], int) and stated[0] > FORMAT:
        later = quote(stated[0])
        raise ValueError(f"the record has format {later}, from a later release; this Kilowatt reads format {FORMAT}")
    if stated[0] != FORMAT or isinstance(stated[0], bool):
        raise ValueError(f"the record's format must be {FORMAT}, not {quote(stated[0])}")


def _take_seats(game: Game, listed: list[object]) -> None:
    names = names_of(game)
    if len(listed) != len(names):
        raise ValueError(f"the record has {len(listed)} seats for {len(names)} players")
    seats = [checks.fields(seat, "a seat", optional=["name", "bot"]) for seat in listed]
    bots = [checked_name(seat["bot"]) if "bot" in seat else None for seat in seats]
    set_seats(game, [seat.get("name", name) for seat, name in zip(seats, names, strict=True)], bots)
