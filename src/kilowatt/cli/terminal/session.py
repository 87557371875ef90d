"""The loop of a game in the terminal: bots move, the log scrolls, and people type moves or commands."""

import os
import re
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from kilowatt.analysis.hints import hint
from kilowatt.cli.log import log_lines
from kilowatt.cli.output import say, show
from kilowatt.cli.terminal import cardboard, coach_for, draws
from kilowatt.cli.terminal.saving import Saver
from kilowatt.core.chance import key_of
from kilowatt.core.errors import IllegalMove
from kilowatt.core.protocol import CHANCE
from kilowatt.core.spelling import Names, printable, quote, tidy
from kilowatt.display import display_for
from kilowatt.display.cells import Sight, joined, labelled, text
from kilowatt.games.game import Game, go_on, legal, replay, rules_for, state_of
from kilowatt.games.history import movers, position
from kilowatt.games.log import Log, in_words
from kilowatt.games.seats import bots_of, names_of
from kilowatt.powergrid.house_rules import in_words as house_rules_in_words
from kilowatt.powergrid.sales import Sale
from kilowatt.seating.entrants import Entrant, consult, dismiss, enter
from kilowatt.seating.forfeits import Forfeit

_COMMANDS = [
    ("table", "show the table again"),
    ("board", "list every place with its links and pieces, and the board's own rules"),
    ("moves", "list all your choices"),
    ("hint", "ask the expert"),
    ("undo", "take back the last line that you played, and all that followed"),
    ("save FILE", "save to that file from now on; the game is saved after every move anyway"),
    ("quit", "stop for now"),
]
_WORTH = ["Plant {plant} is not worth its price.", "Plant {plant} is worth up to {price}."]
_SHORT = {"?": "help", "h": "help", "q": "quit", "exit": "quit", "u": "undo", "map": "board", "show": "table"}


class _Quit(Exception):
    pass


