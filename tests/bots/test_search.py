import pytest

import kilowatt
from kilowatt.bots import planner, search
from kilowatt.bots.contract import Course, Plan
from kilowatt.bots.families import strategy_for
from kilowatt.bots.search import Budget, compare, lead
from kilowatt.bots.speed import time_playouts
from kilowatt.games.game import state_of
from tests.bots.helpers import make, play_on, turn
from tests.powergrid.helpers import play, position


def late_game(seed=1):
    return play_on(kilowatt.new_game(seed=seed), "normal", until=lambda game: state_of(game).round == 9)


def test_search_spends_its_playouts_mostly_on_the_better_plans():
    game = late_game()
    strategy, state = strategy_for(game), state_of(game)
    plans = strategy.plans(state)
    counts = [len(trial.glimpses) for trial in compare(strategy, state, plans, Budget(80), seed=1)]
    assert len(counts) == len(plans) > 4
    assert sum(counts) == 80
    assert counts[0] > 2 * counts[-1] > 0


def test_equal_plans_meet_equal_futures():
    game = late_game()
    strategy, state = strategy_for(game), state_of(game)
    plan = strategy.plans(state)[0]
    twin = Plan(1, plan.code, plan.moves, {}, plan.limit)
    first, second = compare(strategy, state, [plan, twin], Budget(16), seed=1)
    assert (first.plan, first.glimpses, first.surprises) == (plan, second.glimpses, second.surprises)
    assert len(set(first.glimpses)) > 1


@pytest.mark.parametrize(("whole", "finished"), [(False, 2), (True, 4)])
def test_every_third_playout_goes_on_to_the_end_unless_all_are_asked_to(whole, finished):
    game = play_on(kilowatt.new_game(seed=1), "normal", until=lambda game: state_of(game).round == 7)
    strategy, state = strategy_for(game), state_of(game)
    trial = search.Trial(strategy.plans(state)[0])
    for _ in range(4):
        trial.add(strategy, state, 1, whole)
    assert (len(trial.glimpses), len(trial.chances), len(trial.surprises), len(trial.outcomes)) == (
        4,
        4,
        finished,
        finished,
    )


@pytest.mark.parametrize(("games", "leads"), [(4, True), (400, False)])
def test_whole_games_overrule_the_estimates_only_when_there_are_many(games, leads):
    flattered, other = (search.Trial(Plan(0, "", [], {})) for _ in range(2))
    flattered.glimpses.extend([0.32] * games)
    flattered.surprises.extend([-0.15, 0.05] * (games // 2))
    other.glimpses.extend([0.3] * games)
    other.surprises.extend([0.0] * games)
    assert (flattered.lead_over(other)[0] > 0) == leads


def test_a_lead_is_measured_in_pairs():
    assert lead([1.0, 5.0, 9.0, 100.0], [0.0, 4.0, 8.0]) == (1.0, 0.0)
    assert lead([1.0, 0.0], [0.0, 1.0]) == pytest.approx((0.0, 1.0))


def test_a_course_bids_up_to_its_limit_and_ends_with_the_auction():
    game = position()
    course = Course(Plan(0, "offer", [state_of(game).read("offer 20")], {}, limit=23))
    made = []
    for others in ([], [], ["bid 21", "pass"], ["bid 23"]):
        play(game, *others)
        made.append(str(course.next_move(state_of(game))))
        game.play(made[-1])
    assert made == ["offer 20", "bid 20", "bid 22", "pass"]
    game.play("draw 25")
    assert (game.to_move, course.next_move(state_of(game))) == (0, None)


@pytest.fixture
def budgets(monkeypatch):
    """The playouts allowed for each of expert's searches, which are skipped."""
    allowed = []

    def skip(strategy, state, plans, budget, seed):
        allowed.append(budget.playouts)
        budget.played = budget.playouts
        return [search.Trial(plans[0])]

    monkeypatch.setattr(planner, "weigh", skip)
    monkeypatch.setattr(planner, "plans_to_weigh", lambda strategy, state, *_: strategy.plans(state))
    return allowed


def test_expert_searches_once_for_a_whole_turn_and_never_when_forced(budgets):
    bot = make("expert")
    assert len(turn(position([{}, {}, {"plants": [21, 25], "cities": ["Essen"]}], phase="fuel"), bot)) > 2
    assert turn(position([{}, {}, {"money": 3}], phase="build"), bot) == ["pass"]
    assert len(budgets) == 1


def test_expert_spends_at_most_60_budgets_however_long_the_game(budgets):
    game, bot = kilowatt.new_game(players=3, seed=1), kilowatt.bot("expert", playouts=100)
    while game.to_move is not None:  # overruled at every move, it has to think again and again
        if game.to_move == 0:
            bot.choose(game)
        game.play(make("random", len(game.moves)).choose(game))
    assert len(budgets) > 60
    assert (budgets[0], sum(budgets) <= 6000) == (100, True)


def test_expert_thinks_again_when_another_move_was_made_for_it(budgets):
    game, bot = position([{}, {}, {"plants": [21, 25], "cities": ["Essen"]}], phase="fuel"), make("expert")
    assert str(bot.choose(game)) == "buy coal"
    game.play("buy oil")
    turn(game, bot)
    assert len(budgets) == 2


def test_expert_moves_on_a_tiny_time_budget():
    game = late_game()
    assert kilowatt.bot("expert", seconds=1e-6).choose(game) in game.legal_moves()


def test_the_timed_playouts_are_whole_games():
    timed = time_playouts(seconds=0)
    assert 8 < timed["playout_rounds"] <= 14
    assert 400 < timed["playout_moves_per_second"] / timed["playout_games_per_second"] < 1000


def test_expert_has_a_second_thought_before_it_is_outbid(budgets):
    game, bot = position([{"money": 90}, {"money": 90}, {}]), kilowatt.bot("expert", playouts=100)
    assert [move.split()[0] for move in turn(game, bot)] == ["offer", "bid"]
    play(game, "bid 85", "pass")
    assert (str(bot.choose(game)), budgets) == ("pass", [100, 25])
