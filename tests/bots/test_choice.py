"""`expert` and hints keep to `hard`'s choice until search shows a better one."""

import pytest

import kilowatt
from kilowatt.analysis.hints import hint
from kilowatt.bots import choice, planner
from kilowatt.bots.contract import HARD, Plan
from kilowatt.bots.families import strategy_for
from kilowatt.bots.search import Budget, Trial
from kilowatt.core.chance import Dice
from kilowatt.games.game import state_of
from kilowatt.games.history import position
from tests.bots.helpers import make, play_on, turn
from tests.bots.powergrid.helpers import rival_short_of_coal

BUYS_UP_THE_COAL = ["buy coal", "buy coal", "pass"]


@pytest.mark.parametrize("budget", [{"playouts": 1}, {"seconds": 1e-9}], ids=str)
@pytest.mark.usefixtures("without_spite")
def test_a_budget_too_small_to_judge_leaves_the_plan_that_hard_sees_and_the_rules_of_thumb_miss(budget):
    game = rival_short_of_coal()
    assert [str(move) for move in kilowatt.plans(game)[0].moves] != BUYS_UP_THE_COAL
    assert hint(game, **budget)["plan"]["moves"] == BUYS_UP_THE_COAL
    assert turn(game, kilowatt.bot("expert", **budget)) == BUYS_UP_THE_COAL


@pytest.mark.usefixtures("without_spite")
def test_expert_plays_as_hard_once_its_budgets_are_spent(monkeypatch):
    spent = planner.Memory(budgets=0.0)
    monkeypatch.setattr(planner, "Memory", lambda: spent)
    assert turn(rival_short_of_coal(), kilowatt.bot("expert", seconds=3600)) == BUYS_UP_THE_COAL


@pytest.mark.long
@pytest.mark.parametrize("name", ["classic", "future-energy"])
def test_expert_with_one_playout_plays_the_very_game_of_hard(name):
    game, hard, expert = kilowatt.new_game(name, players=3, seed=1), make("hard"), kilowatt.bot("expert", 1, playouts=1)
    while game.to_move is not None:
        move = hard.choose(game)
        assert expert.choose(game) == move
        game.play(move)


def test_hards_plan_in_future_energy_is_the_moves_that_it_makes_one_by_one():
    whole = play_on(kilowatt.new_game("future-energy", seed=1), "normal")
    strategy, lengths = strategy_for(whole), set()
    for number in range(len(whole.moves) * 2 // 5, len(whole.moves) * 9 // 20):
        state = state_of(position(whole, number)).copy()
        if state.to_move >= 0:
            plans = choice.plans_to_weigh(strategy, state, 1)
            assert len({tuple(plan.moves) for plan in plans}) == len(plans)
            lengths.add(len(plans[0].moves))
            for move in plans[0].moves:
                assert move == strategy.move(state, HARD, Dice(1))
                state.apply(move)
    assert {1, 2} <= lengths


@pytest.mark.parametrize(("futures", "chosen"), [(choice.FEWEST_FUTURES - 1, 0), (choice.FEWEST_FUTURES, 1)])
def test_a_lead_on_too_few_futures_does_not_count(monkeypatch, futures, chosen):
    plans = [Plan(slot, "", [], {}) for slot in range(2)]
    favourite, other = map(Trial, plans)
    favourite.glimpses.extend([0.0] * futures)
    other.glimpses.extend([1.0] * futures)
    monkeypatch.setattr(choice, "compare", lambda *_: [other, favourite])
    assert choice.weigh(None, None, plans, Budget(), 1)[0].plan is plans[chosen]


def test_no_plan_is_dropped_before_the_playouts_when_the_round_may_be_the_last():
    last, first = state_of(rival_short_of_coal()), state_of(kilowatt.new_game("classic", players=3, seed=1))
    strategy = strategy_for(rival_short_of_coal())
    assert strategy.shortlist(last, Dice(1), 2) == []
    assert len(strategy.shortlist(first, Dice(1), 2)) == 4