class Session:
    def __init__(
        self, game: Game, automatic: bool, seed: int | None, budget: Mapping[str, Any], path: Path | None
    ) -> None:
        self._game = game
        self._automatic = automatic
        self._seed = seed
        self._budget = budget
        self._people = [seat for seat, bot in enumerate(bots_of(game)) if bot is None]
        self._bots = self._seat_bots()
        self._coach = coach_for(game)
        self._display = display_for(game)
        self._saver = Saver(game, path)
        self._log = Log(game)
        self._told = 0 if path is None else len(game.moves)
        self._shown: object = None  # the turn for which the table was last shown
        self._warned: object = None
        self._is_real = not automatic and rules_for(game).family == "powergrid"  # whether it takes the shorthand
        self._sale: Sale | None = None  # one that has been entered, and waits for bots to bid
        typed = {*self._people, *([] if automatic else [CHANCE])}
        self._lines = [index for index, mover in enumerate(movers(game)) if mover in typed]  # where undo goes back to

    def _seat_bots(self) -> dict[int, Entrant]:
        names = {seat: name for seat, name in enumerate(bots_of(self._game)) if name}
        home = str(Path.cwd())
        return {seat: enter(name, self._luck(f"bot {seat}"), self._budget, home) for seat, name in names.items()}

    def _luck(self, purpose: str) -> int:
        return int.from_bytes(key_of(self._seed, f"play {purpose} {len(self._game.moves)}")[:4], "big")

    def run(self) -> None:
        """Play until the end or `quit`. However it stops, the game is saved and the last line says where."""
        if sys.stdin is not None and sys.stdin.isatty():
            with suppress(ImportError):
                import readline  # noqa: F401 (it gives `input` editing and a history)
        try:
            self._greet()
            while self._game.to_move is not None:
                self._take_turn()
            self._tell()
            sight = Sight(self._game, None)
            show([*self._display.overview(sight), *self._display.standings(sight)])
        except _Quit:
            pass
        except KeyboardInterrupt:
            raise KeyboardInterrupt(f"interrupted; {self._leave()}") from None
        except EOFError:
            raise EOFError(f"the input ended; {self._leave()}") from None
        except Forfeit as failure:
            bot = bots_of(self._game)[failure.seat]
            raise ValueError(f"the bot {bot} {failure.reason}; {self._leave()}") from failure
        finally:
            self._saver.keep(self._game)
            for seated in self._bots.values():
                dismiss(seated)
        farewell = self._leave()
        say(farewell[0].upper() + farewell[1:])

    def _leave(self) -> str:
        self._saver.keep(self._game)
        say()
        return self._saver.whereabouts(self._game, self._automatic)

    def _greet(self) -> None:
        sight = Sight(self._game, None)
        seats = [sight.name(seat) + text(f" ({bot or 'you'})") for seat, bot in enumerate(bots_of(self._game))]
        say(text(f"{sight.title}: ") + joined(seats))
        components = self._game.components()
        if changes := house_rules_in_words(components.get("house_rules", {})):
            say(f"House rules: {'; '.join(changes)}.")
        if "fair_start" in components:
            say("Fair start, our own rule: the later seats begin a little richer.")
        say("Type help for the moves and commands.")

    def _take_turn(self) -> None:
        seat = self._game.to_move
        assert seat is not None
        self._tell()
        if seat in self._bots:
            consult(self._bots[seat], self._game, seat, self._luck("sample"))
            return
        if self._goes_on_with_sale():
            return
        self._saver.keep(self._game)
        sight = Sight(self._game, None if seat == CHANCE else seat)
        turn = (seat, sight.view["round"], self._coach.turn(sight))
        if seat != CHANCE and turn != self._shown:
            self._shown = turn
            show(self._display.overview(sight))
        show(self._advice(sight, everything=False))
        while not self._obey(sight, self._ask(sight)):
            pass

    def _goes_on_with_sale(self) -> bool:
        sale, self._sale = self._sale, None
        try:
            move = sale and sale.next_move(state_of(self._game))
        except IllegalMove as error:
            say(_named(error, self._game), "red")
            return False
        if move:
            self._sale = sale
            self._game.play(move)
        return bool(move)

    def _enter(self, typed: str) -> bool:
        """Whether the line was the shorthand of a real table. If so, it has been carried out."""
        names, trial = names_of(self._game), self._game.copy()
        if correction := cardboard.correction_in(typed, names):
            replay(trial, [correction])
        elif sale := cardboard.sale_in(typed, names):
            sale.check(state_of(trial))
            while trial.to_move in self._people and (move := sale.next_move(state_of(trial))):
                trial.play(move)
            self._sale = sale
        else:
            return False
        self._lines.append(len(self._game.moves))
        self._game, self._shown = trial, None if correction else self._shown
        return True

    def _tell(self) -> None:
        """Print what has happened since the last time. People who share the screen share no secrets."""
        self._log.catch_up(self._game)
        reader = self._people[0] if len(self._people) == 1 else None
        for _, words in log_lines(self._game, self._log.entries(reader, self._told)):
            say(words)
        self._told = len(self._game.moves)

    def _advice(self, sight: Sight, everything: bool) -> list[Any]:
        return draws.advice(self._game) if sight.seat is None else self._coach.advice(sight, everything)

    def _ask(self, sight: Sight) -> str:
        if sys.stdin is None:
            raise EOFError
        who = "Draw" if sight.seat is None else f"{names_of(self._game)[sight.seat]}, {self._coach.prompt(sight)}"
        typed = input(printable(f"{who}> "))
        if not sys.stdin.isatty():
            say(typed[:200])  # so that a scripted game reads like a typed one
        return typed.strip().lstrip("\ufeff")

    def _obey(self, sight: Sight, typed: str) -> bool:
        """Carry out one line, or say why not. Returns whether the game has changed."""
        word, _, rest = typed.partition(" ")
        word = _SHORT.get(word.lower(), word.lower())
        looks: dict[str, Callable[[], list[Any]]] = {
            "help": self._help,
            "table": lambda: self._display.overview(sight),
            "board": lambda: self._display.board(sight),
            "moves": lambda: self._advice(sight, everything=True),
            "hint": lambda: self._hint(sight),
        }
        try:
            if word in ("save", "save!"):
                self._save(rest.strip(), replace=word == "save!")
            elif word in looks and not rest:
                show(looks[word]())
            elif word == "quit" and not rest:
                raise _Quit
            elif word == "undo" and not rest:
                return self._undo()
            elif typed or sight.seat is None:
                return (self._is_real and self._enter(tidy(typed))) or self._play(typed)
        except ValueError as error:
            near = Names([*looks, "undo", "save", "quit"]).nearest(word) if isinstance(error, IllegalMove) else None
            guess = f" (or did you mean the command {near}?)" if near and near != word else ""
            say(_named(error, self._game) + guess, "red")
        return False

    def _play(self, typed: str) -> bool:
        """Play a line of moves with commas between: all of them, or none."""
        trial = self._game.copy()
        try:
            for part in [tidy(part) for part in re.split("[,;]", typed) if part.strip()] or [""]:
                self._try(trial, "pass" if part.lower() == "p" else part, typed)
        except ValueError as error:
            if trial.moves == self._game.moves:
                raise
            raise ValueError(f"Nothing of that line was played: {error}") from None
        self._lines.append(len(self._game.moves))
        self._game = trial
        self._saver.keep(trial)
        return True

    def _try(self, trial: Game, part: str, typed: str) -> None:
        seat = self._game.to_move
        if trial.to_move != seat:
            raise ValueError(f"the turn is over before {quote(part)}")
        if seat == CHANCE:
            draws.make(trial, part)
            return
        for move in self._coach.spell_out(Sight(trial, seat), part):
            if trial.to_move != seat:
                raise ValueError(f"the turn is over before {quote(move)}")
            self._guard(trial, str(legal(state_of(trial), move)), typed)
            trial.play(move)

    def _guard(self, trial: Game, move: str, typed: str) -> None:
        """Hold back a likely slip until the same line is typed again. A script's moves are taken as meant."""
        occasion = (len(self._game.moves), typed.lower())
        if sys.stdin.isatty() and occasion != self._warned:
            slip = Sight(trial, trial.to_move).aids["slips"].get(move)
            if slip and slip["code"] in self._coach.SLIPS:
                self._warned = occasion
                warning = in_words(self._coach.SLIPS[slip["code"]], slip, names_of(trial))
                raise ValueError(f"{warning} Type the same again if you mean it.")

    def _undo(self) -> bool:
        if not self._lines:
            raise ValueError("There is nothing to take back.")
        length = self._lines.pop()
        say(f"Taken back: {self._game.moves[length]}, and all that followed.")
        self._game = go_on(position(self._game, length), self._automatic)
        self._told, self._shown, self._warned = length, None, None
        self._bots = self._seat_bots()  # what they remember has not happened
        return True

    def _save(self, file: str, replace: bool) -> None:
        if file:
            self._saver.save_as(self._game, Path(os.path.expanduser(file.strip("'\""))), replace)  # noqa: PTH111 (never raises)
        else:
            self._saver.keep(self._game)
        if self._saver.path:
            say(f"Saved to {self._saver.path}.")

    def _help(self) -> list[Any]:
        advice = "Case and accents do not matter, p is pass, and several moves go on one line with commas between."
        entries = cardboard.ENTRIES if self._is_real else []
        return [labelled([*self._coach.MOVES, *entries]), text(advice), labelled(_COMMANDS)]

    def _hint(self, sight: Sight) -> list[Any]:
        if sight.seat is None:
            raise ValueError("A draw is due: type what came up on the table.")
        found = hint(self._game.sample(sight.seat, self._luck("hint")), seed=self._luck("hint"), **self._budget)
        rows: list[tuple[str, str]] = []
        for plan in [found["plan"], *found["others"]]:
            odds = f"wins {plan['chance']:.0%}, give or take {100 * plan['margin']:.0f}"
            rows.append(("Or" if rows else "Best", f"{plan['text']} ({odds})"))
        best = found["plan"]
        if best["against"]:
            rows.insert(1, ("Not", rows.pop(best["against"])[1]))
        why = [("" if place else "Why", reason["text"]) for place, reason in enumerate(best["reasons"])]
        worth = [("Worth", _WORTH[bool(best["worth"]["price"])].format(**best["worth"]))] if best["worth"] else []
        return [labelled([*rows[:1], ("Type", ", ".join(best["moves"])), *worth, *rows[1:2], *why, *rows[2:]])]


def _named(error: ValueError, game: Game) -> str:
    """The refusals of the shorthand speak of a seat."""
    if isinstance(error, IllegalMove) and error._code.startswith("took_"):
        return in_words(rules_for(game).refusals[error._code], error._figures, names_of(game))
    return str(error)
