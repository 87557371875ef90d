"""The network by which `hard` and search judge a table, and what it is told."""

import subprocess
import sys

import pytest

from kilowatt.bots.contract import Future
from kilowatt.bots.futureenergy.features import FEATURES, rows
from kilowatt.bots.futureenergy.judge import lead, shipped_judge
from kilowatt.bots.futureenergy.lookahead import candidates
from kilowatt.bots.futureenergy.policy import finish_turn
from kilowatt.bots.futureenergy.strategy import STRATEGY
from kilowatt.core.protocol import OVER
from kilowatt.games.game import state_of
from tests.futureenergy.helpers import position
from tests.games import played


def seen(game, seat=0):
    return dict(zip(FEATURES.seat, rows(state_of(game))[1 + seat], strict=True))


@pytest.mark.parametrize(("players", "modules"), [(2, [2, 3]), (3, []), (4, [1, 2, 3])])
def test_every_turn_has_a_number_for_each_name_and_estimates_that_add_up(players, modules):
    state, future = state_of(played("future-energy", 0, players=players, modules=modules)).copy(), Future(1)
    while state.to_move != OVER:
        assert [len(row) for row in rows(state)] == [len(FEATURES.table), *[len(FEATURES.seat)] * players]
        estimates = STRATEGY.estimates(state, future)
        assert sum(estimates) == pytest.approx(1)
        finish_turn(state, STRATEGY.tuned, future)
    scores = [STRATEGY.score(state, seat) for seat in range(players)]
    assert sum(scores) == pytest.approx(1)
    assert state.places()[scores.index(max(scores))] == 1


def test_no_two_features_have_one_name():
    assert len({*FEATURES.table, *FEATURES.seat}) == len(FEATURES.table) + len(FEATURES.seat)


def test_the_features_have_the_number_of_certificates_but_not_their_values():
    low, high, none = (rows(state_of(position(hands=[{}, {"co2": co2}]))) for co2 in ([3], [5], []))
    assert low == high != none


def test_one_line_that_would_join_two_networks_is_seen_unless_its_link_is_taken():
    lines = {"Lyon Milano": [0], "Praha Wien": [0], "Berlin Praha": [0]}
    now, joined = seen(position(lines=lines)), seen(position(lines={**lines, "Milano Wien": [0]}))
    assert now["points_for_1_lines"] == joined["network_points"] - now["network_points"] > 0
    assert seen(position(lines={**lines, "Milano Wien": [1]}))["points_for_1_lines"] < now["points_for_1_lines"]
    assert seen(position(lines=lines, hands=[{"lines_left": 0}]))["points_for_1_lines"] == 0


def test_the_first_rival_with_the_symbol_and_the_money_is_the_one_to_join():
    def joiners(money):
        hands = [{"contracts": {25: ["gas"]}}, {"contracts": {26: ["gas"]}, "money": money}]
        game = position(tiles={"Lyon": "gas"}, hands=[*hands, {"contracts": {27: ["gas"]}}])
        return [seen(game, seat)["first_to_join"] for seat in range(3)]

    assert joiners(money=2) == [0, 1, 0]
    assert joiners(money=1) == [0, 0, 1]


@pytest.mark.parametrize(("holding", "more"), [("score", 5), ("money", 3), ("engineers", 1)])
def test_the_judge_thinks_better_of_a_seat_that_has_more(holding, more):
    state = state_of(played("future-energy", 0)).copy()
    before, player = lead(state, 1, shipped_judge()), state.players[1]
    setattr(player, holding, getattr(player, holding) + more)
    assert lead(state, 1, shipped_judge()) > before


def test_lines_do_not_crowd_out_the_other_actions():
    state = state_of(position(tiles={"Lyon": "gas"}, hands=[{"money": 9}]))
    assert {"line", "contract"} <= {option.move.kind for option in candidates(state, STRATEGY.tuned)}


def test_easy_and_normal_do_not_load_the_weights():
    program = """
import kilowatt
from kilowatt.bots.futureenergy.judge import shipped_judge
game = kilowatt.new_game("future-energy", seed=1)
for level in ("easy", "normal", "hard"):
    kilowatt.bot(level).choose(game)
    print(shipped_judge.cache_info().currsize, end="")
"""
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout == "001"
