"""Moving a game on from one screen for all its seats: on the analysis board, or beside a real table."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, field

from kilowatt.bots import LEVELS, Bot, make_bot
from kilowatt.core.protocol import CHANCE
from kilowatt.games.game import Game, is_correction, replay, state_of
from kilowatt.games.seats import bots_of
from kilowatt.powergrid.sales import Sale

EXPERT_SECONDS = 0.5


@dataclass
class Steps:
    moves: Sequence[str] = ()  # of any seat, with draws and corrections
    sale: Sale | None = None
    by_lot: bool = False  # whether draws are made, or else asked for
    preferred: Sequence[str] = ()  # draws that come by lot wherever they can, in this order
    with_bots: bool = False  # whether the seats of built-in bots move by themselves. Their draws are always asked for
    _bots: dict[int, Bot] = field(default_factory=dict)

    def take(self, game: Game) -> list[str]:
        """Gives the moves that must wait for a draw. Raises IllegalMove."""
        waiting, preferred = list(self.moves), list(self.preferred)
        if self.sale:
            self.sale.check(state_of(game))
        while game.to_move is not None:
            if waiting and (game.to_move != CHANCE or self._is_for_chance(game, waiting[0])):
                replay(game, [waiting.pop(0)])
            elif move := self._draw(game, preferred) if game.to_move == CHANCE else self._by_itself(game):
                game.play(move)
            else:
                break
        return waiting

    def _is_for_chance(self, game: Game, move: str) -> bool:
        return is_correction(move) or move.split()[:1] == [game.legal_moves()[0].kind]

    def _draw(self, game: Game, preferred: list[str]) -> str | None:
        odds = {str(move): chance for move, chance in game.chance_outcomes()}
        is_certain = len(odds) == 1 and bool(self.moves or self.sale or self.with_bots)
        if not is_certain and (self.with_bots or not self.by_lot):
            return None
        known = next((move for move in preferred if move in odds), None)
        if known is None:
            return random.choices([*odds], [*odds.values()])[0]
        preferred.remove(known)
        return known

    def _by_itself(self, game: Game) -> object:
        seat = state_of(game).to_move
        level = bots_of(game)[seat]
        if not self.with_bots or level not in LEVELS:
            return self.sale and self.sale.next_move(state_of(game))
        if seat not in self._bots:
            self._bots[seat] = make_bot(level, None, seconds=EXPERT_SECONDS if level == "expert" else None)
        return self._bots[seat].choose(game)
