"""What a tournament is, and who sits where in each of its games."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, ClassVar, Self

from kilowatt.core.chance import key_of
from kilowatt.core.checks import whole
from kilowatt.core.protocol import Json
from kilowatt.core.rules import RANDOM_BOARD
from kilowatt.games.catalogue import rules_of
from kilowatt.games.game import Game, go_on, rules_for, state_of
from kilowatt.games.starting import new_game, set_up, stated
from kilowatt.seating.entrants import check
from kilowatt.seating.forfeits import checked_move_seconds
from kilowatt.seating.names import bot_name

MOST_GAMES = 100_000_000


@dataclass(frozen=True)
class Tournament:
    """Games are numbered from 0. Each run of as many games as seats is one deal, with the bots moved on a seat."""

    kind: ClassVar[str] = "tournament"
    chart_file: ClassVar[str] = "win-rates.svg"

    game: str
    seats: Sequence[str]
    games: int
    seed: int | None = None
    options: Mapping[str, Any] = field(default_factory=dict)  # of `new_game`
    budget: Mapping[str, Any] = field(default_factory=dict)  # of `expert`
    home: str = field(default_factory=lambda: str(Path.cwd()))  # where `module:Class` bots are looked for
    revision: int | None = None  # of the rules; the latest unless the run began under another
    move_seconds: float | None = None  # after which a bot forfeits

    @property
    def players(self) -> int:
        return len(self.seats)

    def checked(self) -> Self:
        """The same with every name spelt properly and a board file read in, or a ValueError."""
        whole(self.games, "the number of games", 1, MOST_GAMES)
        seats = tuple(bot_name(seat) for seat in self.seats)
        if self.budget and "expert" not in seats:
            raise ValueError(f"only expert takes {' or '.join(self.budget)}, and no seat is expert without a budget")
        game = new_game(self.game, players=self.players, seed=0, **self.options)
        if self.move_seconds is not None:
            checked_move_seconds(self.move_seconds)
        for seat in dict.fromkeys(seats):
            check(seat, self.budget, self.home, self.move_seconds)
        spelt = state_of(game).options()
        if self.options.get("board") == RANDOM_BOARD:  # each deal has its own
            spelt["board"] = RANDOM_BOARD
        if "options" in (self.options.get("start") or {}):  # a whole position says more than its table
            spelt["start"] = game.position()
        options = {key: spelt.get(key, value) for key, value in self.options.items()} | {"board": spelt["board"]}
        rules = rules_for(game)
        return replace(self, game=rules.name, seats=seats, options=options, revision=self.revision or rules.revision)

    def seeded(self) -> Self:
        return self if self.seed is not None else replace(self, seed=secrets.randbelow(10**9))

    def settings(self) -> Json:
        """All that decides a game's outcome. The number of games does not, so a run can be extended."""
        return {
            "game": self.game,
            "revision": self.revision,
            "seats": list(self.seats),
            "seed": self.seed,
            "options": dict(self.options),
            "budget": dict(self.budget),
            **({} if self.move_seconds is None else {"move_seconds": self.move_seconds}),
        }

    def deal_of(self, number: int) -> int:
        return number // self.players

    def table(self, deal: int) -> Sequence[str]:
        """The bots that play a deal."""
        return self.seats

    def seating(self, number: int) -> list[str]:
        """The bots of a game, by seat."""
        table = self.table(self.deal_of(number))
        return [table[(seat - number) % len(table)] for seat in range(len(table))]

    def seed_for(self, purpose: str) -> int:
        """A seed of 32 bits, which any library accepts, and which tells a bot nothing of the other seeds."""
        return int.from_bytes(key_of(self.seed, f"arena {purpose}")[:4], "big")

    def set_up(self, number: int) -> Game:
        seed = int.from_bytes(key_of(self.seed, f"arena deal {self.deal_of(number)}"), "big")
        options = stated({**self.options, "players": self.players})
        return go_on(set_up(rules_of(self.game), options, seed, self.revision), True)
