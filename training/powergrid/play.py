"""The league's games, as the features at the start of each round.

Quick games, by the rules of thumb alone, teach the evaluator what positions are like. Full games, in which versions of
`hard` look ahead and strangers take part, teach it what they are worth among such players.
"""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path

import kilowatt
from kilowatt.bots.contract import Future
from kilowatt.bots.playouts import follow
from kilowatt.bots.powergrid.evaluator import features
from kilowatt.bots.powergrid.policy import play_styles
from kilowatt.bots.powergrid.strategy import PowerGridStrategy
from kilowatt.bots.powergrid.style import Style
from kilowatt.bots.powergrid.weights import STYLES
from kilowatt.bots.powergrid.wording import position_of
from kilowatt.core.protocol import OVER
from kilowatt.powergrid.position import Position
from training.games import Game, Games, Rows, gathered
from training.powergrid.deals import deal, position_in, results
from training.powergrid.styles import at_random
from training.powergrid.versions import ByRule, Version, style_in
from training.strangers import FOR_TRAINING

RANDOM_PLAN = 0.3  # the chance that a round of a quick game has one, since search asks about such tables
RANDOM_STYLE = 0.06  # the chance for each seat in a round
MOST_ROUNDS = 14  # the last so many of a game are kept
DEALS = 500  # that a lot of quick games shares


class Kind(IntEnum):
    BEST = 0
    TUNED = 1
    BENT = 2  # another style, such as an exploiter's
    NORMAL = 3
    PAST = 4
    STRANGER = 5


@dataclass(frozen=True)
class Field:
    """Who plays, as folders. A worker of a cluster must find them under the same paths."""

    best: Path
    past: tuple[Path, ...] = ()
    exploiters: tuple[Path, ...] = ()


class Rules:
    """The rules of thumb of a field's players."""

    def __init__(self, field: Field, luck: random.Random) -> None:
        self.luck = luck
        self.strategy = PowerGridStrategy([style_in(field.best)] * 3)
        self.usual = self.strategy.imagined
        self.whims = [at_random(self.usual, 3, luck) for _ in range(100)]
        self.bent = [style for style in self.strategy.rivals if style is not self.usual] * 2
        self.bent += [style_in(folder) for folder in field.exploiters] * 3
        self.bent += [at_random(self.usual, 1.5, luck) for _ in range(12)]

    def player(self) -> tuple[Kind, Style]:
        players = [(Kind.TUNED, self.usual), (Kind.BENT, self.luck.choice(self.bent)), (Kind.NORMAL, STYLES["normal"])]
        return self.luck.choices(players, [60, 35, 5])[0]

    def rounds(self, state: Position, styles: list[Style]) -> Iterator[None]:
        """Plays a game, with slips, and stops before each round."""
        luck, future = self.luck, Future(self.luck.getrandbits(30))
        while state.to_move != OVER:
            yield
            this_round = state.round
            if luck.random() < RANDOM_PLAN:
                self._stray(state, future)
            now = [luck.choice(self.whims) if luck.random() < RANDOM_STYLE else style for style in styles]
            play_styles(state, now, future, this_round)

    def _stray(self, state: Position, future: Future) -> None:
        """Plays on to a random point of the round, and follows a random plan there."""
        this_round = state.round
        for _ in range(self.luck.randrange(11 * state.seats)):
            self.strategy.advance(state, future)
            if state.to_move == OVER or state.round != this_round:
                return
        if state.to_move >= 0:
            follow(self.strategy, state, self.luck.choice(self.strategy.plans(state)), future)


def quick_games(field: Field, count: int, seed: str) -> list[Games]:
    luck = random.Random(seed)
    rules, starts = Rules(field, luck), [position_in(deal(luck)) for _ in range(min(count, DEALS))]
    return gathered(_quick_game(position_of(luck.choice(starts).copy()), rules) for _ in range(count))


def _quick_game(state: Position, rules: Rules) -> Game:
    kinds, styles = zip(*[rules.player() for _ in range(state.seats)], strict=True)
    rounds = [_features(state) for _ in rules.rounds(state, list(styles)) if state.round > 1]
    return Game(rounds[-MOST_ROUNDS:], list(kinds), results(state))


def full_games(field: Field, count: int, seed: str) -> list[Games]:
    rules = Rules(field, random.Random(seed))
    return gathered(_full_game(field, rules) for _ in range(count))


def _full_game(field: Field, rules: Rules) -> Game:
    """Some begin with a few rounds in random styles, which are not kept, so that odd tables get played out well."""
    luck = rules.luck
    game = deal(luck)
    state = position_in(game)
    kinds, bots = zip(*[_player(field, rules) for _ in range(state.seats)], strict=True)
    openers = [ByRule(luck.getrandbits(30), luck.choice([rules.usual, *rules.bent])) for _ in bots]
    first_round, rounds, seen = luck.choice([1, 1, 2, 3, 4, 5, 6]), list[Rows](), 1
    while (seat := game.to_move) is not None:
        state = position_in(game)
        if state.round > seen and state.round >= first_round:
            rounds.append(_features(state))
        seen = state.round
        game.play((bots if state.round >= first_round else openers)[seat].choose(game))
    return Game(rounds[-MOST_ROUNDS:], list(kinds), results(position_in(game)))


def _player(field: Field, rules: Rules) -> tuple[Kind, kilowatt.Bot]:
    luck = rules.luck
    chance, seed = luck.random(), luck.getrandbits(30)
    if chance < 0.2:
        return Kind.STRANGER, luck.choice(FOR_TRAINING)(seed)
    if chance < 0.3:
        return Kind.BENT, ByRule(seed, luck.choice(rules.bent))
    if chance < 0.4 and field.past:
        return Kind.PAST, Version(seed, str(luck.choice(field.past)), hasty=True)
    return Kind.BEST, Version(seed, str(field.best), hasty=True)


def _features(state: Position) -> Rows:
    return features(state, STYLES["appraiser"])
