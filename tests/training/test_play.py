import random

import numpy as np
import pytest

from kilowatt.bots.powergrid.evaluator import FEATURES
from training import games
from training.powergrid import play
from training.powergrid.versions import SHIPPED
from training.strangers import FOR_TRAINING, KEPT_OUT


def test_quick_games_follow_from_their_seed_and_are_stored_whole(tmp_path):
    lots = play.quick_games(play.Field(SHIPPED), 4, "seed")
    games.save(lots, tmp_path / "lot.npz")
    again = play.quick_games(play.Field(SHIPPED), 4, "seed")
    for loaded, lot in zip(games.load(tmp_path / "lot.npz"), again, strict=True):
        assert all(map(np.array_equal, loaded, lot))
        assert lot.tables.shape == (lot.lengths.sum(), len(FEATURES.table))
        assert lot.seats.shape[2] == len(FEATURES.seat)
        assert lot.results.sum(1) == pytest.approx(1)
    assert sum(len(lot.lengths) for lot in lots) == 4


def test_the_league_seats_every_kind_of_opponent_but_never_the_stranger_that_is_kept_out():
    field = play.Field(SHIPPED, past=(SHIPPED,), exploiters=(SHIPPED,))
    rules = play.Rules(field, random.Random(1))
    kinds, bots = zip(*[play._player(field, rules) for _ in range(200)], strict=True)
    assert set(kinds) == {play.Kind.BEST, play.Kind.PAST, play.Kind.BENT, play.Kind.STRANGER}
    assert set(FOR_TRAINING) <= set(map(type, bots))
    assert KEPT_OUT not in set(map(type, bots))
