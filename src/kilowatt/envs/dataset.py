"""Private. Turns a folder of records into a Parquet file with a row for each decision."""

import json
import os
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path

from kilowatt.bots.contract import share
from kilowatt.core.errors import RecordError
from kilowatt.core.extras import needs
from kilowatt.core.files import replacing
from kilowatt.core.spelling import printable, quote
from kilowatt.envs.encoding import Encoding, encoding_for
from kilowatt.envs.episode import Episode
from kilowatt.envs.layout import ENCODING_VERSION
from kilowatt.games.game import Game, is_correction, state_of
from kilowatt.games.history import position
from kilowatt.games.records import load
from kilowatt.games.seats import bots_of, names_of
from kilowatt.seating.names import bot_name

with needs("rl"):
    import pyarrow as pa
    import pyarrow.parquet as pq

FORMAT = 1
_SETTINGS = ("tournament.json", "ladder.json")  # what lies beside the records of an arena or a ladder
_GROUP = 4_000_000  # the numbers in one row group's observations, and so in memory at a time
_FACTS = {
    "action": pa.int16(),
    "outcome": pa.float32(),
    "place": pa.int8(),
    "seat": pa.int8(),
    "player": pa.string(),
    "record": pa.string(),
    "move": pa.int32(),
}
_MOST_NAMED = 12


@dataclass
class Tally:
    """What became of the records."""

    rows: int = 0
    games: int = 0
    left_out: Counter[str] = field(default_factory=Counter)  # by kind
    firsts: dict[str, str] = field(default_factory=dict)  # the first of each kind

    def leave_out(self, kind: str, which: str) -> None:
        self.left_out[kind] += 1
        self.firsts.setdefault(kind, which)

    def notes(self) -> list[str]:
        return [
            f"left out {count:,} {kind.format(s='s' * (count > 1))}, {'first ' * (count > 1)}{self.firsts[kind]}"
            for kind, count in self.left_out.items()
        ]


@dataclass
class _Source:
    """A finished game, and the seats to take rows from, with their players."""

    name: str
    game: Game
    encoding: Encoding
    players: dict[int, str]


def write_dataset(
    folder: Path, out: Path, players: Sequence[str], like: Path | None, progress: Callable[[int, int], None]
) -> Tally:
    """Write the rows of some players, or of all. Raises ValueError, and leaves `out` alone, if there are none."""
    if not folder.is_dir():
        raise ValueError(f"{folder} is a file, not a folder" if folder.exists() else f"there is no folder {folder}")
    if out.suffix.lower() != ".parquet":
        raise ValueError(f"--out must name a .parquet file, not {out}")
    if not out.parent.is_dir():
        raise ValueError(f"there is no folder {out.parent} to write {out.name} in")
    tally = Tally()
    with replacing(out) as file:
        sources = _of_one_shape(_of_players(_finished(folder, tally, progress), players, tally), like, tally)
        first = next(sources, None)
        if first is None:
            raise ValueError(f"{folder} gives no rows: {'; '.join(tally.notes()) or 'it has no .json files'}")
        batch = _Batch(first.encoding)
        with pq.ParquetWriter(file, batch.schema, compression="zstd", write_statistics=False) as writer:
            for table in batch.tables(chain([first], sources), tally):
                writer.write_table(table)
    return tally


def _files(folder: Path) -> Iterator[Path]:
    def refuse(error: OSError) -> None:
        raise ValueError(f"cannot read the folder {error.filename}: {error.strerror}")

    for here, folders, files in os.walk(folder, onerror=refuse):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for name in sorted(files):
            if name.lower().endswith(".json") and not name.startswith(".") and name not in _SETTINGS:
                yield Path(here, name)


def _finished(folder: Path, tally: Tally, progress: Callable[[int, int], None]) -> Iterator[_Source]:
    total = sum(1 for _ in _files(folder))
    for done, path in enumerate(_files(folder)):
        progress(done, total)
        name = printable(path.relative_to(folder).as_posix())
        try:
            game = load(path, seed=0, chance="manual")
        except RecordError as error:
            tally.leave_out("unreadable file{s}", f"{name}: {error}")
            continue
        if game.to_move is not None:
            tally.leave_out("unfinished or forfeited game{s}", name)
            continue
        holders = [bot or person for bot, person in zip(bots_of(game), names_of(game), strict=True)]
        yield _Source(name, game, encoding_for(game, "moves"), dict(enumerate(holders)))


