"""Where each seat's money went."""

from kilowatt.analysis.findings import comparer_for
from kilowatt.core.protocol import CORRECTION, Json
from kilowatt.games.game import Game, state_of
from kilowatt.games.history import position


def spending(game: Game) -> list[Json]:
    """By seat: what it `spent` on each purpose, what it `earned`, and what is `left`. Corrections count as neither."""
    comparer, state = comparer_for(game), state_of(position(game, 0)).copy()
    money = state.measures()["money"]
    seats: list[Json] = [{"spent": dict.fromkeys(comparer.PURPOSES, 0), "earned": 0} for _ in money]
    for recorded in game.moves:
        move, phase = state.read(str(recorded)), state.phase_name()
        state.apply(move)
        before, money = money, state.measures()["money"]
        for seat, old, new in zip(seats, before, money, strict=True):
            if move.kind != CORRECTION and new != old:
                seat["spent"][comparer.purpose(phase, move)] += max(0, old - new)
                seat["earned"] += max(0, new - old)
    return [seat | {"left": left} for seat, left in zip(seats, money, strict=True)]
