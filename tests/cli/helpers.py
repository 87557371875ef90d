import io
import sys
from typing import NamedTuple

import kilowatt
from kilowatt.cli import main


class Said(NamedTuple):
    status: int
    out: str
    err: str

    def refusal(self):
        """The one line of a command that failed."""
        assert self.status != 0
        assert self.err.startswith("kilowatt: ")
        assert self.err.count("\n") == 1
        assert "unexpected" not in self.err.replace("unexpected extra", "")
        return self.err


class Keyboard(io.StringIO):
    """Standard input. A line that is an exception is raised in its place."""

    def __init__(self, lines, terminal):
        self.lines = iter(lines)
        self.terminal = terminal

    def readline(self):
        line = next(self.lines, None)
        if isinstance(line, BaseException):
            raise line
        return "" if line is None else f"{line}\n"

    def isatty(self):
        return self.terminal


def command(monkeypatch, capsys, folder):
    """Runs `kilowatt` in this process, with `folder` as the current folder and the user's data in it."""
    monkeypatch.chdir(folder)
    monkeypatch.setattr("platformdirs.user_data_path", lambda name: folder / "data")
    monkeypatch.setattr(sys, "path", sys.path.copy())
    monkeypatch.setenv("COLUMNS", "120")
    for variable in ("FORCE_COLOR", "TTY_COMPATIBLE", "KILOWATT_DEBUG"):
        monkeypatch.delenv(variable, raising=False)

    def run(*arguments, typed=(), terminal=False):
        monkeypatch.setattr(sys, "stdin", Keyboard(typed, terminal))
        status = main([str(argument) for argument in arguments])
        return Said(status, *capsys.readouterr())

    return run


def played(name="classic", players=3, until=lambda game: False, seed=1, **options):
    game = kilowatt.new_game(name, players, seed=seed, **options)
    bot = kilowatt.bot("easy", seed)
    while game.to_move is not None and not until(game):
        game.play(bot.choose(game))
    return game


def position(phase, money=60, plants=(4, 5, 13), fuel=None, cities=("Essen",), **more):
    """Seat 0 is to move, on three regions of Germany."""
    mine = {"money": money, "plants": list(plants), "fuel": fuel or {}, "cities": list(cities)}
    rival = {"money": 30, "plants": [20], "fuel": {"coal": 3}, "cities": ["Halle", "Leipzig"]}
    start = {
        "round": 3,
        "step": 1,
        "phase": phase,
        "market": [21, 22, 23, 24, 25, 26, 27, 28],
        "players": [mine, rival],
    }
    start["order"] = [1, 0] if phase in ("fuel", "build") else [0, 1]
    start["fuel_market"] = {"coal": 21, "oil": 18, "garbage": 6, "uranium": 2}
    return kilowatt.new_game("classic", 2, regions=["west", "south-west", "east"], start=start, seed=0, **more)
