"""`Game`: history, undo and automatic chance. It knows no rule of any game. The functions beside it are private."""

# mypyc: compile

import os
from collections.abc import Callable
from typing import Any, Final, Generic, SupportsIndex, cast, final

from mypy_extensions import i64

from kilowatt.core import checks
from kilowatt.core.chance import Lot, key_of
from kilowatt.core.errors import refuse
from kilowatt.core.files import write_atomically
from kilowatt.core.moves import Move
from kilowatt.core.protocol import CHANCE, CORRECTION, EVERYONE, OVER, Json, State, by_weight
from kilowatt.core.rules import Rules
from kilowatt.core.spelling import quote
from kilowatt.core.texts import REFUSALS
from kilowatt.games import breaks, record_format
from kilowatt.games.catalogue import COLOURS, GAMES
from kilowatt.games.draws import Draw, drawn_from, is_masked, masked, not_drawn_later
from kilowatt.games.view_type import View_co

_LONGEST_MOVE: Final = 200
_CORRECTING: Final = CORRECTION + " "
_CHECKPOINT_EVERY: Final = 32
_DEFAULT_NAMES: Final = [colour.title() for colour in COLOURS]


@final
class Game(Generic[View_co]):
    """A game in play. Get one from `kilowatt.new_game` or `kilowatt.load`.

    Annotated as `Game[kilowatt.views.PowerGridView]`, it tells an editor the keys of its view.
    """

    def __init__(self, rules: Rules, origin: State, lot: Lot, like: "Game | None" = None) -> None:
        self._rules = rules
        self._origin = origin
        self._lot = lot
        # All but `_state` and `_moves` are replaced, never changed in place, so that copies can share them.
        self._state: State = origin.copy() if like is None else like._state.copy()
        self._moves: list[Move] = [] if like is None else like._moves.copy()
        self._automatic: bool = False if like is None else like._automatic
        self._names: list[str] = _DEFAULT_NAMES[: origin.seats] if like is None else like._names
        self._bots: list[str | None] = [None for _ in self._names] if like is None else like._bots
        self._colours: tuple[str, ...] = COLOURS[: origin.seats] if like is None else like._colours
        self._last_draw: Draw | None = None if like is None else like._last_draw
        self._undone: dict[str, Move] = {} if like is None else like._undone  # draws to come again, by "pile:n"
        self._checkpoint: State = origin if like is None else like._checkpoint  # spares `undo` a whole replay
        self._checkpoint_at: i64 = 0 if like is None else like._checkpoint_at

    @property
    def to_move(self) -> int | None:
        """A seat from 0; `kilowatt.CHANCE` when a draw is due (manual chance only); None once the game is over."""
        seat = self._state.to_move
        return None if seat == OVER else int(seat)

    @property
    def moves(self) -> list[Move]:
        """Every move so far, chance moves included."""
        return self._moves.copy()

    def legal_moves(self) -> list[Move]:
        """The moves that `play` accepts now, in a stable order."""
        state = self._state
        if state.to_move >= 0:
            return state.legal_moves()
        return [move for move, _ in self.chance_outcomes()]

    def chance_outcomes(self) -> list[tuple[Move, float]]:
        """Each possible draw with its probability when chance is to move; otherwise empty."""
        if self._state.to_move != CHANCE:
            return []
        draws = self._state.draws()
        total = sum([weight for _, weight in draws])
        return [(move, weight / total) for move, weight in draws]

    def play(self, move: object) -> None:
        """Make a move, given as a `Move` or as its notation. Raises `IllegalMove` and changes nothing if it is none."""
        make(self, legal(self._state, move))

    def undo(self) -> None:
        """Take back the last player's move and any draws after it. The same draws will come again."""
        length: i64 = len(self._moves) - 1
        draw = self._last_draw
        while draw is not None and draw.index == length:
            draw = draw.before
            length -= 1
        if length < 0:
            raise refuse(REFUSALS, "nothing_to_undo")
        self._rewind(length)

    def copy(self) -> "Game[View_co]":
        """An independent game with the same future draws."""
        return Game(self._rules, self._origin, self._lot, self)

    def sample(self, seat: SupportsIndex | None, seed: SupportsIndex | None = None) -> "Game[View_co]":
        """A copy in which all that `seat` cannot know is drawn afresh: the future, and others' secrets in the past."""
        reader = self._reader(seat)
        other = Game(self._rules, self._origin, Lot(key_of(seed, "sample")), self)
        hidden = hidden_from(self, reader)
        if hidden:
            first = min(hidden)
            other._rewind(first)
            other._undone = {}
            replay(other, [masked(move) if i in hidden else move for i, move in enumerate(self._moves)][first:])
        other._undone = {}
        return other

    def view(self, seat: SupportsIndex | None = None) -> View_co:
        """What `seat` may know, as plain JSON data. None is a spectator."""
        view: Any = self._state.view(self._reader(seat))
        for player, name in zip(view["players"], self._names):  # noqa: B905 (compiled to a plain loop)
            player["name"] = name
        return cast(View_co, view)

    def components(self) -> Any:
        """The board, cards and tables in play, as plain JSON data."""
        return self._state.components()

    def position(self) -> Json:
        """The present moment as a `start` for `new_game`, in plain JSON data. Like a record, it holds every secret."""
        earlier = self.copy()
        while (table := earlier._state.as_start()) is None and earlier._moves:
            earlier._rewind(len(earlier._moves) - 1)
        options = self._origin.options()
        table = table or options.get("start") or {}
        since = [move._text for move in self._moves[len(earlier._moves) :]]
        return {
            "game": self._rules.name,
            "revision": self._origin.revision(),
            "options": {key: value for key, value in options.items() if key != "start" and key not in table},
            "names": self._names.copy(),
            **table,
            **({"moves": since} if since else {}),
        }

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the game's record. A failure leaves any old file as it was."""
        write_atomically(path, record_format.dumps(self._record([move._text for move in self._moves])))

    def __copy__(self) -> "Game[View_co]":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "Game[View_co]":
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        seats = (self._names, self._bots)
        luck = (self._lot.key, self._automatic, self._undone)
        moves = [move._text for move in self._moves]
        later = (self._origin.revision(), self._colours)
        return _unpickle, (self._rules.name, self._origin.options(), moves, seats, luck, *later)

    def __repr__(self) -> str:
        state = self._state
        return f"<Game {self._rules.name}, {state.seats} players, round {state.round}, {state.phase_name()}>"

    def __str__(self) -> str:
        return _as_text(self)

    def _repr_svg_(self) -> str:
        return self._rules.svg(self.components(), self.view(), self._colours)

    def _record(self, moves: list[str]) -> Json:
        seats = record_format.seats(self._names, self._bots, self._colours)
        return record_format.record(self._rules.name, self._origin.revision(), self._origin.options(), seats, moves)

    def _reader(self, seat: object) -> int | None:
        return None if seat is None else checks.whole(seat, "seat", 0, self._state.seats - 1)

    def _make(self, move: Move) -> None:
        if self._state.to_move == CHANCE:
            self._last_draw = Draw(move, len(self._moves), self._state, self._last_draw)
        self._state.apply(move)
        self._moves.append(move)

    def _deal(self) -> None:
        state = self._state
        while state.to_move == CHANCE:
            self._make(self._pick(state.draws()) if self._undone else state.draw_by(self._next_number()))

    def _next_number(self) -> i64:
        pile = self._state.pile()
        return self._lot.number(pile, drawn_from(pile, self._last_draw))

    def _pick(self, draws: list[tuple[Move, int]]) -> Move:
        """The draw that was undone here, if it is among these; else one by lot."""
        pile = self._state.pile()
        again = self._undone.get(f"{pile}:{drawn_from(pile, self._last_draw)}")
        for move, _ in draws:
            if move == again:
                return move
        return by_weight(draws, self._next_number())

    def _rewind(self, length: i64) -> None:
        draw = self._last_draw
        while draw is not None and draw.index >= length:
            self._undone = {**self._undone, f"{draw.pile}:{draw.n}": draw.move}
            draw = draw.before
        self._last_draw = draw
        if self._checkpoint_at > length:
            self._checkpoint, self._checkpoint_at = self._origin, 0
        if length - self._checkpoint_at > 2 * _CHECKPOINT_EVERY:
            self._checkpoint = self._state_after(length - _CHECKPOINT_EVERY)
            self._checkpoint_at = length - _CHECKPOINT_EVERY
        self._state = self._state_after(length)
        self._moves = self._moves[:length]

    def _state_after(self, length: i64) -> State:
        state = self._checkpoint.copy()
        for index in range(self._checkpoint_at, length):
            state.apply(self._moves[index])
            if index % breaks.EVERY == 0:
                breaks.take()
        return state


