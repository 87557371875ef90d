import json

import pytest

import kilowatt
from kilowatt.analysis import review as reviewing
from kilowatt.analysis import skill
from kilowatt.analysis.decisions import decisions_of
from kilowatt.analysis.review import review
from kilowatt.bots.families import strategy_for
from kilowatt.games.history import position as after_moves
from kilowatt.games.log import Log
from kilowatt.games.records import from_record, to_record
from tests.bots.helpers import play_on
from tests.bots.powergrid.helpers import last_round, rival_short_of_coal
from tests.powergrid.helpers import RUHR, play, position


def test_a_review_runs_from_even_chances_to_the_result():
    game, calls = play_on(kilowatt.new_game(players=2, first_game=True, seed=1), "normal", "easy"), []
    found = json.loads(json.dumps(review(game, playouts=2, progress=lambda *counts: calls.append(counts))))
    assert len(found["chances"]) == len(found["points"]) > 10
    assert all(sum(row) == pytest.approx(1, abs=0.001) for row in found["chances"])
    assert found["chances"][-1] == [float(place == 1) for place in game.view()["result"]["places"]]
    assert (found["points"][0]["move_number"], found["points"][-1]["move_number"]) == (0, len(game.moves))
    assert calls[-1][0] == calls[-1][1] == len(calls)


def test_a_review_finds_a_win_thrown_away():
    game = play_on(play(last_round(), "pass"), "normal")
    found = review(game, playouts=8)
    worst = found["mistakes"][0]
    assert (worst["move_number"], worst["seat"], worst["played"]) == (1, 2, "Build nothing")
    assert worst["cost"] > 0.5 > worst["margin"]
    better = after_moves(game, 0)
    play_on(play(better, *worst["better_plan"]["moves"]), "normal")
    assert better.view()["result"]["places"][2] == 1
    assert review(game, playouts=8) == found


def test_a_game_without_moves_has_one_row_and_no_mistakes():
    found = review(kilowatt.new_game("deluxe", players=3, first_game=True, chance="manual"), playouts=1)
    assert ([len(row) for row in found["chances"]], found["mistakes"]) == ([3], [])


def test_a_seat_that_has_played_worse_gets_a_lower_chance_but_only_afterwards():
    start = kilowatt.new_game(players=2, seed=1)
    game = play_on(start, "hard", "random", until=lambda game: game.view()["round"] == 3)
    decisions = decisions_of(game)
    judged, equal = (skill.Skills(game, each, 1) for each in (decisions, []))
    state = decisions[0].state
    assert judged.chances(state, 0, 2, 1) == pytest.approx(equal.chances(state, 0, 2, 1), abs=0.03)
    assert judged.chances(state, len(game.moves), 2, 1)[1] < equal.chances(state, len(game.moves), 2, 1)[1] - 0.15


def test_a_bot_that_the_record_names_is_favoured_by_its_level_from_the_start():
    record = to_record(kilowatt.new_game(players=3, seed=1))
    record["seats"] = [{"bot": "hard"}, {"bot": "easy"}, {"bot": "medium"}]
    hard, easy, medium = review(from_record(record), playouts=2)["chances"][0]
    assert hard > medium > 3 * easy


def test_a_last_round_that_was_thrown_away_could_have_been_won():
    game = play_on(play(rival_short_of_coal(), "pass"), "normal")
    found = review(game, seat=2, playouts=2)
    line = found["last_round"]["win"]
    assert play(after_moves(game, line["move_number"] - 1), *line["moves"]).view()["result"]["places"][2] == 1
    assert review(game, seat=1, playouts=2)["last_round"]["win"] is None
    for spending, before, after in zip(
        found["spending"], rival_short_of_coal().view()["players"], game.view()["players"], strict=True
    ):
        assert before["money"] + spending["earned"] - sum(spending["spent"].values()) == after["money"]


@pytest.mark.parametrize(
    ("name", "blunder", "code"),
    [
        ("fuel", ["pass"], "too_little_fuel"),
        ("power", ["pass"], "plants_not_run"),
        ("auction", ["offer 19", "bid 70"], "overbid"),
    ],
)
def test_a_blunder_is_found_and_named(name, blunder, code):
    cities = list(position().view()["players"][0]["building_costs"])
    hands = [
        {"money": 75, "plants": [plant], "cities": cities[7 * n : 7 * n + 5]} for n, plant in enumerate((25, 21, 26))
    ]
    hands[0]["fuel"] = {"coal": 2 * (name == "power")}
    start = position(hands, phase=name, order=[2, 1, 0] if name == "fuel" else [0, 1, 2]).position()
    game = kilowatt.new_game(start=start, seed=1)
    for move in blunder:
        game.play(move)
    play_on(game, "normal", until=lambda game: game.view()["round"] == 6)
    worst = review(game, seat=0, playouts=6)["mistakes"][0]
    assert (worst["move_number"], code in [reason["code"] for reason in worst["reasons"]]) == (1, True)


def behind(game):
    """The words for each decision of a game, with the least and the most that its seat may have been ready to pay."""
    strategy = strategy_for(game)
    found = [strategy.plans_behind(each.state, each.moves, each.last) for each in decisions_of(game)]
    return [(strategy.describe(plans[0])["text"], plans[0].limit, plans[-1].limit) for plans in found]


def test_an_auction_is_one_decision_for_each_bidder_and_shows_only_bounds_of_their_limits():
    game = play(position(), "offer 20", "bid 20", "bid 25", "pass", "bid 26", "bid 30", "pass", "draw 25", "pass")
    assert behind(game) == [
        ("Offer plant 20 and drop out at 30", 26, 30),
        ("Bid 30 for plant 20", 30, 50),
        ("Let plant 20 go", 0, 0),
        ("Buy no plant this round", 0, 0),
    ]


@pytest.mark.parametrize("ending", [["bid 45", "pass", "pass"], ["pass", "pass"]], ids=["outbid", "won"])
def test_a_bidder_is_not_blamed_for_a_limit_that_they_may_have_had(ending):
    hands = [{"money": 90, "cities": RUHR[:5], "plants": [plant]} for plant in (6, 7, 8)]
    game = play(position(hands, step=3, market=[19, 20, 22, 23, 24, 25]), "offer 25", "bid 25", *ending)
    strategy, decision = strategy_for(game), decisions_of(game)[0]
    most = 45 if ending[0] == "bid 45" else 90
    possible = [
        plan for plan in strategy.plans(decision.state) if plan.moves == decision.moves[:1] and 25 < plan.limit <= most
    ]
    assert possible
    played = strategy.plans_behind(decision.state, decision.moves, decision.last)
    assert {plan.limit for plan in possible} <= {plan.limit for plan in played}
    assert all(decision.fits(plan, played) for plan in possible)


@pytest.mark.parametrize("name", ["classic", "future-energy"])
def test_every_round_has_a_point_at_its_start(name, monkeypatch):
    monkeypatch.setattr(reviewing, "POINTS", 4)
    monkeypatch.setattr(reviewing, "MOST_DECISIONS", 0)
    monkeypatch.setattr(skill, "win_chances", lambda *_: [1 / 3] * 3)
    game = play_on(kilowatt.new_game(name, players=3, seed=2), "easy")
    starts = {}
    for entry in Log(game).entries(None):
        if entry["seat"] is not None:
            starts.setdefault(entry["round"], entry["number"] - 1)
    assert len(starts) > 4
    assert [(point["round"], point["move_number"]) for point in review(game)["points"][:-1]] == list(starts.items())
