"""A game's moves, grouped into the decisions that they carried out."""

from dataclasses import dataclass, field

from kilowatt.bots.contract import Plan, Strategy
from kilowatt.bots.families import strategy_for
from kilowatt.core.moves import Move
from kilowatt.core.protocol import CORRECTION, Json, State
from kilowatt.games.game import Game, state_of
from kilowatt.games.history import position


@dataclass(eq=False)
class Decision:
    before: int  # how many moves had been made
    state: State
    last: State  # before the last of its moves
    moves: list[Move] = field(default_factory=list)
    before_last: int = 0

    def plans(self, strategy: Strategy) -> list[Plan]:
        """Those that may have been behind the moves."""
        return strategy.plans_behind(self.state, self.moves, self.last)

    def fits(self, plan: Plan, played: list[Plan]) -> bool:
        """Whether the seat may have followed this very plan."""
        made = played[0].moves
        if not plan.limit:
            return sorted(map(str, plan.moves)) == sorted(map(str, made))
        is_bidding = self.state.auction_of(self.state.to_move) is not None
        opened_high = made[-1].kind == "bid" and self._opened_high(made)
        return (
            (plan.moves[0] == made[0] or is_bidding)
            and not opened_high
            and (played[0].limit <= plan.limit <= played[-1].limit)
        )

    def _opened_high(self, made: list[Move]) -> bool:
        state = self.state.copy()
        for move in made[:-1]:
            state.apply(move)
        return state.bid_up_to(int(made[-1].args[0])) != made[-1]

    def last_word(self) -> "Decision | None":
        """A later bid or pass that ended the seat's part in an auction. By then the price was known."""
        is_later = self.last.auction_of(self.state.to_move) is not None and self.before_last > self.before + 1
        return Decision(self.before_last, self.last, self.last, self.moves[-1:], self.before_last) if is_later else None

    def described(self, strategy: Strategy) -> Json:
        """As a plan, with the moves that were really made."""
        return strategy.describe(self.plans(strategy)[0]) | {"moves": [*map(str, self.moves)], "limit": None}

    def heading(self) -> Json:
        state = self.state
        return {
            "move_number": self.before + 1,
            "seat": state.to_move,
            "round": state.round,
            "phase": state.phase_name(),
        }


def decisions_of(game: Game, since: int = 0) -> list[Decision]:
    """In the order in which they began. One in the middle of which a figure was corrected is left out."""
    strategy = strategy_for(game)
    state = state_of(position(game, since)).copy()
    decisions: list[Decision] = []
    latest: dict[int, Decision] = {}
    for before, recorded in enumerate(game.moves[since:], since):
        move = state.read(str(recorded))
        if move.kind == CORRECTION:
            broken = latest.get(state.to_move)
            if broken and strategy.same_decision(broken.state, state):
                decisions.remove(broken)
            latest = {}
        elif (seat := state.to_move) >= 0:
            now = state.copy()
            if seat not in latest or not strategy.same_decision(latest[seat].state, now):
                latest[seat] = Decision(before, now, now)
                decisions.append(latest[seat])
            latest[seat].last, latest[seat].before_last = now, before
            latest[seat].moves.append(move)
        state.apply(move)
    return decisions


def spread(decisions: list[Decision], most: int) -> list[Decision]:
    """At most so many of the decisions, evenly spaced from the first."""
    count = min(most, len(decisions))
    return [decisions[index * len(decisions) // count] for index in range(count)]