def legal(state: State, move: object) -> Move:
    """The state's own object for a move or its notation, if it is legal. Raises IllegalMove."""
    if isinstance(move, Move) and state.allows(move):
        return move
    if state.to_move == OVER:
        raise refuse(REFUSALS, "game_over")
    text = str(move) if isinstance(move, Move | str) else ""
    if not text.strip() or len(text) > _LONGEST_MOVE:
        raise refuse(REFUSALS, "no_move", text=quote(move))
    meant = state.read(text)
    if not state.allows(meant):
        raise state.refusal(meant)
    return meant


def make(game: Game, move: Move) -> None:
    """Play one of the state's own legal moves, and any automatic draws that follow."""
    game._make(move)
    if game._state.to_move == CHANCE and game._automatic:
        game._deal()


def replay(game: Game, moves: list[Any]) -> None:
    """Play a history, draws and corrections included.

    A secret draw written `co2 ?` is made afresh. It stops at an illegal move.
    """
    for index, move in enumerate(moves):
        if index % breaks.EVERY == 0:
            breaks.take()
        state = game._state
        if state.to_move == CHANCE and state.audience() != EVERYONE and is_masked(move, state):
            game._make(game._pick(not_drawn_later(state, moves[index + 1 :])))
        elif is_correction(move):
            game._make(state.correction(str(move)))
        else:
            game._make(legal(state, move))