def _of_players(sources: Iterator[_Source], typed: Sequence[str], tally: Tally) -> Iterator[_Source]:
    if not typed:
        yield from sources
        return
    spellings = {name: {name.strip().casefold(), _as_a_seat(name).casefold()} for name in typed}
    wanted = set().union(*spellings.values())
    found: set[str] = set()
    others: dict[str, None] = {}
    for source in sources:
        if len(others) <= _MOST_NAMED:
            others |= dict.fromkeys(source.players.values())
        source.players = {seat: name for seat, name in source.players.items() if name.casefold() in wanted}
        found |= {name.casefold() for name in source.players.values()}
        if source.players:
            yield source
        else:
            tally.leave_out("game{s} of other players", source.name)
    if others and (absent := [name for name in typed if not spellings[name] & found]):
        there = ", ".join([*others][:_MOST_NAMED]) + ", ..." * (len(others) > _MOST_NAMED)
        raise ValueError(f"no finished game has a player {quote(absent[0])}; there are {there}")


def _as_a_seat(typed: str) -> str:
    try:
        return bot_name(typed)
    except ValueError:  # a person's name
        return typed


def _of_one_shape(sources: Iterator[_Source], like: Path | None, tally: Tally) -> Iterator[_Source]:
    model, shape = (str(like), encoding_for(load(like), "moves")) if like else ("", None)
    for source in sources:
        if shape is None:
            model, shape = source.name, source.encoding
        if not (difference := shape.difference(source.encoding)):
            yield source
        elif like:
            tally.leave_out("game{s} of another shape", f"{source.name}: {difference}")
        else:
            raise ValueError(
                f"{source.name} cannot share a file with {model}: {difference}. "
                "--like RECORD keeps only the games of one record's shape"
            )


class _Batch:
    """The rows of one row group, as they are gathered."""

    def __init__(self, encoding: Encoding) -> None:
        self._encoding = encoding
        self._room = _GROUP // encoding.layout.size
        board = encoding.shape["board"]
        told = {
            "format": FORMAT,
            "encoding_version": ENCODING_VERSION,
            **encoding.shape,
            "board": board["id"] if isinstance(board, dict) else board,
            "actions": encoding.moves,
            "blocks": {name: shape for name, (_, shape, _) in encoding.layout.blocks.items()},
        }
        arrays = {
            "observation": pa.list_(pa.float32(), encoding.layout.size),
            "mask": pa.list_(pa.int8(), encoding.size),
        }
        self.schema = pa.schema(
            arrays | _FACTS, {key: text if isinstance(text, str) else json.dumps(text) for key, text in told.items()}
        )
        self._empty()

    def _empty(self) -> None:
        self._cells = bytearray()
        self._marks = bytearray(self._room * self._encoding.size)
        self._facts: list[tuple[object, ...]] = []

    def tables(self, sources: Iterator[_Source], tally: Tally) -> Iterator[pa.Table]:
        for source in sources:
            tally.games += 1
            end, episode = state_of(source.game), Episode(self._encoding, position(source.game, 0))
            results = {seat: (share(end, seat), end.places()[seat]) for seat in source.players}
            for number, move in enumerate(source.game.moves):
                if is_correction(move):
                    tally.leave_out("correction{s} and all that followed", f"move {number + 1} of {source.name}")
                    break
                if (seat := state_of(episode.game).to_move) in results:
                    action = episode.action_of(move)
                    if action is None:
                        tally.leave_out("bid{s} too high to have an action", f"move {number + 1} of {source.name}")
                    else:
                        self._cells += episode.cells(seat)
                        episode.mark(self._marks, len(self._facts), seat)
                        self._facts.append((action, *results[seat], seat, source.players[seat], source.name, number))
                        tally.rows += 1
                        if len(self._facts) == self._room:
                            yield self._table()
                episode.make(move)
        if self._facts:
            yield self._table()

    def _table(self) -> pa.Table:
        arrays, count = self._encoding.arrays, len(self._facts)
        observations = arrays.observations(self._cells)
        masks = arrays.mask(self._marks).reshape(self._room, -1)[:count]
        columns = [pa.FixedSizeListArray.from_arrays(rows.ravel(), rows.shape[1]) for rows in (observations, masks)]
        columns += [list(column) for column in zip(*self._facts, strict=True)]
        self._empty()
        return pa.table(columns, schema=self.schema)