def is_correction(move: object) -> bool:
    if isinstance(move, Move):
        return move.kind == CORRECTION
    return isinstance(move, str) and move[:4].lower() == _CORRECTING and len(move) <= _LONGEST_MOVE


def hidden_from(game: Game, seat: int | None) -> set[int]:
    """The indexes of the moves that a reader may not know."""
    hidden: set[int] = set()
    draw = None if game._state.to_move == OVER else game._last_draw
    while draw is not None:
        if draw.audience != EVERYONE and (seat is None or draw.audience != seat):
            hidden.add(draw.index)
        draw = draw.before
    return hidden


def _unpickle(
    name: str, options: Json, moves: list[Any], seats: Any, luck: Any, revision: int = 1, colours: Any = None
) -> Game:
    """The first release pickled no revision and no colours."""
    lot = Lot(luck[0])
    game = Game(GAMES[name], GAMES[name].new_state(options, lot, revision), lot)
    replay(game, moves)
    game._names, game._bots = seats
    game._colours = colours or game._colours
    game._automatic, game._undone = luck[1:]
    return game


def go_on(game: Game, automatic: bool) -> Game:
    """Say who makes the draws from now on, and make any that are due."""
    game._automatic = automatic
    if automatic:
        game._deal()
    return game


def state_of(game: Game) -> State:
    """The live state, to read or copy."""
    return game._state


def rules_for(game: Game) -> Rules:
    return game._rules


_as_text: Callable[[Game], str] = repr


def write_with(writer: Callable[[Game], str]) -> None:
    """Say what `str(game)` calls. The display lies above this package, so it cannot be imported here."""
    global _as_text
    _as_text = writer
